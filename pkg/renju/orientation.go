package renju

import "slices"

// An Orientation is one of the board's eight symmetries, none of which changes a verdict.
// The zero Orientation leaves the board as it is. To visit them all:
//
//	for o := range renju.Orientations
//
// The numbers are fixed, and may be stored. Each is a sum of steps, taken in this order:
// 1 mirrors left and right, 2 mirrors top and bottom, and 4 exchanges the x and y of [PointXY].
type Orientation uint8

// Orientations is how many there are.
const Orientations Orientation = 8

const (
	mirrorX Orientation = 1 << iota
	mirrorY
	exchangeXY
)

// Point returns the image of p. A p that is not on the board, such as [Pass], is its own.
func (o Orientation) Point(p Point) Point {
	if !p.OnBoard() {
		return p
	}
	x, y := p.XY()
	if o&mirrorX != 0 {
		x = Size - 1 - x
	}
	if o&mirrorY != 0 {
		y = Size - 1 - y
	}
	if o&exchangeXY != 0 {
		x, y = y, x
	}
	return PointXY(x, y)
}

// Board returns the image of b, under the same rules.
func (o Orientation) Board(b Board) Board {
	image := Board{rules: b.rules}
	for c := range b.stones {
		for p := range b.stones[c].All() {
			image.stones[c].add(o.Point(p))
		}
	}
	return image
}

// Inverse returns the orientation that undoes o.
func (o Orientation) Inverse() Orientation {
	if o&exchangeXY == 0 {
		return o
	}
	return exchangeXY | o&mirrorX<<1 | o&mirrorY>>1
}

// Canonical returns the one image of b that stands for all eight, and the lowest
// orientation that gives it. The choice is the same in every release.
func (b Board) Canonical() (Board, Orientation) {
	least, by := b, Orientation(0)
	for o := mirrorX; o < Orientations; o++ {
		if image := o.Board(b); image.before(&least) {
			least, by = image, o
		}
	}
	return least, by
}

func (b *Board) before(other *Board) bool {
	if b.stones[0] != other.stones[0] {
		return slices.Compare(b.stones[0].words[:], other.stones[0].words[:]) < 0
	}
	return slices.Compare(b.stones[1].words[:], other.stones[1].words[:]) < 0
}
