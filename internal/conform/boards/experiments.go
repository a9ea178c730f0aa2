package boards

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// cluesInExamples states what holds for all of a finding's shrunk failures, in which every
// stone matters. Anything may hold for one or two by chance, so those give no clues.
func (s *Session) cluesInExamples(shrunk []Failure) (clues []string) {
	const enough = 4
	boards := map[renju.Board]bool{}
	for _, f := range shrunk {
		boards[f.Board] = true
	}
	if len(boards) < enough {
		return nil
	}
	add := func(what string) {
		clues = append(clues, fmt.Sprintf("All %d failures that were shrunk %s.", len(shrunk), what))
	}
	for _, e := range place.Edges {
		touch := func(d renju.Direction) bool {
			return pile.Every(shrunk, func(f Failure) bool { return f.touches(e, d) })
		}
		if i := slices.IndexFunc(place.Directions[:], touch); i >= 0 {
			add(fmt.Sprintf("touch the %s edge on %s", e.Name, place.LineNames[place.Directions[i]]))
		} else if pile.Every(shrunk, func(f Failure) bool { return slices.ContainsFunc(f.blackPoints(), e.Holds) }) {
			add(fmt.Sprintf("touch the %s edge", e.Name))
		}
	}
	if pile.Every(shrunk, func(f Failure) bool { return f.Board.Stones(renju.White).Len() > 0 }) {
		add("need a white stone")
	}
	if pile.Every(shrunk, s.curedByTurning) {
		add("are judged rightly in some other orientation")
	}
	if pile.Every(shrunk, s.curedByCentring) {
		add("are judged rightly when the stones are moved to the centre")
	}
	return clues
}

// blackPoints returns Black's stones, and the point that was misjudged.
func (f Failure) blackPoints() []renju.Point {
	return slices.Collect(f.Board.Stones(renju.Black).With(f.Point).All())
}

// touches reports whether a black point on the edge has two more near it in one direction.
func (f Failure) touches(e place.Edge, d renju.Direction) bool {
	points := f.blackPoints()
	return slices.ContainsFunc(points, func(p renju.Point) bool {
		apart := func(q renju.Point) bool { return !inLine(p, q, d) || place.Distance(p, q) > 5 }
		return e.Holds(p) && len(slices.DeleteFunc(slices.Clone(points), apart)) >= 3
	})
}

func inLine(p, q renju.Point, d renju.Direction) bool {
	px, py := p.XY()
	qx, qy := q.XY()
	return [...]bool{renju.Horizontal: py == qy, renju.Vertical: px == qx, renju.Rising: px+py == qx+qy, renju.Falling: px-py == qx-qy}[d]
}

func (s *Session) curedByTurning(f Failure) bool {
	var turned []suite.Case
	for o := range renju.Orientations {
		turned = append(turned, suite.Case{Group: f.Group, Name: f.Name, Board: o.Board(f.Board), Move: o.Point(f.Point)})
	}
	return s.judgesAnyRightly(turned...)
}

// curedByCentring moves the stones so that the failing point is the centre, if they fit and its verdict holds.
func (s *Session) curedByCentring(f Failure) bool {
	moved := suite.Case{Group: f.Group, Name: f.Name, Board: renju.Board{}.WithRules(f.Board.Rules()), Move: place.Centre}
	fromX, fromY := f.Point.XY()
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range f.Board.Stones(c).All() {
			x, y := p.XY()
			moved.Board = moved.Board.With(c, renju.PointXY(x-fromX+renju.Size/2, y-fromY+renju.Size/2))
		}
	}
	return place.Stones(moved.Board) == place.Stones(f.Board) && moved.Board.Foul(renju.Black, place.Centre) == f.foul() && s.judgesAnyRightly(moved)
}

// judgesAnyRightly reports whether the referee is right about the move of any of the cases.
func (s *Session) judgesAnyRightly(cases ...suite.Case) bool {
	return slices.ContainsFunc(s.ask(cases), func(t *Trial) bool { return t != nil && (Failure{t, t.Move}).sense() == right })
}
