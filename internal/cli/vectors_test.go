package cli_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

func TestVectorsAreRightAndInTheStoredForm(t *testing.T) {
	stored := sample.Vectors(t, "deep")[0] // a legal move, so it has no reason
	for _, rules := range []renju.Rules{renju.Renju, renju.RenjuPlain} {
		result := invoke("", "vectors", "--rules", rules.String())
		result.says(t, 0, `"rules":"`+rules.String()+`"`)
		lines := slices.Collect(strings.Lines(result.out))
		require.Greater(t, len(lines), 2000)
		for i := 0; i < len(lines); i += 7 {
			var v sample.Vector
			require.NoError(t, json.Unmarshal([]byte(lines[i]), &v))
			board, toMove, move := v.Position(t)
			x, y := move.XY()
			foul := literal.Parse(board.String(), rules.String()).Foul(literal.Black, literal.Cell{X: x, Y: y})
			reason, _ := v.Expect["reason"].(string)
			assert.Equal(t, []any{renju.Black, foul == "", foul}, []any{toMove, v.Expect["legal"], reason}, v.Name)
			delete(v.Expect, "reason")
			assert.Equal(t, slices.Sorted(maps.Keys(stored.Expect)), slices.Sorted(maps.Keys(v.Expect)))
		}
	}
}

func TestVectorsCanLeaveOutTheDisputedCases(t *testing.T) {
	const disputed, other = "false three by a five: its only extension", "overline: xxxXxx #8"
	invoke("", "vectors").says(t, 0, disputed)
	undisputed := invoke("", "vectors", "--skip-disputed").out
	assert.False(t, strings.Contains(undisputed, disputed)) //nolint:testifylint // a failure would print megabytes

	manual, err := os.ReadFile(need.Repo(t, "docs/conformance.md"))
	require.NoError(t, err)
	_, line, found := strings.Cut(undisputed, other)
	require.True(t, found)
	assert.Contains(t, string(manual), other+line[:strings.IndexByte(line, '\n')])
}

func TestGameVectorsFitTheReferee(t *testing.T) {
	vectors := invoke("", "vectors", "--protocol=game", "--on-forbidden=reject")
	var commands, want, got []string
	for line := range strings.Lines(vectors.out) {
		var vector struct{ Commands, Answers []string }
		require.NoError(t, json.Unmarshal([]byte(line), &vector))
		commands, want = append(commands, vector.Commands...), append(want, vector.Answers...)
	}
	for line := range strings.Lines(invoke(strings.Join(commands, "\n"), "referee", "--on-forbidden=reject").out) {
		got = append(got, strings.Fields(line)[0])
	}
	require.NotEmpty(t, want)
	assert.Equal(t, want, got)
}
