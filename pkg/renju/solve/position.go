package solve

import (
	"math/rand/v2"

	"github.com/renjud/renjud/pkg/renju"
)

// A position is the board that a search plays on, and takes its moves back from.
type position struct {
	lines
	key key

	played []stone // since load
	// The referee is seldom asked, so its board lags behind: it has played[:placed].
	lagging renju.Board
	placed  int
}

type stone struct {
	color renju.Color
	point renju.Point
}

// load starts afresh from a board.
func (pos *position) load(board renju.Board) {
	pos.lines, pos.key, pos.lagging = lines{}, key{}, board
	pos.played, pos.placed = pos.played[:0], 0
	for _, c := range [...]renju.Color{renju.Black, renju.White} {
		for p := range board.Stones(c).All() {
			pos.flip(c, p)
			pos.key = pos.key.with(c, p)
		}
	}
}

// play puts a stone of c on the empty point p.
func (pos *position) play(c renju.Color, p renju.Point) {
	pos.flip(c, p)
	pos.key = pos.key.with(c, p)
	pos.played = append(pos.played, stone{c, p})
}

// undo takes back the last stone.
func (pos *position) undo() {
	last := len(pos.played) - 1
	s := pos.played[last]
	pos.flip(s.color, s.point)
	pos.key = pos.key.with(s.color, s.point)
	pos.played = pos.played[:last]
	if pos.placed > last {
		pos.lagging, pos.placed = pos.lagging.With(renju.NoColor, s.point), last
	}
}

// board returns the stones as they stand. It holds until the next play or undo.
func (pos *position) board() *renju.Board {
	for _, s := range pos.played[pos.placed:] {
		pos.lagging = pos.lagging.With(s.color, s.point)
	}
	pos.placed = len(pos.played)
	return &pos.lagging
}

// A key is a Zobrist hash, which unlike [renju.Board.Hash] follows a move in one step. It
// has 96 bits, and all are compared, so no two positions of a search share one in practice.
type key struct {
	low  uint64
	high uint32
}

// with returns the key after a stone of c has come to p, or gone from it.
func (k key) with(c renju.Color, p renju.Point) key {
	stone := stoneKeys[c%2][p]
	return key{k.low ^ stone.low, k.high ^ stone.high}
}

// stoneKeys has a fixed seed, so that a search goes the same way on every run.
var stoneKeys = func() (keys [2][256]key) {
	r := rand.NewPCG(1, 2)
	for c := range keys {
		for p := range keys[c] {
			keys[c][p] = key{r.Uint64(), uint32(r.Uint64())}
		}
	}
	return keys
}()
