package suite

import (
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

const last = renju.Size - 1

var players = [...]renju.Color{renju.Black, renju.White}

// A step leads from a point to the next on a line. Like [renju.PointXY] it counts y downwards.
type step struct{ dx, dy int }

var (
	right, down, up    = step{1, 0}, step{0, 1}, step{0, -1}
	upRight, downRight = step{1, -1}, step{1, 1}

	steps = [...]step{renju.Horizontal: right, renju.Vertical: up, renju.Rising: upRight, renju.Falling: downRight}
)

// from returns the point n steps from p, which is [renju.NoPoint] beyond the edge.
func (s step) from(p renju.Point, n int) renju.Point {
	x, y := p.XY()
	return renju.PointXY(x+n*s.dx, y+n*s.dy)
}

// lay puts the stones of a pattern such as "oxX.x" on a line, with the X on p, which stays empty.
func lay(b renju.Board, pattern string, p renju.Point, s step) renju.Board {
	for i, symbol := range pattern {
		if c := strings.IndexRune("xo", symbol); c >= 0 {
			b = b.With(players[c], s.from(p, i-strings.IndexByte(pattern, 'X')))
		}
	}
	return b
}

// fits reports whether p is an empty point where a stone of c makes no row of five or more.
func fits(b renju.Board, c renju.Color, p renju.Point) bool {
	return p.OnBoard() && b.At(p) == renju.NoColor && !b.WithRules(renju.Freestyle).Wins(c, p)
}

// add returns b with a stone of c on p, if it fits.
func add(b renju.Board, c renju.Color, p renju.Point) renju.Board {
	if fits(b, c, p) {
		return b.With(c, p)
	}
	return b
}

// swapped returns b with the colours exchanged.
func swapped(b renju.Board) renju.Board {
	image := b
	for _, c := range players {
		for p := range b.Stones(c).All() {
			image = image.With(c.Opponent(), p)
		}
	}
	return image
}
