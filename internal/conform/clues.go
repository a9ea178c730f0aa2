package conform

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

const last = renju.Size - 1

// cluesIn states what all the failures have in common, if they are too many for chance.
func cluesIn(failures []failure) (clues []string) {
	const enoughForAPoint, enough = 4, 12
	// Most built-in cases are about the centre, so failures there say nothing of place.
	telling := len(slices.DeleteFunc(slices.Clone(failures), func(f failure) bool { return f.point == centre }))
	every := func(holds func(failure) bool) bool {
		return !slices.ContainsFunc(failures, func(f failure) bool { return !holds(f) })
	}
	first := failures[0].point
	switch {
	case telling >= enoughForAPoint && every(func(f failure) bool { return f.point == first }):
		return []string{fmt.Sprintf("All are on %v.", first)}
	case telling < enough:
		return nil
	case every(func(f failure) bool { dx, _ := offset(f.point, first); return dx == 0 }):
		clues = append(clues, fmt.Sprintf("All are on column %s.", first.String()[:1]))
	case every(func(f failure) bool { _, dy := offset(f.point, first); return dy == 0 }):
		clues = append(clues, fmt.Sprintf("All are on row %s.", first.String()[1:]))
	case every(func(f failure) bool { return distance(f.point, centre) == last/2 }):
		clues = append(clues, "All are on the edge.")
	}
	if d, ok := suspectDirection(failures); ok {
		clues = append(clues, fmt.Sprintf("All make a shape on the %v line.", d))
	}
	if every(func(f failure) bool { return f.Board.Stones(renju.White).Len() > 0 }) {
		clues = append(clues, "All have a white stone on the board.")
	}
	return clues
}

var centre = renju.PointXY(last/2, last/2)

// suspectDirection returns the only direction in which all the failures make a shape.
// A verdict on two threes also rests on the lines through their extensions, so
// failures that all have two threes say nothing of which line is misread.
func suspectDirection(failures []failure) (_ renju.Direction, ok bool) {
	common := []renju.Direction{renju.Horizontal, renju.Vertical, renju.Rising, renju.Falling}
	direct := false
	for _, f := range failures {
		shapes := f.shapes()
		direct = direct || len(shapes.Threes)+len(shapes.FalseThrees) < 2
		if common = slices.DeleteFunc(common, func(d renju.Direction) bool { return !hasDirection(shapes, d) }); len(common) == 0 {
			return 0, false
		}
	}
	return common[0], direct && len(common) == 1
}

func hasDirection(s renju.Shapes, d renju.Direction) bool {
	return slices.ContainsFunc(slices.Concat(s.Fives, s.Overlines), func(r renju.Row) bool { return r.Direction == d }) ||
		slices.ContainsFunc(s.Fours, func(f renju.Four) bool { return f.Direction == d }) ||
		slices.ContainsFunc(slices.Concat(s.Threes, s.FalseThrees), func(t renju.Three) bool { return t.Direction == d })
}

// experiments asks about a shrunk failure turned and moved, and says where that cures it.
func (s *session) experiments(f failure) (notes []string) {
	var turned []suite.Case
	for o := range renju.Orientations {
		turned = append(turned, suite.Case{Group: f.Group, Name: f.Name, Board: o.Board(f.Board), Move: o.Point(f.point)})
	}
	if n := s.countRight(turned); n > 0 {
		notes = append(notes, fmt.Sprintf("The program gets this right in %d of the 8 orientations.", n))
	}
	if moved, ok := f.centred(); ok && s.countRight([]suite.Case{moved}) > 0 {
		notes = append(notes, "The program gets this right when the stones are moved to the centre.")
	}
	return notes
}

// countRight returns the number of cases in which the referee judges the move rightly.
func (s *session) countRight(cases []suite.Case) (n int) {
	for _, t := range s.ask(cases) {
		if t != nil && (failure{t, t.Move}).sense() == right {
			n++
		}
	}
	return n
}

// centred moves the stones so that the failing point is the centre, if they fit and its verdict holds.
func (f failure) centred() (suite.Case, bool) {
	moved := suite.Case{Group: f.Group, Name: f.Name, Board: renju.Board{}.WithRules(f.Board.Rules()), Move: centre}
	fromX, fromY := f.point.XY()
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range f.Board.Stones(c).All() {
			x, y := p.XY()
			moved.Board = moved.Board.With(c, renju.PointXY(x-fromX+last/2, y-fromY+last/2))
		}
	}
	return moved, stonesOf(moved.Board) == stonesOf(f.Board) && moved.Board.Foul(renju.Black, centre) == f.foul()
}
