package games

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/boards"
	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// describe gives a pile with a cause its shortest example, and any other a few.
func describe(p *pile.Pile[*Trial], h pile.Heading) *report.Finding {
	const maxExamples = 3
	finding := h.Finding()
	finding.Points, finding.Boards, finding.Clues = len(p.Failures), len(p.Failures), cluesIn(p.Failures, h)
	for _, t := range p.Failures {
		if !slices.Contains(finding.Groups, t.Group) {
			finding.Groups = append(finding.Groups, t.Group)
		}
	}
	slices.SortStableFunc(p.Shrunk, byLength)
	shown := slices.CompactFunc(p.Shrunk, func(a, b *Trial) bool { return slices.Equal(a.sent(), b.sent()) })
	if h.Certainty != pile.IsSymptom {
		shown = shown[:1]
	}
	for _, t := range shown[:min(maxExamples, len(shown))] {
		finding.Examples = append(finding.Examples, t.example())
	}
	return finding
}

// A program that misjudges rows goes wrong in all the other ways that rest on them.
var (
	misjudgedRows = []pile.Heading{missesFive, inventsWin, wrongWinner, winsRoundEdge}
	restOnRows    = append([]pile.Heading{overlineWon, whiteOverlineLost, drawBeatsFive, bansWhite}, misjudgedRows...)
)

// headingAmong returns a pile's heading in the light of the larger piles, and of the games that passed.
func headingAmong(p *pile.Pile[*Trial], larger pile.Piles[*Trial], evidence []*Trial) pile.Heading {
	aboutBans := func(t *Trial) bool { return t.last().fault() == misjudgesBans }
	endsInFoul := func(t *Trial) bool { return t.last().verdict.Foul.IsBan() }
	for i, other := range larger {
		if slices.Contains(misjudgedRows, other.Heading) && slices.Contains(restOnRows, p.Heading) ||
			p.Heading == drawBeatsFive && pile.Every(p.Failures, endsInFoul) && pile.Every(other.Failures, aboutBans) {
			return pile.Heading{ID: p.ID, Title: p.Title, Advice: fmt.Sprintf("This may follow from finding %d. Mend that first.", i+1)}
		}
	}
	if p.Heading == missesFive {
		return explainMissedFives(p.Failures, evidence)
	}
	return p.Heading
}

func (t *Trial) example() *report.Example {
	s := t.last()
	e := &report.Example{
		Case: t.caseName(), Commands: t.lines(), Board: s.board.String(), Stones: place.Stones(s.board),
		Point: s.Point(), Expected: s.want, Got: s.got,
	}
	if f, ok := t.banFailure(); ok {
		e.Point, e.Explanation = f.Point, boards.Explain(s.board, f.Point)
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
	cause pile.Heading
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
			cause: pile.Diagnosis("colour_cannot_win", "misses "+name+"'s fives", "Look for a five of the player who has just moved, whichever that is."),
		})
	}
	for _, d := range place.Directions {
		list = append(list, trait{
			"make a five on " + place.LineNames[d], ofFive(func(five renju.Row, _ renju.Point) bool { return five.Direction == d }),
			pile.Diagnosis("direction_ignored", "misses a five on "+place.LineNames[d], "A point lies on four lines: its row, its column and two diagonals."), true,
		})
	}
	const offByOne = "Look for a bound that is off by one."
	for _, e := range place.Edges {
		list = append(list, trait{
			"make a five that touches the " + e.Name + " edge",
			ofFive(func(five renju.Row, _ renju.Point) bool { return slices.ContainsFunc(five.Stones, e.Holds) }),
			pile.Diagnosis("edge_off_by_one", "misses a five that touches the "+e.Name+" edge", offByOne), true,
		}, trait{clue: "are on the " + e.Name + " edge", has: func(s step) bool { return s.Point().OnBoard() && e.Holds(s.Point()) }})
	}
	for _, pair := range [][2]place.Edge{{place.Edges[0], place.Edges[2]}, {place.Edges[1], place.Edges[3]}} {
		where := fmt.Sprintf("touches the %s or the %s edge", pair[0].Name, pair[1].Name)
		list = append(list, trait{
			"make a five that " + where,
			ofFive(func(five renju.Row, _ renju.Point) bool {
				return slices.ContainsFunc(five.Stones, pair[0].Holds) || slices.ContainsFunc(five.Stones, pair[1].Holds)
			}),
			pile.Diagnosis("edge_off_by_one", "misses a five that "+where, offByOne), true,
		})
	}
	return append(list, trait{
		"make a five by filling a gap",
		ofFive(func(five renju.Row, p renju.Point) bool { return slices.Contains(five.Stones[1:4], p) }),
		pile.Diagnosis("counts_one_way", "misses a five that is made by filling a gap", "Count the stones on both sides of the move, and add the two counts."), true,
	}, trait{
		clue: "come in the first ten moves", has: func(s step) bool { return place.Stones(s.board) < 10 },
	})
}

// enoughGames is the fewest failures that do not share a trait by chance.
const enoughGames = 8

func shareTrait(failures []*Trial, tr trait) bool {
	return len(failures) >= enoughGames && pile.Every(failures, func(t *Trial) bool { return tr.has(t.last()) })
}

// explainMissedFives names a cause if all the missed fives share a trait, and no five with it is seen, or few.
func explainMissedFives(failures, evidence []*Trial) pile.Heading {
	for _, tr := range traits() {
		if tr.cause == (pile.Heading{}) || !shareTrait(failures, tr) {
			continue
		}
		seen := 0
		for _, t := range evidence {
			if !t.wrong && t.last().verdict.End == renju.EndFive && tr.has(t.last()) {
				seen++
			}
		}
		if seen == 0 || tr.partial && 2*seen <= len(failures) {
			return tr.cause
		}
	}
	return missesFive
}

// cluesIn states the traits that all the failures share, where the heading leaves the cause open.
func cluesIn(failures []*Trial, h pile.Heading) (clues []string) {
	if !slices.Contains([]pile.Heading{missesFive, inventsWin, refusesLegal, takesOccupied, takesOffBoard, playsAfterEnd}, h) {
		return nil
	}
	for _, tr := range traits() {
		if shareTrait(failures, tr) {
			clues = append(clues, "All "+tr.clue+".")
		}
	}
	return clues
}
