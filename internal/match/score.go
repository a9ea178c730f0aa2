package match

import "math"

// A Score counts engine 1's results.
type Score struct{ Wins, Draws, Losses int }

func (s *Score) add(winner int) {
	switch winner {
	case 1:
		s.Wins++
	case 2:
		s.Losses++
	default:
		s.Draws++
	}
}

// Games returns how many games are counted.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// sum adds up f of each game's points: 1 for a win, ½ for a draw and 0 for a loss.
func (s Score) sum(f func(points float64) float64) (total float64) {
	for halves, games := range [...]int{s.Losses, s.Draws, s.Wins} {
		if games > 0 { // f may be infinite for a result that never came
			total += float64(games) * f(float64(halves)/2)
		}
	}
	return total
}

// Elo returns how much stronger engine 1 is, and half the width of the 95% confidence interval.
// Where the games set no bound, a figure is infinite. With no games both are NaN.
func (s Score) Elo() (elo, margin float64) {
	const z95 = 1.959963984540054 // standard deviations that hold 95% of a normal distribution
	games := float64(s.Games())
	mean := s.sum(func(points float64) float64 { return points }) / games
	variance := s.sum(func(points float64) float64 { return (points - mean) * (points - mean) }) / games
	spread := z95 * math.Sqrt(variance/games)
	if mean-spread <= 0 || mean+spread >= 1 {
		return eloOf(mean), math.Inf(1)
	}
	return eloOf(mean), (eloOf(mean+spread) - eloOf(mean-spread)) / 2
}

// eloOf returns the lead in Elo of a player who gets a mean number of points a game.
func eloOf(mean float64) float64 { return 400 * math.Log10(mean/(1-mean)) }

// meanOf is the inverse of eloOf.
func meanOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
