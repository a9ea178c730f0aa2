package diagram

import (
	"image"
	"math"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A pen is the look of one kind of shape. Kinds differ in their line as well as their colour.
type pen struct {
	class, color string
	width        int
	dashes       string
}

var (
	fivePen       = pen{"five", "#11732f", 6, "none"}
	overlinePen   = pen{"overline", red, 6, "none"}
	fourPen       = pen{"four", "#7a2fc0", 4, "none"}
	threePen      = pen{"three", "#0a5fc2", 2, "none"}
	falseThreePen = pen{"false-three", "#3f4650", 2, "6 5"}
)

func (c *canvas) outlines(s *renju.Shapes) {
	for _, three := range s.FalseThrees {
		c.outline(falseThreePen, three.Stones)
	}
	for _, three := range s.Threes {
		c.outline(threePen, three.Stones)
	}
	for _, four := range s.Fours {
		c.outline(fourPen, four.Stones)
	}
	for _, row := range s.Overlines {
		c.outline(overlinePen, row.Stones)
	}
	for _, row := range s.Fives {
		c.outline(fivePen, row.Stones)
	}
}

// outline draws a capsule round the stones of one line.
func (c *canvas) outline(p pen, stones []renju.Point) {
	const radius = stoneRadius + 5
	from := spot(stones[0])
	span := spot(stones[len(stones)-1]).Sub(from)
	length := math.Hypot(float64(span.X), float64(span.Y))
	degrees := math.Atan2(float64(span.Y), float64(span.X)) * 180 / math.Pi
	c.add(`<rect class="%s" transform="translate(%d %d) rotate(%.0f)" x="%d" y="%[5]d" width="%.0f" height="%d" rx="%d"`+
		` fill="%s" fill-opacity=".14" stroke="%[9]s" stroke-width="%d" stroke-dasharray="%s"/>`,
		p.class, from.X, from.Y, degrees, -radius, length+2*radius, 2*radius, radius, p.color, p.width, p.dashes)
}

// shapePoints marks completions with a diamond, extensions with a ring, and blocked
// extensions with a cross.
func (c *canvas) shapePoints(s *renju.Shapes) {
	for _, four := range s.Fours {
		for _, p := range four.Completions {
			at := spot(p)
			c.add(`<path class="completion" d="M%d %dm0-9l9 9-9 9-9-9z" fill="%s"/>`, at.X, at.Y, fourPen.color)
		}
	}
	for _, three := range slices.Concat(s.Threes, s.FalseThrees) {
		for _, p := range three.Extensions {
			at := spot(p)
			c.add(`<circle class="extension" cx="%d" cy="%d" r="6" fill="%s" stroke="%s" stroke-width="3"/>`, at.X, at.Y, white, threePen.color)
		}
		for _, blocked := range three.Blocked {
			at := spot(blocked.Point)
			c.add(`<path class="blocked" d="M%d %dm-8-8l16 16m0-16l-16 16" stroke="%s" stroke-width="4" stroke-linecap="round"/>`, at.X, at.Y, red)
		}
	}
}

// move rings a stone, and pins a flag to its shoulder if the move is illegal.
func (c *canvas) move(p renju.Point, foul renju.Foul) {
	at := spot(p)
	c.add(`<circle class="move" cx="%d" cy="%d" r="%d" fill="none" stroke="#f26b0f" stroke-width="4"/>`, at.X, at.Y, stoneRadius)
	if foul != renju.NoFoul {
		c.flag(at.Add(image.Pt(pitch/2, -pitch/2)), foul)
	}
}

// flag names a foul on a small red label.
func (c *canvas) flag(at image.Point, foul renju.Foul) {
	label := "no"
	switch foul {
	case renju.Overline:
		label = "6+"
	case renju.DoubleFour:
		label = "4×4"
	case renju.DoubleThree:
		label = "3×3"
	}
	c.add(`<g class="%v" font-size="13" font-weight="bold">`, foul)
	c.add(`<rect x="%d" y="%d" width="34" height="20" rx="6" fill="%s"/>`, at.X-17, at.Y-10, red)
	c.text(at, white, label)
	c.add("</g>")
}
