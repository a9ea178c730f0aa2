package diagram

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

func (l *layout) outlines(s *renju.Shapes) {
	for _, three := range s.FalseThrees {
		l.outline("false-three", l.falseThree, three.Stones)
	}
	for _, three := range s.Threes {
		l.outline("three", l.three, three.Stones)
	}
	for _, four := range s.Fours {
		l.outline("four", l.four, four.Stones)
	}
	for _, row := range s.Overlines {
		l.outline("overline", l.overline, row.Stones)
	}
	for _, row := range s.Fives {
		l.outline("five", l.five, row.Stones)
	}
}

// outline draws a capsule round the stones of one line.
func (l *layout) outline(class string, line Line, stones []renju.Point) {
	const radius = stoneRadius + 5
	from, to, fill := spot(stones[0]), spot(stones[len(stones)-1]), line.Color
	fill.A = l.tint
	l.add(Part{Class: class, Centre: between(from, to), Box: Box{
		Size:   Vector{math.Round(math.Hypot(to.X-from.X, to.Y-from.Y)) + 2*radius, 2 * radius},
		Radius: radius, Degrees: math.Round(math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi), Fill: fill, Line: line,
	}})
}

// shapePoints marks completions with a diamond, extensions with a ring, and blocked
// extensions with a cross.
func (l *layout) shapePoints(s *renju.Shapes) {
	for _, four := range s.Fours {
		for _, p := range four.Completions {
			l.add(Part{Class: "completion", Centre: spot(p), Box: Box{Size: Vector{13, 13}, Degrees: 45, Fill: l.four.Color}})
		}
	}
	for _, three := range slices.Concat(s.Threes, s.FalseThrees) {
		for _, p := range three.Extensions {
			l.add(circle("extension", spot(p), 6, l.white, Line{Color: l.three.Color, Width: 3}))
		}
		for _, blocked := range three.Blocked {
			bar := Part{Centre: spot(blocked.Point), Box: Box{Size: Vector{27, 4}, Radius: 2, Degrees: 45, Fill: l.foul}}
			across := bar
			across.Class, across.Box.Degrees = "blocked", -45
			l.add(bar, across)
		}
	}
}

// move rings a stone, and pins a flag to its shoulder if the move is illegal.
func (l *layout) move(p renju.Point, foul renju.Foul) {
	at := spot(p)
	l.add(circle("move", at, stoneRadius, color.NRGBA{}, l.moveRing))
	if foul != renju.NoFoul {
		l.flag(Vector{at.X + pitch/2, at.Y - pitch/2}, foul)
	}
}

var banLabels = map[renju.Foul]string{renju.Overline: "6+", renju.DoubleFour: "4×4", renju.DoubleThree: "3×3"}

// flag names a foul on a small label. Its rim sets it off from a black stone.
func (l *layout) flag(at Vector, foul renju.Foul) {
	l.add(Part{
		Class: foul.String(), Centre: at, Box: Box{Size: Vector{35, 21}, Radius: 6, Fill: l.foul, Line: Line{Color: l.white, Width: 1}},
		Label: Label{Text: cmp.Or(banLabels[foul], "no"), Color: l.white, Size: 13, Bold: true},
	})
}
