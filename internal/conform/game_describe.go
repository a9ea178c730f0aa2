package conform

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// describeGames gives a pile with a cause its shortest example, and any other a few.
func describeGames(p *pile[*gameTrial], h heading) *Finding {
	const maxExamples = 3
	finding := h.finding()
	finding.Points, finding.Boards, finding.Clues = len(p.failures), len(p.failures), cluesInGames(p.failures, h)
	for _, t := range p.failures {
		if !slices.Contains(finding.Groups, t.Group) {
			finding.Groups = append(finding.Groups, t.Group)
		}
	}
	slices.SortStableFunc(p.shrunk, byLength)
	shown := slices.CompactFunc(p.shrunk, func(a, b *gameTrial) bool { return slices.Equal(a.sent(), b.sent()) })
	if h.certainty != isSymptom {
		shown = shown[:1]
	}
	for _, t := range shown[:min(maxExamples, len(shown))] {
		finding.Examples = append(finding.Examples, t.example())
	}
	return finding
}

// A program that misjudges rows goes wrong in all the other ways that rest on them.
var (
	misjudgedRows = []heading{missesFive, inventsWin, wrongWinner, winsRoundEdge}
	restOnRows    = append([]heading{overlineWon, whiteOverlineLost, drawBeatsFive, bansWhite}, misjudgedRows...)
)

// headingAmong returns a pile's heading in the light of the larger piles, and of the games that passed.
func headingAmong(p *pile[*gameTrial], larger piles[*gameTrial], evidence []*gameTrial) heading {
	aboutBans := func(t *gameTrial) bool { return t.last().fault() == misjudgesBans }
	endsInFoul := func(t *gameTrial) bool { return t.last().verdict.Foul.IsBan() }
	for i, other := range larger {
		if slices.Contains(misjudgedRows, other.heading) && slices.Contains(restOnRows, p.heading) ||
			p.heading == drawBeatsFive && all(p.failures, endsInFoul) && all(other.failures, aboutBans) {
			return heading{p.id, p.title, fmt.Sprintf("This may follow from finding %d. Mend that first.", i+1), isSymptom}
		}
	}
	if p.heading == missesFive {
		return explainMissedFives(p.failures, evidence)
	}
	return p.heading
}

func (t *gameTrial) example() *Example {
	s := t.last()
	e := &Example{
		Case: t.caseName(), Commands: t.lines(), Board: s.board.String(), Stones: stonesOf(s.board),
		Point: s.Point(), Expected: s.want, Got: s.got,
	}
	if f, ok := t.banFailure(); ok {
		e.Point, e.Explanation = f.point, explain(s.board, f.point)
	} else if s.verdict.Foul == renju.GameOver {
		e.Explanation = []string{"The game is over."}
	} else if game, err := renju.Resume(renju.Options{Rules: s.board.Rules()}, s.board, s.mover); err == nil && e.Point.OnBoard() {
		e.Explanation = []string{referee.Explain(game, game.ToMove(), e.Point)}
	}
	if s.verdict.Foul.IsBan() {
		e.Notes = []string{"A forbidden move may be answered with illegal or white_wins."}
	}
	return e
}

// A trait is something that a move or its five may have.
type trait struct {
	// clue completes "All …".
	clue string
	has  func(step) bool
	// cause is the mistake of a program that misses the fives with this trait, if there is a usual one.
	cause heading
	// partial says that a program with that mistake may still see some such fives.
	partial bool
}

func traits() (list []trait) {
	ofFive := func(holds func(renju.Row, renju.Point) bool) func(step) bool {
		return func(s step) bool {
			return slices.ContainsFunc(s.board.Explain(s.mover, s.Point()).Fives, func(five renju.Row) bool { return holds(five, s.Point()) })
		}
	}
	for _, c := range []renju.Color{renju.Black, renju.White} {
		name := map[renju.Color]string{renju.Black: "Black", renju.White: "White"}[c]
		list = append(list, trait{
			clue: "are " + name + "'s moves", has: func(s step) bool { return s.Verb == suite.Play && s.mover == c },
			cause: diagnosis("colour_cannot_win", "misses "+name+"'s fives", "Look for a five of the player who has just moved, whichever that is."),
		})
	}
	for _, d := range directions {
		list = append(list, trait{
			"make a five on " + lineNames[d], ofFive(func(five renju.Row, _ renju.Point) bool { return five.Direction == d }),
			diagnosis("direction_ignored", "misses a five on "+lineNames[d], "A point lies on four lines: its row, its column and two diagonals."), true,
		})
	}
	const offByOne = "Look for a bound that is off by one."
	for _, e := range edges {
		list = append(list, trait{
			"make a five that touches the " + e.name + " edge",
			ofFive(func(five renju.Row, _ renju.Point) bool { return slices.ContainsFunc(five.Stones, e.holds) }),
			diagnosis("edge_off_by_one", "misses a five that touches the "+e.name+" edge", offByOne), true,
		}, trait{clue: "are on the " + e.name + " edge", has: func(s step) bool { return s.Point().OnBoard() && e.holds(s.Point()) }})
	}
	for _, pair := range [][2]edge{{edges[0], edges[2]}, {edges[1], edges[3]}} {
		where := fmt.Sprintf("touches the %s or the %s edge", pair[0].name, pair[1].name)
		list = append(list, trait{
			"make a five that " + where,
			ofFive(func(five renju.Row, _ renju.Point) bool {
				return slices.ContainsFunc(five.Stones, pair[0].holds) || slices.ContainsFunc(five.Stones, pair[1].holds)
			}),
			diagnosis("edge_off_by_one", "misses a five that "+where, offByOne), true,
		})
	}
	return append(list, trait{
		"make a five by filling a gap",
		ofFive(func(five renju.Row, p renju.Point) bool { return slices.Contains(five.Stones[1:4], p) }),
		diagnosis("counts_one_way", "misses a five that is made by filling a gap", "Count the stones on both sides of the move, and add the two counts."), true,
	}, trait{
		clue: "come in the first ten moves", has: func(s step) bool { return stonesOf(s.board) < 10 },
	})
}

// enoughGames is the fewest failures that do not share a trait by chance.
const enoughGames = 8

func shareTrait(failures []*gameTrial, tr trait) bool {
	return len(failures) >= enoughGames && all(failures, func(t *gameTrial) bool { return tr.has(t.last()) })
}

// explainMissedFives names a cause if all the missed fives share a trait, and no five with it is seen, or few.
func explainMissedFives(failures, evidence []*gameTrial) heading {
	for _, tr := range traits() {
		if tr.cause == (heading{}) || !shareTrait(failures, tr) {
			continue
		}
		seen := 0
		for _, t := range evidence {
			if !t.wrong && !t.skipped && t.last().verdict.End == renju.EndFive && tr.has(t.last()) {
				seen++
			}
		}
		if seen == 0 || tr.partial && 2*seen <= len(failures) {
			return tr.cause
		}
	}
	return missesFive
}

// cluesInGames states the traits that all the failures share, where the heading leaves the cause open.
func cluesInGames(failures []*gameTrial, h heading) (clues []string) {
	if !slices.Contains([]heading{missesFive, inventsWin, refusesLegal, takesOccupied, takesOffBoard, playsAfterEnd}, h) {
		return nil
	}
	for _, tr := range traits() {
		if shareTrait(failures, tr) {
			clues = append(clues, "All "+tr.clue+".")
		}
	}
	return clues
}
