//go:build !purego

package renju

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

func needAVX2(t *testing.T) {
	t.Helper()
	if !useAVX2 {
		need.Missing(t, "a processor with AVX2")
	}
}

// seededBoard has any density, from empty to full, and often far more black stones than white.
func seededBoard(r *rand.Rand) (b Board) {
	black, white := r.Float64()*r.Float64(), r.Float64()*r.Float64()*r.Float64()
	for p := range b.Stones(NoColor).All() {
		if roll := r.Float64(); roll < black {
			b = b.With(Black, p)
		} else if roll < black+white {
			b = b.With(White, p)
		}
	}
	return b
}

func TestTheVectorPathGivesTheSameBits(t *testing.T) {
	needAVX2(t)
	r := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		b := seededBoard(r)
		var read Board
		if !readAVX2(&read.stones, b.String()) || read != b || b.suspects() != b.scanSuspects() {
			require.FailNow(t, "the two paths differ", b.String())
		}
	}
}

func TestTheVectorPathRefusesTheSameText(t *testing.T) {
	needAVX2(t)
	clean := seededBoard(rand.New(rand.NewPCG(3, 4))).String()
	for place := range clean {
		for c := range 256 {
			text := []byte(clean)
			text[place] = byte(c)
			var vector, portable Board
			if ok := readAVX2(&vector.stones, string(text)); ok != portable.readByWords(string(text)) || ok && vector != portable {
				require.FailNow(t, "the two paths differ", "%q", text)
			}
		}
	}
}
