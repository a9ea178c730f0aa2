package tests_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

func TestRealGamesMoveByMove(t *testing.T) {
	games, server := sample.Gomocup(t), live.Start(t)
	bans := map[string]string{"33": "double_three", "44": "double_four", "overline": "overline"}
	tally := map[string]int{}
	for _, game := range games {
		var history string
		var verdict struct {
			sample.Ending
			Legal         bool
			Reason        string
			WinningPoints struct{ White []string } `json:"winning_points"`
		}
		play := func(move string) {
			_, answer := mustCall(t, server.URL+"/v1/move", fmt.Sprintf(`{"position":{"moves":%q},"move":%q,"draw_after":200}`, history, move))
			verdict.Ending, verdict.Legal = sample.Ending{}, false
			require.NoError(t, json.Unmarshal([]byte(answer), &verdict))
			history += move
		}
		for _, p := range game.Moves {
			play(p.String())
			require.True(t, verdict.Legal, "%s: %s", game.File, history)
		}
		require.Equal(t, game.Expected(), verdict.Ending, game.File)
		tally[verdict.End+verdict.Unstoppable]++
		if ban, ok := strings.CutPrefix(game.Ending, "only-block-forbidden-"); ok {
			play(verdict.WinningPoints.White[0])
			require.Equal(t, bans[ban], verdict.Reason, game.File)
		}
	}
	assert.Equal(t, map[string]int{"five": 1369, "overline": 8, "move_limit": 39, "forbidden_block": 141, "two_points": 4, "": 23}, tally)
}
