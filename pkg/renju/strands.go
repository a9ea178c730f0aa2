package renju

import "math/bits"

// strands is a set of points arranged for sliding along one direction.
//
// The points of every line are dealt to four words in turn, like cards, so that
// four neighbours have the same bit in a, b, c and d, and the next four have the
// bit one stride higher:
//
//	line    0 1 2 3 4 5 6 7 8 …
//	a       0       4       8
//	b       1       5
//	c       2       6
//	d       3       7
//
// Sliding the whole board by one point then takes one rotation, not four shifts
// with carries: b, c and d become a, b and c, and a comes round as d. What slides
// off the board passes through the guard bits of a [PointSet] first.
//
// It is a struct because the compiler keeps those in registers, unlike arrays.
type strands struct{ a, b, c, d uint64 }

// A stride is the distance in bits between points four places apart on a line.
type stride int

const (
	horizontalStride stride = 4
	verticalStride   stride = 16
	risingStride     stride = 16 + 4
	fallingStride    stride = 16 - 4
)

func (s strands) and(t strands) strands { return strands{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }
func (s strands) or(t strands) strands  { return strands{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s strands) but(t strands) strands {
	return strands{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s strands) any() bool { return s.a|s.b|s.c|s.d != 0 }

func (n stride) up(word uint64) uint64   { return bits.RotateLeft64(word, int(n)) }
func (n stride) down(word uint64) uint64 { return bits.RotateLeft64(word, -int(n)) }

// back1, back2 and back4 slide the points towards the start of their lines, so
// that each place shows what lies 1, 2 or 4 places ahead of it.
func (s strands) back1(n stride) strands { return strands{s.b, s.c, s.d, n.down(s.a)} }
func (s strands) back2(n stride) strands { return strands{s.c, s.d, n.down(s.a), n.down(s.b)} }
func (s strands) back4(n stride) strands {
	return strands{n.down(s.a), n.down(s.b), n.down(s.c), n.down(s.d)}
}

// on1, on2 and on4 slide the points the other way.
func (s strands) on1(n stride) strands { return strands{n.up(s.d), s.a, s.b, s.c} }
func (s strands) on2(n stride) strands { return strands{n.up(s.c), n.up(s.d), s.a, s.b} }
func (s strands) on4(n stride) strands { return strands{n.up(s.a), n.up(s.b), n.up(s.c), n.up(s.d)} }

// asIs and set move the words of a PointSet in and out, for dealing.
func (s *PointSet) asIs() strands { return strands{s.words[0], s.words[1], s.words[2], s.words[3]} }
func (s strands) set() PointSet   { return PointSet{[4]uint64{s.a, s.b, s.c, s.d}} }

// dealRows turns a PointSet's words into vertical strands, and back. It transposes
// the rows as a 4×4 matrix:
//
//	a    0  1  2  3         0  4  8 12
//	b    4  5  6  7    ↔    1  5  9 13
//	c    8  9 10 11         2  6 10 14
//	d   12 13 14 15         3  7 11 15
func (s strands) dealRows() strands {
	a, b := exchange(s.a, s.b, 16, 0x0000_FFFF_0000_FFFF)
	c, d := exchange(s.c, s.d, 16, 0x0000_FFFF_0000_FFFF)
	a, c = exchange(a, c, 32, 0x0000_0000_FFFF_FFFF)
	b, d = exchange(b, d, 32, 0x0000_0000_FFFF_FFFF)
	return strands{a, b, c, d}
}

// dealColumns turns a PointSet's words into horizontal strands, and back. It is
// dealRows on every group of four bits.
func (s strands) dealColumns() strands {
	a, b := exchange(s.a, s.b, 1, 0x5555_5555_5555_5555)
	c, d := exchange(s.c, s.d, 1, 0x5555_5555_5555_5555)
	a, c = exchange(a, c, 2, 0x3333_3333_3333_3333)
	b, d = exchange(b, d, 2, 0x3333_3333_3333_3333)
	return strands{a, b, c, d}
}

// exchange swaps the bits of y that low marks with the bits of x n places higher.
func exchange(x, y uint64, n uint, low uint64) (uint64, uint64) {
	differ := (x>>n ^ y) & low
	return x ^ differ<<n, y ^ differ
}

// shear turns vertical strands into rising ones (by -1) or falling ones (by 1), by
// shifting each row one column further than the row below. The opposite shear
// undoes it.
//
//	c   ..x        x..
//	b   .x.   →    x..
//	a   x..        x..
func (s strands) shear(by int) strands {
	return strands{s.a, bits.RotateLeft64(s.b, by), bits.RotateLeft64(s.c, 2*by), bits.RotateLeft64(s.d, 3*by)}
}
