package solve

import (
	"math"

	"github.com/renjud/renjud/pkg/renju"
)

// numbers estimate the work left to prove that the attacker wins, and to disprove it.
type numbers struct{ proof, disproof int32 }

const infinite = math.MaxInt32 / 4

var (
	won  = numbers{0, infinite}
	lost = numbers{infinite, 0}
)

// seenBy returns the number that the side to move wants at zero, and then the other.
// Used on that pair, it gives the proof and disproof numbers back.
func (n numbers) seenBy(attacker bool) (own, other int32) {
	if attacker {
		return n.proof, n.disproof
	}
	return n.disproof, n.proof
}

// A node is what a search by threats knows about a position.
type node struct {
	moves []move // the attacker's lack those that have failed; nil until listed
	work  int    // the budget spent here and below
	numbers
	left    uint8 // the moves that the attacker had left when numbers were set
	length  uint8 // of the win that is proved, if any
	byFours uint8 // with the defender to move, the length of the win that is threatened
	tries   uint8 // attempts to list the moves that ran out of nodes

	refutation renju.Point
}

type move struct {
	point renju.Point
	guess uint8 // stands for the proof number until the move is tried
	tried bool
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

// bytes returns about what the node takes up, with its share of the graph's map.
func (n *node) bytes() int { return 48 + 64 + 3*cap(n.moves) }

// A graph is the transposition table of a search by threats.
type graph struct {
	nodes           map[key]*node
	used, mostBytes int
}

// graphBytes leaves room, within 48 MiB, for a small table.
const graphBytes = 36 << 20

// store replaces k's node, which may be nil, and returns the one that is kept.
func (g *graph) store(k key, n *node, with node) *node {
	if n == nil {
		n = new(node)
		g.nodes[k] = n
	} else {
		g.used -= n.bytes()
	}
	*n = with
	g.used += n.bytes()
	return n
}

func (g *graph) full() bool { return g.used > g.mostBytes }

// sweep drops the nodes that took the least work, and reports whether that made room
// enough to go on. Wins stay, since the main line is read from them.
func (g *graph) sweep() bool {
	for least, more := 16, true; more && g.used > g.mostBytes/2; least *= 4 {
		more = false
		for k, n := range g.nodes {
			switch {
			case n.length > 0:
			case n.work < least:
				g.used -= n.bytes()
				delete(g.nodes, k)
			default:
				more = least < math.MaxInt/4
			}
		}
	}
	return g.used < g.mostBytes/4*3
}
