package renju

import (
	"flag"
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

var costliestSteps = flag.Int("costliest", 0, "search this many steps for the board whose recursion costs most")

// cost counts the points that judgeBlack looks at to judge p, the recursion included.
func (b *Board) cost(p Point) (looks int, blocks bool) {
	h, v, r, f := b.patternsAt(p)
	all := h + v + r + f
	threes, found := all.count(oneThree), 0
	if all.count(oneFive) > 0 || all.count(oneOverline) > 0 || all.count(oneFour) > 1 {
		return 1, true
	}
	after := b.With(Black, p)
	for d, made := range [directions]pattern{h, v, r, f} {
		if made.extensions() == 0 || threes < 2 || found == 2 {
			continue
		}
		blocked := true
		for rest := made.extensions(); rest != 0 && blocked; rest &= rest - 1 {
			var n int
			n, blocked = after.cost(Direction(d).step(p, bits.TrailingZeros32(uint32(rest))-windowReach))
			looks += n
		}
		if blocked {
			threes--
		} else {
			found++
		}
	}
	return looks + 1, found == 2
}

func (b *Board) costliestPoint() (costliest Point, most int) {
	for p := range b.suspects().All() {
		if looks, _ := b.cost(p); looks > most {
			costliest, most = p, looks
		}
	}
	return costliest, most
}

// randomLattice returns black stones in a pattern that repeats, where threes lead to threes.
func randomLattice(r *rand.Rand) (b Board) {
	width, height := 2+r.IntN(24), 1+r.IntN(5)
	shift, tile := r.IntN(width), make([]bool, width*height)
	density := 0.15 + 0.25*r.Float64()
	for i := range tile {
		tile[i] = r.Float64() < density
	}
	for p := range b.Stones(NoColor).All() {
		if x, y := p.XY(); tile[y%height*width+(x+y/height*shift)%width] {
			b = b.With(Black, p)
		}
	}
	return b
}

// TestSearchForTheCostliestBoard starts from the costliest of many lattices, and anneals: it
// changes a point or two at a time, keeps what makes the costliest point costlier, and
// early on keeps some losses too.
func TestSearchForTheCostliestBoard(t *testing.T) {
	r := rand.New(rand.NewPCG(uint64(*costliestSteps), 1))
	steps := max(*costliestSteps, 5000)
	var board, best Board
	score, record := 0, 0
	for step := range steps {
		next := board
		if step < steps/2 {
			next = randomLattice(r)
		}
		for range 1 + r.IntN(2) {
			next = next.With([]Color{NoColor, NoColor, NoColor, Black, Black, White}[r.IntN(6)], PointXY(r.IntN(Size), r.IntN(Size)))
		}
		_, looks := next.costliestPoint()
		heat := 0.08 * (1 - float64(step)/float64(steps))
		if float64(looks) >= float64(score)*math.Exp(-heat*r.ExpFloat64()) {
			board, score = next, looks
		}
		if score > record {
			best, record = board, score
		}
	}
	p, _ := best.costliestPoint()
	_, blocks := best.cost(p)
	require.Equal(t, best.blocksExtension(best.judgeBlack(p)), blocks, "cost no longer follows judgeBlack")
	t.Logf("%d looks at %v on %v", record, p, best)
}
