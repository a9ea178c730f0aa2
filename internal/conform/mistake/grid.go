package mistake

import (
	"sync"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

const (
	size       = renju.Size
	points     = size * size
	directions = 4
)

// A cell is a [renju.Color], or the edge.
type cell uint8

const (
	empty = cell(renju.NoColor)
	black = cell(renju.Black)
	white = cell(renju.White)
	edge  = white + 1
)

// A grid is a board, top row first, and then two places that stand for what a
// referee takes to lie where it cannot see.
type grid [1 << 8]cell

const (
	unseenEmpty = points + iota
	unseenEdge
)

func gridOf(b renju.Board) *grid {
	g := &grid{unseenEdge: edge}
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range b.Stones(c).All() {
			g[place.Index(p)] = cell(c)
		}
	}
	return g
}

func onBoard(x, y int) bool { return 0 <= x && x < size && 0 <= y && y < size }

// A sideSet is some of the board's four sides.
type sideSet uint8

const (
	left sideSet = 1 << iota
	right
	top
	bottom
)

// sidesAt returns the sides that x, y lies on, or beyond if margin is 1.
func sidesAt(x, y, margin int) (sides sideSet) {
	for i, on := range [...]bool{x == -margin, x == size-1+margin, y == -margin, y == size-1+margin} {
		if on {
			sides |= 1 << i
		}
	}
	return sides
}

// without returns the grid as a referee holds it that drops a stone when it has already
// taken the one on the twin point. It takes the stones in the order of their ranks.
func (g *grid) without(twin func(x, y int) (int, int), rank func(place int, c cell) int) *grid {
	kept := *g
	for i, c := range g[:points] {
		if c == empty {
			continue
		}
		x, y := twin(i%size, i/size)
		if j := y*size + x; g[j] != empty && rank(j, g[j]) < rank(i, c) {
			kept[i] = empty
		}
	}
	return &kept
}

// A sight lists, for each point, the places that a referee reads as one of its lines.
type sight [points][2*reach + 1]uint8

// sights holds those made so far, since thousands of models share a few dozen.
var sights sync.Map

func sightOf(d renju.Direction, flaws flaw, lost, open sideSet) *sight {
	key := [4]flaw{flaw(d), flaws & ofSight, flaw(lost), flaw(open)}
	if known, ok := sights.Load(key); ok {
		return known.(*sight)
	}
	s := new(sight)
	for i := range s {
		for n := range s[i] {
			s[i][n] = uint8(neighbour(i%size, i/size, d, n-reach, flaws, lost, open))
		}
	}
	sights.Store(key, s)
	return s
}

func step(x, y int, d renju.Direction, n int) (int, int) {
	return x + n*[...]int{1, 0, 1, 1}[d], y + n*[...]int{0, -1, -1, 1}[d]
}

// neighbour returns the place that a referee with these flaws reads for the point
// n steps from x, y.
func neighbour(x, y int, d renju.Direction, n int, flaws flaw, lost, open sideSet) int {
	x, y = step(x, y, d, n)
	switch distance := max(n, -n); {
	case distance > 3 && flaws.has(seesThree), distance > 4 && flaws.has(seesFourThenEdge):
		return unseenEdge
	case distance > 4 && flaws.has(seesFour):
		return unseenEmpty
	case onBoard(x, y) && sidesAt(x, y, 0)&lost == 0:
		return y*size + x
	case flaws.has(wrapsRows) && 0 <= y*size+x && y*size+x < points:
		return y*size + x
	case flaws.has(wrapsAround), flaws.has(wrapsNegative) && x < size && y < size:
		return (y+size)%size*size + (x+size)%size
	case flaws.has(edgeIsEmpty) && (open == 0 || sidesAt(min(max(x, -1), size), min(max(y, -1), size), 1)&^open == 0):
		return unseenEmpty
	}
	return unseenEdge
}
