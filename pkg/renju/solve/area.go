package solve

import (
	"iter"
	"math/bits"

	"github.com/renjud/renjud/pkg/renju"
)

// An area is a set of points that, unlike a [renju.PointSet], can be added to.
type area [4]uint64

func (a *area) has(p renju.Point) bool { return a[p/64]>>(p%64)&1 != 0 }
func (a *area) add(p renju.Point)      { a[p/64] |= 1 << (p % 64) }

func (a *area) addSet(points renju.PointSet) {
	for p := range points.All() {
		a.add(p)
	}
}

func (a *area) addArea(other *area) {
	for i := range a {
		a[i] |= other[i]
	}
}

func (a *area) all() iter.Seq[renju.Point] {
	return func(yield func(renju.Point) bool) {
		for i, word := range a {
			for ; word != 0; word &= word - 1 {
				if !yield(renju.Point(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// only returns the number of points in a set, and one of them if there are any.
func only(points renju.PointSet) (last renju.Point, n int) {
	for last = range points.All() {
		n++
	}
	return last, n
}

// other returns the first point of a set that is not p.
func other(points renju.PointSet, p renju.Point) renju.Point {
	for q := range points.All() {
		if q != p {
			return q
		}
	}
	return renju.NoPoint
}

// first returns the first point of a set, or [renju.NoPoint].
func first(points renju.PointSet) renju.Point { return other(points, renju.NoPoint) }
