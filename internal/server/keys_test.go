package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/sample"
)

// Users store keys, so these must never change.
var pinnedKeys = map[string]string{
	"": "b0f532d4bdaff080", "h8": "2494700f93fdadde", "h8 i9": "2ffa0e4457fc92f1", "h8 i9 j6": "8a1cdc3ee9aba047", "a1 o2 pass c15": "bce3a34baa57f4dd",
}

func TestKeysStayTheSame(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for moves, key := range pinnedKeys {
		c.post("/v1/position", object{"position": object{"moves": moves}}).has(t, fmt.Sprintf(`{"key":%q}`, key))
	}
	// The same stones, turned, in another order, with the other side to move and under other rules.
	c.post("/v1/position", `{"position":{"moves":"f10 g7 h8 pass"},"rules":"freestyle"}`).has(t, fmt.Sprintf(`{"key":%q}`, pinnedKeys["h8 i9 j6"]))
}

func TestAVerdictHasTheKeyOfTheBoardAfterIt(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.post("/v1/move", `{"position":{"moves":"h8"},"move":"i9"}`).has(t, `{"key":"absent"}`)
	for move, after := range map[string]string{"i9": "h8 i9", "h8": "h8", "pass": "h8"} {
		c.post("/v1/move", object{"position": object{"moves": "h8"}, "move": move, "include": []string{"key"}}).has(t, fmt.Sprintf(`{"key":%q}`, pinnedKeys[after]))
	}
}

func TestAReportHasAKeyForEachMoveThatWasApplied(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	want := fmt.Sprintf(`{"keys":[%q,%q,%[2]q]}`, pinnedKeys["h8"], pinnedKeys["h8 i9"])
	hasFields(t, list(t, c.post("/v1/game?keys=true", "h8 i9 pass h8 a1"), "games")[0], want)
	hasFields(t, list(t, c.post("/v1/game", `{"record":"(;SZ[15]AB[hh]PL[W];W[ig])","keys":true}`), "games")[0], fmt.Sprintf(`{"keys":[%q]}`, pinnedKeys["h8 i9"]))
	hasFields(t, list(t, c.post("/v1/game", "h8 i9"), "games")[0], `{"keys":"absent"}`)
}

func TestKeysFindTheRealGamesThatRepeat(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	for _, game := range sample.Gomocup(t) {
		fmt.Fprintln(&file, strings.NewReplacer("[", "", " ", "", "]", "").Replace(fmt.Sprint(game.Moves)))
	}
	games, courses := list(t, newClient(t).post("/v1/game?keys=true", file.String()), "games"), map[string]bool{}
	require.Len(t, games, 1584)
	for _, game := range games {
		courses[fmt.Sprint(game.(object)["keys"])] = true
	}
	assert.Equal(t, 43, len(games)-len(courses))
}
