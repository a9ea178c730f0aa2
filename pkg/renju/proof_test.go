package renju

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// No board is known that needs the real allowance, so this gives none.
func TestAProofPastTheAllowanceStillSettlesTheQuestion(t *testing.T) {
	var b Board
	stones, err := ParseMoves("e8 f8 i9 j10 g9 g10 h7 i6")
	require.NoError(t, err)
	for _, p := range stones {
		b = b.With(Black, p)
	}
	whole, cut := b.Prove(Black, MustParsePoint("h8")), b.prove(Black, MustParsePoint("h8"), 0)
	require.NotEmpty(t, whole.FalseThrees[0].Blocked[0].Proof.blocked())

	blocked := cut.FalseThrees[0].Blocked[0]
	assert.Equal(t, DoubleThree, blocked.Foul)
	assert.Len(t, blocked.Proof.Threes, 2)
	assert.Empty(t, blocked.Proof.blocked())
	for _, three := range slices.Concat(cut.Threes, blocked.Proof.Threes) {
		assert.Equal(t, []Allowed{{Point: three.Extensions[0]}}, three.Allowed)
	}
}
