package solve

import (
	"math/rand/v2"

	"github.com/renjud/renjud/pkg/renju"
)

// A position is a board, with the bookkeeping that makes it quick to search.
type position struct {
	renju.Board
	key   key
	lines lines
}

func newPosition(board renju.Board) position {
	pos := position{Board: board}
	for _, c := range [...]renju.Color{renju.Black, renju.White} {
		for p := range board.Stones(c).All() {
			pos.lines.add(c, p)
			pos.key = pos.key.with(c, p)
		}
	}
	return pos
}

// play puts a stone of c on the empty point p.
func (pos *position) play(c renju.Color, p renju.Point) {
	pos.Board = pos.With(c, p)
	pos.key = pos.key.with(c, p)
	pos.lines.add(c, p)
}

// A key is a Zobrist hash of the stones played since the search began. It has 96
// bits, and all are compared, so no two positions of a search share one in practice.
type key struct {
	low  uint64
	high uint32
}

// with returns the key after c has played p.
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
