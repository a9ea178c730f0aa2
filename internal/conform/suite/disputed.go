package suite

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// Disputed reports whether any answer on b depends on whether a winning stone
// extends a three.
//
// It is not enough that the two rule sets agree on b: some referees read the rule
// one way at one depth, or for one kind of win, and the other way elsewhere. So each
// winning extension is left in doubt, and the board is disputed if a doubt reaches the top.
func Disputed(b renju.Board) bool {
	for p := range b.Stones(renju.NoColor).All() {
		if DisputedMove(b, p) {
			return true
		}
	}
	return false
}

// DisputedMove is [Disputed] for Black's move p alone.
func DisputedMove(b renju.Board, p renju.Point) bool {
	return !b.Wins(renju.Black, p) && doubleThree(b, p) == inDoubt
}

type truth int

const (
	no truth = iota
	inDoubt
	yes
)

func doubleThree(b renju.Board, p renju.Point) truth {
	threes := extensionsByThree(b.Explain(renju.Black, p))
	if len(threes) < 2 {
		return no
	}
	b = b.With(renju.Black, p)
	sound := make([]truth, len(threes))
	for i, extensions := range threes {
		for _, extension := range extensions {
			if sound[i] != yes {
				sound[i] = max(sound[i], extends(b, extension))
			}
		}
	}
	slices.Sort(sound)
	return sound[len(sound)-2] // two threes are as sure as the second surest
}

func extends(b renju.Board, p renju.Point) truth {
	if b.Wins(renju.Black, p) {
		return inDoubt
	}
	if foul := b.Foul(renju.Black, p); foul == renju.Overline || foul == renju.DoubleFour {
		return no
	}
	return yes - doubleThree(b, p)
}

// extensionsByThree lists the extensions, blocked or not, of each three and false
// three. The lists do not depend on the rule set, though their order may.
func extensionsByThree(shapes renju.Shapes) (all [][]renju.Point) {
	for _, three := range slices.Concat(shapes.Threes, shapes.FalseThrees) {
		points := three.Extensions
		for _, blocked := range three.Blocked {
			points = append(points, blocked.Point)
		}
		all = append(all, points)
	}
	return all
}
