package suite

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// FreshGroup is the group of the boards that [Fresh] makes.
const FreshGroup = "fresh boards"

// Fresh yields count boards that depend only on the seed. A longer run begins with
// the boards of a shorter one. Random play would find nothing, so most of them are
// built to be full of fouls and near misses.
func Fresh(rules renju.Rules, seed uint64, count int) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		g := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
		kinds := []func() renju.Board{
			g.patch, g.variation, g.scatter, g.tangle, g.variation, g.stars,
			g.scatter, g.tangle, g.patch, g.stars, g.crowd, g.tangle,
		}
		for i := range count {
			g.previous = kinds[i%len(kinds)]()
			name := numbered(fmt.Sprint("seed ", seed), i+1)
			if !yield(Case{Group: FreshGroup, Name: name, Board: g.previous.WithRules(rules)}) {
				return
			}
		}
	}
}

// A generator uses whole numbers only, to give the same boards on every processor.
type generator struct {
	*rand.Rand
	previous renju.Board
}

func (g *generator) between(low, high int) int { return low + g.IntN(high-low+1) }

// sprinkle puts a black or a white stone on p, or neither, by chances in a hundred.
func (g *generator) sprinkle(b renju.Board, p renju.Point, black, white int) renju.Board {
	switch roll := g.IntN(100); {
	case roll < black:
		return add(b, renju.Black, p)
	case roll < black+white:
		return add(b, renju.White, p)
	}
	return b
}

// square sprinkles a square in random order, so that no side is favoured where stones do not fit.
func (g *generator) square(b renju.Board, left, top, side, black, white int) renju.Board {
	for _, i := range g.Perm(side * side) {
		b = g.sprinkle(b, renju.PointXY(left+i%side, top+i/side), black, white)
	}
	return b
}

// patch is one crowded square, often cut off by an edge or a corner.
func (g *generator) patch() renju.Board {
	side := g.between(7, 11)
	left, top := g.between(-2, renju.Size+2-side), g.between(-2, renju.Size+2-side)
	return g.square(renju.Board{}, left, top, side, g.between(25, 50), g.between(0, 12))
}

// scatter covers the whole board, and so has stones at opposite edges.
func (g *generator) scatter() renju.Board {
	return g.square(renju.Board{}, 0, 0, renju.Size, g.between(15, 40), g.between(0, 20))
}

// crowd is like the end of a long game, with as few as no empty points.
func (g *generator) crowd() (b renju.Board) {
	c, order := renju.Black, g.Perm(renju.Size*renju.Size)
	tries := g.between(130, 260)
	full := tries > len(order)
	for _, i := range order[:min(tries, len(order))] {
		if p := renju.PointXY(i%renju.Size, i/renju.Size); fits(b, c, p) {
			b, c = b.With(c, p), c.Opponent()
		} else if full {
			b = add(b, c.Opponent(), p)
		}
	}
	return b
}

// stars has stones only on the lines through a few points, which tries many line
// patterns where they decide a verdict. The points favour the edges and corners.
func (g *generator) stars() (b renju.Board) {
	coordinate := func() int { return min(max(g.between(-2, last+2), 0), last) }
	for range g.between(1, 4) {
		p := renju.PointXY(coordinate(), coordinate())
		for _, d := range g.Perm(len(steps))[:g.between(2, 4)] {
			black := g.between(25, 65)
			for n := 1; n <= 6; n++ {
				b = g.sprinkle(g.sprinkle(b, steps[d].from(p, n), black, 7), steps[d].from(p, -n), black, 7)
			}
		}
		b = b.With(renju.NoColor, p)
	}
	return b
}

// tangle begins with a double three, and then keeps building shapes on the
// extensions of its threes, and on theirs, which makes the rule recurse.
func (g *generator) tangle() (b renju.Board) {
	move := renju.PointXY(g.between(2, last-2), g.between(2, last-2))
	b = g.shape(g.shape(b, move, 2), move, 2)
	for range g.between(2, 9) {
		target := g.extension(b, move, g.between(1, 4))
		b = g.shape(b, target, []int{2, 2, 2, 2, 2, 3, 4, 5}[g.IntN(8)])
	}
	for range g.IntN(3) {
		b = add(b, renju.White, steps[g.IntN(len(steps))].from(g.extension(b, move, g.IntN(3)), g.between(-4, 4)))
	}
	return b
}

// shape adds up to n black stones close to p, on one line through it.
func (g *generator) shape(b renju.Board, p renju.Point, n int) renju.Board {
	s, span := steps[g.IntN(len(steps))], max(n+1, 4)
	first := -g.IntN(span)
	for _, i := range g.Perm(span) {
		if first+i != 0 && n > 0 {
			b, n = add(b, renju.Black, s.from(p, first+i)), n-1
		}
	}
	return b
}

// extension follows threes from p to one of their extensions, up to depth times.
func (g *generator) extension(b renju.Board, p renju.Point, depth int) renju.Point {
	for range depth {
		points := slices.Concat(extensionsByThree(b.Explain(renju.Black, p))...)
		if len(points) == 0 {
			break
		}
		b, p = b.With(renju.Black, p), points[g.IntN(len(points))]
	}
	return p
}

// variation is the previous board with a small change near a forbidden point, or
// none. It catches caches and incremental updates that go stale.
func (g *generator) variation() renju.Board {
	b, centres := g.previous, []renju.Point{renju.PointXY(last/2, last/2)}
	for p := range b.Forbidden() {
		centres = append(centres, p)
	}
	c := []renju.Color{renju.NoColor, renju.Black, renju.White}[g.IntN(3)]
	for range g.between(1, 4) {
		p := steps[g.IntN(len(steps))].from(centres[g.IntN(len(centres))], g.between(-3, 3))
		if c == renju.NoColor {
			b = b.With(c, p)
		} else {
			b = add(b, c, p)
		}
	}
	return b
}
