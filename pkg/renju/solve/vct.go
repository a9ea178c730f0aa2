package solve

import (
	"math"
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
	nodes map[key]*node
	bytes int // roughly what the nodes take up
}

// A turn is a position in that graph.
type turn struct {
	position
	attacking bool // whether the attacker is to move
	left      int  // the stones that the attacker may still play
}

// numbers estimate the work left to prove that the attacker wins, and to disprove it.
type numbers struct{ proof, disproof int32 }

const infinite = math.MaxInt32 / 4

var (
	won  = numbers{0, infinite}
	lost = numbers{infinite, 0}
)

// A node is what is known about a position.
type node struct {
	moves   []move // those not known to fail for the attacker; nil until listed
	numbers        // as they were with so many moves left:
	left    uint8
	length  uint8 // of the win that is proved, if any
	byFours uint8 // with the defender to move, the length of the win that is threatened
	tries   uint8 // attempts to list the moves that ran out of nodes
}

type move struct {
	point renju.Point
	guess uint8 // stands for the proof number until the move is tried
	tried bool
}

// The search ends when its nodes take up mostBytes.
const (
	nodeBytes = 48 + 64 // a node and its share of the map
	moveBytes = 3
	mostBytes = 34 << 20
)

func newVCT(sides sides, budget *budget) *vct {
	return &vct{vcf: newVCF(sides, budget, smallTable), nodes: map[key]*node{}}
}

// solve finds a win, and then asks for a shorter one until there is none. What fails
// in more moves fails in fewer, so each round keeps the work of the last.
func (s *vct) solve(pos position, options Options) findings {
	found := findings{line: s.vcf.solve(pos, options).line, atLeast: 1}
	for !found.settled(options) && !s.budget.gone() {
		root := turn{pos, true, found.wanted(options)}
		switch s.search(&root, numbers{infinite, infinite}) {
		case lost:
			found.atLeast = root.left + 1
		case won:
			if line := s.mainLine(root); line != nil {
				found.line = line
			}
		}
	}
	return found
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

// current returns the node's numbers, unless they were for more moves than are left.
func (n *node) current(left int) (_ numbers, ok bool) {
	switch {
	case n == nil:
		return numbers{}, false
	case n.length > 0 && int(n.length) <= left:
		return won, true
	}
	return n.numbers, int(n.left) == left || n.numbers == lost
}

// search works on a position until one of its numbers reaches its limit.
func (s *vct) search(t *turn, limits numbers) numbers {
	n := s.nodes[t.key]
	if known, ok := n.current(t.left); ok && (known == won || known == lost) {
		return known
	}
	if !s.listed(t, n) {
		if n = s.expand(t, n); n.moves == nil {
			return n.numbers
		}
	}
	n.left = uint8(t.left)
	var next turn // outside the loop, where it stays off the heap
	for {
		best, bestLimits := s.update(t, n, limits)
		if n.proof >= limits.proof || n.disproof >= limits.disproof || !s.budget.spendOne() {
			return n.numbers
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
		one, all := s.numbersOf(t, m).sides(t.attacking)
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
	n.proof, n.disproof = numbers{least, sum}.sides(t.attacking)
	s.settle(t, n, best)

	oneLimit, allLimit := limits.sides(t.attacking)
	// A little beyond the second best, so as not to swing between two close moves.
	bestLimits.proof, bestLimits.disproof = numbers{min(oneLimit, second+second/4+1), allLimit - sum + bestShare}.sides(t.attacking)
	return best, bestLimits
}

// sides returns the number of the side to move, and then the other's.
func (n numbers) sides(attacking bool) (one, all int32) {
	if attacking {
		return n.proof, n.disproof
	}
	return n.disproof, n.proof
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
		s.bytes -= cap(n.moves) * moveBytes
		n.moves = nil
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
