package suite

import "github.com/renjud/renjud/pkg/renju"

// An Orientation is one of the board's symmetries. The zero Orientation changes nothing.
type Orientation int

// Orientations is how many there are.
const Orientations Orientation = 8

const last = renju.Size - 1

// Point returns the image of p.
func (o Orientation) Point(p renju.Point) renju.Point {
	x, y := p.XY()
	if o&1 != 0 {
		x = last - x
	}
	if o&2 != 0 {
		y = last - y
	}
	if o&4 != 0 {
		x, y = y, x
	}
	return renju.PointXY(x, y)
}

// Board returns the image of b.
func (o Orientation) Board(b renju.Board) renju.Board {
	image := renju.Board{}.WithRules(b.Rules())
	for _, c := range players {
		for p := range b.Stones(c).All() {
			image = image.With(c, o.Point(p))
		}
	}
	return image
}
