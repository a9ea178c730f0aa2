package opening_test

import (
	"encoding"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/opening"
)

func TestNames(t *testing.T) {
	checkNames(t, opening.RIF, "rif", "yamaguchi", "soosyrv-8", "tarannikov", "taraguchi-10", "swap2",
		"center", "pro", "swap", "soosyrv-4", "soosyrv-5", "soosyrv-7", "soosyrv-10", "taraguchi-5", "taraguchi-7", "long-pro", "swap-first")
	checkNames(t, opening.ByShape, "shape", "board")
	checkNames(t, opening.First, "first", "second")
	checkNames(t, opening.Move, "move", "swap", "declare", "offer", "choose", "add")

	var player opening.Player
	assert.Equal(t, "none", player.String())
	assert.EqualError(t, player.UnmarshalText([]byte("none")), `"none" is not a player: use first or second`)
}

type enum interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}

func checkNames[T enum, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, first T, names ...string) {
	t.Helper()
	var read T
	err := P(&read).UnmarshalText([]byte(strings.Repeat("x", 1000)))
	require.Error(t, err)
	assert.Less(t, len(err.Error()), 250)
	for i, name := range names {
		value := first + T(i)
		text, _ := value.MarshalText()
		assert.Equal(t, name, string(text))
		assert.Equal(t, name, value.String())
		require.NoError(t, P(&read).UnmarshalText([]byte(strings.ToUpper(name))))
		assert.Equal(t, value, read)
		require.ErrorContains(t, err, name)
	}
	assert.Equal(t, "200", T(200).String())
}
