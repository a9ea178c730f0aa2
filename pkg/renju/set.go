package renju

import (
	"iter"
	"math/bits"
)

// A PointSet is a set of points on the board. The zero PointSet is empty.
// Sets are values: no method changes one, and == compares them.
type PointSet struct {
	// Point p is bit p of these 256. A word holds four rows of 16 bits, and bit 0
	// of each row stays clear, like all of row 0. That guard stops a line from
	// wrapping round the edge.
	//
	//	            bit 63 ……………………………………………………………… bit 0
	//	words[0]    o3…a3 _    o2…a2 _    o1…a1 _    ______
	//	words[1]    o7…a7 _    o6…a6 _    o5…a5 _    o4…a4 _
	words [4]uint64
}

const (
	// eachRow has bit 0 of each of a word's four rows. Multiplying by it copies
	// a row to all four, or sums four rows into the top one.
	eachRow = 0x0001_0001_0001_0001

	fullWord  = 0xFFFE * eachRow
	firstWord = fullWord &^ 0xFFFF
)

// SetOf returns the set of those points that are on the board.
func SetOf(points ...Point) (s PointSet) {
	for _, p := range points {
		s = s.With(p)
	}
	return s
}

// With returns the set with p added, if p is on the board.
func (s PointSet) With(p Point) PointSet {
	if p.OnBoard() {
		s.add(p)
	}
	return s
}

// Without returns the set with p taken out.
func (s PointSet) Without(p Point) PointSet {
	s.remove(p)
	return s
}

// Union returns the points that are in s or in t.
func (s PointSet) Union(t PointSet) PointSet { return s.asIs().or(t.asIs()).set() }

// Intersect returns the points that are in both s and t.
func (s PointSet) Intersect(t PointSet) PointSet { return s.asIs().and(t.asIs()).set() }

// Minus returns the points of s that are not in t.
func (s PointSet) Minus(t PointSet) PointSet { return s.asIs().but(t.asIs()).set() }

// Has reports whether p is in the set.
func (s PointSet) Has(p Point) bool { return s.has(p) }

func (s *PointSet) has(p Point) bool { return s.words[p>>6]>>(p&63)&1 != 0 }
func (s *PointSet) add(p Point)      { s.words[p>>6] |= 1 << (p & 63) }
func (s *PointSet) remove(p Point)   { s.words[p>>6] &^= 1 << (p & 63) }

// Len returns the number of points in the set.
func (s PointSet) Len() int {
	return bits.OnesCount64(s.words[0]) + bits.OnesCount64(s.words[1]) +
		bits.OnesCount64(s.words[2]) + bits.OnesCount64(s.words[3])
}

// All yields the points in order, from a1 to o15.
func (s PointSet) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i := range s.words {
			for word := s.words[i]; word != 0; word &= word - 1 {
				if !yield(Point(i<<6 | bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// complement returns the points of the board that are not in s.
func (s *PointSet) complement() PointSet {
	return PointSet{[4]uint64{
		firstWord &^ s.words[0], fullWord &^ s.words[1], fullWord &^ s.words[2], fullWord &^ s.words[3],
	}}
}
