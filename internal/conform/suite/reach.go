package suite

import (
	"math/rand/v2"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// reach returns legal moves, from the opening on, that lead to the stones of b with c to move, or false if it
// finds none. The side that is short of stones plays far away, and changes no verdict on p.
func reach(opening []renju.Point, b renju.Board, c renju.Color, p renju.Point) ([]renju.Point, bool) {
	b, ok := fill(b.WithRules(renju.Renju), c, p)
	const attempts = 40
	for seed := uint64(0); ok && seed < attempts; seed++ {
		if order := playOut(opening, b, rand.New(rand.NewPCG(seed, 0))); order != nil {
			return order, true
		}
	}
	return nil, false
}

// fill adds stones until the counts put c on the move. Each keeps clear of all the
// others as far as it can, so that it tests nothing by accident.
func fill(b renju.Board, c renju.Color, p renju.Point) (_ renju.Board, ok bool) {
	scarce, lack := renju.White, b.Stones(renju.Black).Len()-b.Stones(renju.White).Len()
	if c == renju.White {
		lack--
	}
	if lack < 0 {
		scarce, lack = renju.Black, -lack
	}
	var loud noise
	for stone := range b.Stones(renju.Black).Union(b.Stones(renju.White)).With(p).All() {
		loud.add(stone)
	}
	free, foul := slices.Collect(b.Stones(renju.NoColor).Without(p).All()), b.Foul(c, p)
	for lack > 0 && len(free) > 0 {
		q := slices.MinFunc(free, func(q, r renju.Point) int { return loud.compare(q, r)*8 + inset(r) - inset(q) })
		free = slices.DeleteFunc(free, func(r renju.Point) bool { return r == q })
		if next := add(b, scarce, q); next != b && next.Foul(c, p) == foul {
			b, lack = next, lack-1
			loud.add(q)
		}
	}
	return b, lack == 0
}

// inset is 0 on the edge, where programs have faults of their own, and else 1.
func inset(p renju.Point) int {
	x, y := p.XY()
	return min(x, y, last-x, last-y, 1)
}

// playOut plays the opening, and the other stones of b in a random order, and returns nil if Black is left with only forbidden ones.
func playOut(opening []renju.Point, b renju.Board, r *rand.Rand) []renju.Point {
	game, _ := renju.Replay(renju.Options{}, opening)
	order := append([]renju.Point{}, opening...)
	for game.Board() != b {
		c := game.ToMove()
		choices := slices.Collect(game.LegalMoves().Intersect(b.Stones(c)).All())
		if len(choices) == 0 {
			return nil
		}
		order = append(order, choices[r.IntN(len(choices))])
		game.Play(order[len(order)-1])
	}
	return order
}
