package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// vct searches for wins by threats, with depth-first proof-number search. It always
// works where a proof or a disproof looks nearest, and leaves the fours to vcf.
//
// Both sides add a stone with every move, so positions form a graph with no cycles, and
// a position alone says whose turn it is and how many moves the attacker has left.
type vct struct {
	*vcf
	graph
}

// A turn is a position in that graph.
type turn struct {
	position
	attacking bool // whether the attacker is to move
	left      int  // the stones that the attacker may still play
}

func newVCT(sides sides, budget *budget) *vct {
	return &vct{vcf: newVCF(sides, budget, smallTable), graph: graph{nodes: map[key]*node{}, mostBytes: graphBytes}}
}

// solve finds a win, and then asks for a shorter one until there is none. What fails
// in more moves fails in fewer, so each round keeps the work of the last.
func (s *vct) solve(pos position, found *task) {
	if !found.defending {
		byFours := *found
		s.failed.forget()
		s.vcf.solve(pos, &byFours)
		found.line = byFours.line
	}
	for !found.settled() && !s.budget.gone() {
		root := turn{pos, !found.defending, found.wanted()}
		switch s.search(&root, numbers{infinite, infinite}) {
		case lost:
			found.atLeast = root.left + 1
			if n := s.nodes[root.key]; n != nil && found.defending {
				found.refutation = n.refutation
			}
		case won:
			if line := s.mainLine(root); line != nil {
				found.line = line
			}
		}
		if s.full() && !s.sweep() {
			s.budget.end()
		}
	}
}

// after returns the turn that a move leads to.
func (s *vct) after(t *turn, p renju.Point) turn {
	next := turn{t.position, !t.attacking, t.left}
	if t.attacking {
		next.play(s.attacker, p)
		next.left--
	} else {
		next.play(s.defender, p)
	}
	return next
}

// child returns the node that a move leads to, or nil, and the moves left there.
func (s *vct) child(t *turn, p renju.Point) (n *node, left int) {
	if t.attacking {
		return s.nodes[t.key.with(s.attacker, p)], t.left - 1
	}
	return s.nodes[t.key.with(s.defender, p)], t.left
}

// search works on a position until one of its numbers reaches its limit, or the nodes
// or the memory run out.
func (s *vct) search(t *turn, limits numbers) numbers {
	n := s.nodes[t.key]
	if known, ok := n.current(t.left); ok && (known == won || known == lost) {
		return known
	}
	before := s.budget.spent
	if !s.listed(t, n) {
		if n = s.expand(t, n); n == nil {
			return lost
		}
	}
	if n.moves != nil {
		s.descend(t, n, limits)
	}
	n.work += s.budget.spent - before
	return n.numbers
}

// descend searches n's most promising moves, one after another.
func (s *vct) descend(t *turn, n *node, limits numbers) {
	n.left = uint8(t.left)
	var next turn // outside the loop, where it stays off the heap
	for {
		best, bestLimits := s.update(t, n, limits)
		if n.proof >= limits.proof || n.disproof >= limits.disproof || s.full() || !s.budget.spendOne() {
			return
		}
		n.moves[best].tried = true
		next = s.after(t, n.moves[best].point)
		if s.search(&next, bestLimits) == lost && t.attacking {
			n.moves = slices.Delete(n.moves, best, best+1)
		}
	}
}

// listed reports whether n has a list of moves that still holds, with so few left.
func (s *vct) listed(t *turn, n *node) bool {
	switch {
	case n == nil || n.moves == nil:
		return false
	case t.attacking:
		return t.left > s.quickest
	}
	return t.left >= int(n.byFours)
}

// update works out a node's numbers from its moves. It returns the move to work on,
// and limits that end that work when another move, or another node, deserves it more.
//
// The side to move needs one good move, so its own number is the least among its moves.
// The other side must answer them all, so that number is their sum.
func (s *vct) update(t *turn, n *node, limits numbers) (best int, bestLimits numbers) {
	least, second, sum, bestShare := int32(infinite), int32(infinite), int32(0), int32(0)
	for i, m := range n.moves {
		one, all := s.numbersOf(t, m).seenBy(t.attacking)
		if one < least {
			best, least, second, bestShare = i, one, least, all
		} else {
			second = min(second, one)
		}
		sum = min(sum+all, infinite-1)
	}
	switch least {
	case 0:
		sum = infinite
	case infinite:
		sum = 0
	}
	n.proof, n.disproof = numbers{least, sum}.seenBy(t.attacking)
	s.settle(t, n, best)

	oneLimit, allLimit := limits.seenBy(t.attacking)
	// A little beyond the second best, so as not to swing between two close moves.
	bestLimits.proof, bestLimits.disproof = numbers{min(oneLimit, second+second/4+1), allLimit - sum + bestShare}.seenBy(t.attacking)
	return best, bestLimits
}

func (s *vct) numbersOf(t *turn, m move) numbers {
	if m.tried {
		child, left := s.child(t, m.point)
		if known, ok := child.current(left); ok {
			return known
		}
	}
	return numbers{int32(m.guess), 1}
}

// settle records the length of a win that has just been proved, or lets go of the
// moves of a position that has failed.
func (s *vct) settle(t *turn, n *node, best int) {
	switch {
	case n.numbers == lost:
		refutation := renju.NoPoint
		if !t.attacking {
			refutation = n.moves[best].point
		}
		s.store(t.key, n, node{numbers: lost, work: n.work, refutation: refutation})
	case n.numbers != won:
	case t.attacking:
		child, _ := s.child(t, n.moves[best].point)
		n.length = child.length + 1
	default:
		n.length = n.byFours
		for _, m := range n.moves {
			child, _ := s.child(t, m.point)
			n.length = max(n.length, child.length)
		}
	}
}
