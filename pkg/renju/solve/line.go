package solve

import (
	"math"

	"github.com/renjud/renjud/pkg/renju"
)

// mainLine follows a proved win along its longest defences. It returns nil if the
// caller has gone away meanwhile.
func (s *vct) mainLine(t turn) (line []renju.Point) {
	// Wins by fours are not kept, and finding one again must not fail for want of nodes.
	defer func(b *budget) {
		if s.budget.gone() {
			b.end()
		}
		s.budget = b
	}(s.budget)
	s.budget = newBudget(s.budget.ctx, math.MaxInt)

	for {
		n := s.nodes[t.key]
		p := s.longestMove(&t, n)
		if p == renju.NoPoint {
			rest := s.lineByFours(&t, int(n.length))
			if s.budget.refused {
				return nil
			}
			return append(line, rest...)
		}
		line, t = append(line, p), s.after(&t, p)
	}
}

// longestMove returns a move that the length of n's win comes from, if any does.
func (s *vct) longestMove(t *turn, n *node) renju.Point {
	for _, m := range n.moves {
		child, left := s.child(t, m.point)
		if child != nil && child.length > 0 && int(child.length)+t.left-left == int(n.length) {
			return m.point
		}
	}
	return renju.NoPoint
}

// lineByFours returns the end of a main line, which is a win by fours in so many moves.
// With the defender to move, every real defence loses sooner than an idle move does.
func (s *vct) lineByFours(t *turn, moves int) []renju.Point {
	if t.attacking {
		return s.shortest(&t.position, moves)
	}
	for p := range t.Stones(renju.NoColor).All() {
		if t.Foul(s.defender, p) == renju.NoFoul {
			next := s.after(t, p)
			if rest := s.shortest(&next.position, moves); movesIn(rest) == moves {
				return append([]renju.Point{p}, rest...)
			}
		}
	}
	return append([]renju.Point{renju.Pass}, s.shortest(&t.position, moves)...)
}
