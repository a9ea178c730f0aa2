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

// reach is how far along a line one stone can matter to the shapes of another: four
// places to be in the same five, and one more to make that an overline.
const reach = 5

// A segment is the points of one line within reach of the one in its middle, with
// [renju.NoPoint] beyond the edge.
type segment [2*reach + 1]renju.Point

// segments has the four segments through each point, and stars has their points.
var segments, stars = func() (segments [256][4]segment, stars [256]area) {
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		x, y := p.XY()
		for d, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			for i := range segments[p][d] {
				q := renju.PointXY(x+(i-reach)*step[0], y+(i-reach)*step[1])
				if segments[p][d][i] = q; q.OnBoard() {
					stars[p].add(q)
				}
			}
		}
	}
	return segments, stars
}()
