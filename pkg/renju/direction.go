package renju

import (
	"math/bits"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Direction is one of the four ways in which a line can run.
type Direction uint8

// The directions. Rising runs from a1 to o15, and Falling from a15 to o1.
const (
	Horizontal Direction = iota
	Vertical
	Rising
	Falling

	directions Direction = 4
)

var directionNames = []string{"horizontal", "vertical", "rising", "falling"}

// String returns "horizontal", "vertical", "rising" or "falling".
func (d Direction) String() string { return words.Name(d, directionNames) }

// step returns the point n places further along the line through p.
func (d Direction) step(p Point, n int) Point {
	return Point(int(p) + n*[directions]int{1, 16, 17, -15}[d])
}

// place returns p's bit in a mask of its line: its row on a vertical, else its column.
func (d Direction) place(p Point) uint {
	if d == Vertical {
		return p.row()
	}
	return p.column()
}

// linesThrough returns the set's points on the four lines through p, each line as
// a mask with bits 1 to 15; see [Direction.place].
func (s *PointSet) linesThrough(p Point) (horizontal, vertical, rising, falling mask) {
	column, row := p.column(), p.row()
	w0, w1, w2, w3 := s.words[0], s.words[1], s.words[2], s.words[3]

	horizontal = mask(uint16(s.words[p>>6] >> (p & 48)))

	// A column has one bit in each row of a word. Interleave the four words, and one
	// multiplication moves row j of each up by 48-15j places, next to its neighbours:
	//
	//	...f...b...7...3 ...e...a...6...2 ...d...9...5...1 ...c...8...4...0   rows, in hex
	//	fedcba9876543210
	stacked := w0>>column&eachRow | w1>>column&eachRow<<4 | w2>>column&eachRow<<8 | w3>>column&eachRow<<12
	vertical = mask(stacked * (1<<48 | 1<<33 | 1<<18 | 1<<3) >> 48)

	// The points of a diagonal all lie in different columns, so its rows can be
	// summed with no carry:
	//
	//	..c.
	//	.b..   →   abc.
	//	a...
	r, f := &risingLines[(column-row)&31].words, &fallingLines[column+row].words
	rising = mask((w0&r[0] | w1&r[1] | w2&r[2] | w3&r[3]) * eachRow >> 48)
	falling = mask((w0&f[0] | w1&f[1] | w2&f[2] | w3&f[3]) * eachRow >> 48)
	return horizontal, vertical, rising, falling
}

// lines is [PointSet.linesThrough], indexed by direction.
func (s *PointSet) lines(p Point) [directions]mask {
	horizontal, vertical, rising, falling := s.linesThrough(p)
	return [directions]mask{horizontal, vertical, rising, falling}
}

// The points of each diagonal, by the difference or the sum of column and row.
var risingLines, fallingLines = func() (rising, falling [32]PointSet) {
	for p := range new(PointSet).complement().All() {
		rising[(p.column()-p.row())&31].add(p)
		falling[p.column()+p.row()].add(p)
	}
	return rising, falling
}()

// pointOf returns the first point that m marks on the line through p.
func (d Direction) pointOf(m mask, p Point) Point {
	return d.step(p, bits.TrailingZeros32(uint32(m))-int(d.place(p)))
}

// pointsOf lists the points that m marks on the line through p.
func (d Direction) pointsOf(m mask, p Point) []Point {
	points := make([]Point, 0, m.count())
	for ; m != 0; m &= m - 1 {
		points = append(points, d.pointOf(m, p))
	}
	return points
}
