package solve

import (
	"math/rand/v2"

	"github.com/renjud/renjud/pkg/renju"
)

// A position is a board and the key that tables know it by.
type position struct {
	renju.Board
	key key
}

// A key is a Zobrist hash of the stones played since the search began. It has 96
// bits, and all are compared, so no two positions of a search share one in practice.
type key struct {
	low  uint64
	high uint32
}

func (k key) xor(other key) key { return key{k.low ^ other.low, k.high ^ other.high} }

// with returns the key after c has played p.
func (k key) with(c renju.Color, p renju.Point) key { return k.xor(stoneKeys[c&1][p]) }

// with returns the position after c has played p.
func (pos *position) with(c renju.Color, p renju.Point) position {
	return position{pos.With(c, p), pos.key.with(c, p)}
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
