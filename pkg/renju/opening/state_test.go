package opening_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/opening"
)

func TestZeroStateStartsRIF(t *testing.T) {
	assert.Equal(t, opening.State{}, opening.New(opening.RIF, opening.ByShape))
}

func TestNewPanicsOnUnknownValues(t *testing.T) {
	assert.Panics(t, func() { opening.New(opening.SwapFirst+1, opening.ByShape) })
	assert.Panics(t, func() { opening.New(opening.RIF, opening.ByBoard+1) })
}

func TestStateSharesNoMemory(t *testing.T) {
	state := play(t, opening.RIF, opening.ByShape, "h8, h9, h7, stay, h6")
	offer := action(t, "offer g8 g9")
	require.Nil(t, state.Apply(offer))

	trial := state
	require.Nil(t, trial.Apply(action(t, "choose g8")))
	clear(offer.Points)
	clear(state.Moves())
	clear(state.Offers())
	clear(state.Turn().Choices[0].Points)

	assert.Equal(t, points(t, "h8 h9 h7 h6"), state.Moves())
	assert.Equal(t, "second white | choose [g8 g9]", describe(state.Turn()))
}
