package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSplitCommand(t *testing.T) {
	t.Parallel()
	for line, want := range map[string][]string{
		`  bot   -a  `:                  {"bot", "-a"},
		`"C:\My Bots\bot.exe" C:\nets\`: {`C:\My Bots\bot.exe`, `C:\nets\`},
		`bot --name="a b"c "" 'd e'`:    {"bot", "--name=a bc", "", "'d", "e'"},
		"bot $HOME *; \xff":             {"bot", "$HOME", "*;", "\xff"},
	} {
		got, err := SplitCommand(line)
		require.NoError(t, err, line)
		assert.Equal(t, want, got)
	}
	for line, want := range map[string]string{"": "empty", "  ": "empty", `"" x`: "empty", `bot "a`: "not closed"} {
		_, err := SplitCommand(line)
		assert.ErrorContains(t, err, want, line)
	}
}
