package solve

import (
	"slices"
	"unsafe"

	"github.com/renjud/renjud/pkg/renju"
)

// A node is what a search by threats knows about a position in which no four stands.
type node struct {
	numbers               // for a win within left moves
	win     []renju.Point // the shortest that is proved, which may be too long for left
	edges   []edge        // the moves that are being worked on; none once it is won or lost
	work    ticks         // spent here and below
	left    uint8

	// With the attacker to move:
	breadth int16    // a score for what each attack with no edge adds to the disproof number, in sixteenths
	effort  uint8    // of the last search by fours; see [vcf.attempt]
	taken   uint16   // how many of attacks have been given an edge
	attacks []attack // all that have been listed

	// With the defender to move:
	defenderFours uint8         // how many fours the defender can make
	refutation    renju.Point   // the defence by which it is lost
	longest       []renju.Point // the longest win against the defences that are proved to lose
}

// An edge is a move, and the numbers that it had when it was last searched.
type edge struct {
	numbers
	point  renju.Point
	effort uint8 // for the test of the threat that the move leads to

	// Of an attack:
	tried      bool
	difficulty int16
}

// settle makes a node won or lost, and lets go of its moves.
func (n *node) settle(result numbers, win []renju.Point) {
	n.numbers, n.edges, n.attacks, n.longest = result, nil, nil, nil
	if result == won {
		n.win = win
	}
}

func (n *node) drop(edge int) { n.edges = slices.Delete(n.edges, edge, edge+1) }

// choose works out the node's numbers from its edges. It returns the edge to work on,
// and limits that end that work when another edge, or another node, deserves it more.
//
// The side to move needs one good move, so its own number is the least among its moves.
// The other side must answer them all. That counts for less than their sum, since their
// proofs share positions.
func (n *node) choose(attacking bool, limits numbers) (best int, bestLimits numbers) {
	least, second := infinite, infinite
	var sum, most, bestShare number
	for i := range n.edges {
		one, all := n.edges[i].seenBy(attacking)
		if one < least {
			best, least, second, bestShare = i, one, least, all
		} else {
			second = min(second, one)
		}
		sum, most = sum+all, max(most, all)
	}
	waiting := number(len(n.attacks)-int(n.taken)) * score(n.breadth).number() / 16
	sum = min(sum-(sum-most)/4+waiting, mostNumber)
	n.proof, n.disproof = numbers{least, sum}.seenBy(attacking)

	// A little beyond the second best, so as not to swing between two close moves.
	oneLimit, allLimit := limits.seenBy(attacking)
	bestLimits.proof, bestLimits.disproof = numbers{min(oneLimit, second+second/16*overshoot+1), allLimit - sum + bestShare}.seenBy(attacking)
	return best, bestLimits
}

// bytes returns about what the node takes up, with its share of the graph's map.
func (n *node) bytes() int {
	const inMap, rounding = 64, 16
	return int(unsafe.Sizeof(*n)) + inMap + rounding + cap(n.win) + cap(n.longest) +
		cap(n.edges)*int(unsafe.Sizeof(edge{})) + cap(n.attacks)*int(unsafe.Sizeof(attack{}))
}

// A graph is the transposition table of a search by threats.
type graph struct {
	nodes           map[key]*node
	used, mostBytes int
}

// graphBytes leaves room, within [MaxMemory], for the tables of the searches by fours.
const graphBytes = 32 << 20

func newGraph() *graph { return &graph{nodes: map[key]*node{}, mostBytes: graphBytes} }

func (g *graph) full() bool { return g.used > g.mostBytes }

// sweep drops the nodes that took the least work, until half the room is free. No proof
// is lost with them: a node holds its own line, and an edge its own numbers.
func (g *graph) sweep() {
	for least := ticks(16 * ticksPerNode); g.used > g.mostBytes/2; least *= 2 {
		for k, n := range g.nodes {
			if n.work < least {
				g.used -= n.bytes()
				delete(g.nodes, k)
			}
		}
	}
}
