package match

import "time"

// A Tally sums up the games that have ended.
type Tally struct {
	Score
	// Distinct leaves out the repeats: games with the same moves and seats as an earlier one.
	Distinct Score
	// Paces are the engines', in their order.
	Paces [2]Pace
}

// Repeats returns how many games were repeats.
func (t Tally) Repeats() int { return t.Games() - t.Distinct.Games() }

func (t *Tally) add(game *Game, isRepeat bool) {
	if t.Score.add(game.Winner()); !isRepeat {
		t.Distinct.add(game.Winner())
	}
	for i, pace := range game.paces {
		t.Paces[i].add(pace)
	}
}

// A Pace is the time that an engine's moves took.
type Pace struct {
	Longest time.Duration
	total   time.Duration
	moves   int
}

func (p *Pace) add(more Pace) {
	*p = Pace{max(p.Longest, more.Longest), p.total + more.total, p.moves + more.moves}
}

// Mean is zero if there was no move.
func (p *Pace) Mean() time.Duration { return p.total / time.Duration(max(p.moves, 1)) }
