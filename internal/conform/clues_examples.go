package conform

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// cluesInExamples states what holds for all of a finding's shrunk failures, in which every
// stone matters. Anything may hold for one or two by chance, so those give no clues.
func (s *session) cluesInExamples(shrunk []failure) (clues []string) {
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
	for _, e := range edges {
		touch := func(d renju.Direction) bool { return all(shrunk, func(f failure) bool { return f.touches(e, d) }) }
		if i := slices.IndexFunc(directions[:], touch); i >= 0 {
			add(fmt.Sprintf("touch the %s edge on %s", e.name, lineNames[directions[i]]))
		} else if all(shrunk, func(f failure) bool { return slices.ContainsFunc(f.blackPoints(), e.holds) }) {
			add(fmt.Sprintf("touch the %s edge", e.name))
		}
	}
	if all(shrunk, func(f failure) bool { return f.Board.Stones(renju.White).Len() > 0 }) {
		add("need a white stone")
	}
	if all(shrunk, s.curedByTurning) {
		add("are judged rightly in some other orientation")
	}
	if all(shrunk, s.curedByCentring) {
		add("are judged rightly when the stones are moved to the centre")
	}
	return clues
}

// An edge is one side of the board.
type edge struct {
	name  string
	holds func(renju.Point) bool
}

var edges = []edge{
	{"top", func(p renju.Point) bool { _, y := p.XY(); return y == 0 }},
	{"bottom", func(p renju.Point) bool { _, y := p.XY(); return y == last }},
	{"left", func(p renju.Point) bool { x, _ := p.XY(); return x == 0 }},
	{"right", func(p renju.Point) bool { x, _ := p.XY(); return x == last }},
}

var (
	directions = [...]renju.Direction{renju.Horizontal, renju.Vertical, renju.Rising, renju.Falling}
	lineNames  = [...]string{renju.Horizontal: "a row", renju.Vertical: "a column", renju.Rising: "a rising diagonal", renju.Falling: "a falling diagonal"}
)

// blackPoints returns Black's stones, and the point that was misjudged.
func (f failure) blackPoints() []renju.Point {
	return slices.Collect(f.Board.Stones(renju.Black).With(f.point).All())
}

// touches reports whether a black point on the edge has two more near it in one direction.
func (f failure) touches(e edge, d renju.Direction) bool {
	points := f.blackPoints()
	return slices.ContainsFunc(points, func(p renju.Point) bool {
		apart := func(q renju.Point) bool { return !inLine(p, q, d) || distance(p, q) > 5 }
		return e.holds(p) && len(slices.DeleteFunc(slices.Clone(points), apart)) >= 3
	})
}

func inLine(p, q renju.Point, d renju.Direction) bool {
	px, py := p.XY()
	qx, qy := q.XY()
	return [...]bool{renju.Horizontal: py == qy, renju.Vertical: px == qx, renju.Rising: px+py == qx+qy, renju.Falling: px-py == qx-qy}[d]
}

func (s *session) curedByTurning(f failure) bool {
	var turned []suite.Case
	for o := range renju.Orientations {
		turned = append(turned, suite.Case{Group: f.Group, Name: f.Name, Board: o.Board(f.Board), Move: o.Point(f.point)})
	}
	return s.judgesAnyRightly(turned...)
}

// curedByCentring moves the stones so that the failing point is the centre, if they fit and its verdict holds.
func (s *session) curedByCentring(f failure) bool {
	moved := suite.Case{Group: f.Group, Name: f.Name, Board: renju.Board{}.WithRules(f.Board.Rules()), Move: centre}
	fromX, fromY := f.point.XY()
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range f.Board.Stones(c).All() {
			x, y := p.XY()
			moved.Board = moved.Board.With(c, renju.PointXY(x-fromX+last/2, y-fromY+last/2))
		}
	}
	return stonesOf(moved.Board) == stonesOf(f.Board) && moved.Board.Foul(renju.Black, centre) == f.foul() && s.judgesAnyRightly(moved)
}

// judgesAnyRightly reports whether the referee is right about the move of any of the cases.
func (s *session) judgesAnyRightly(cases ...suite.Case) bool {
	return slices.ContainsFunc(s.ask(cases), func(t *trial) bool { return t != nil && (failure{t, t.Move}).sense() == right })
}
