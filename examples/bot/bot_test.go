package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/scripted"
)

const botFlag = "-as-bot"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == botFlag {
		main()
		return
	}
	m.Run()
}

func TestChoose(t *testing.T) {
	for name, c := range map[string]struct{ moves, oneOf string }{
		"opens in the centre":      {"", "h8"},
		"wins rather than blocks":  {"d8 a1 e8 b1 f8 c1 g8 d1", "c8 h8"},
		"blocks a four":            {"d8 a1 e8 b1 f8 c1 o15 d1", "e1"},
		"makes an open four":       {"d8 a1 e8 c1 f8 e1", "c8 g8"},
		"stops an open four":       {"d8 a1 e8 c1 f8", "c8 g8"},
		"makes a four and a three": {"e8 d8 f8 a1 g8 c1 h9 e1 h10 o15", "h8"},
	} {
		assert.Contains(t, strings.Fields(c.oneOf), choose(replay(t, c.moves)).String(), name)
	}
}

func TestBlackDoesNotBlockOnAForbiddenPoint(t *testing.T) {
	game := replay(t, "f8 i9 g8 j10 h6 k11 h7 a1 m13 l12")
	require.Equal(t, renju.ForbiddenBlock, game.Unstoppable())
	assert.True(t, game.Judge(choose(game)).Legal())
}

func replay(t *testing.T, list string) *renju.Game {
	t.Helper()
	moves, err := renju.ParseMoves(list)
	require.NoError(t, err)
	game, err := renju.Replay(renju.Options{}, moves)
	require.NoError(t, err)
	return &game
}

func TestProtocol(t *testing.T) {
	for commands, want := range map[string]string{
		"START 15|INFO rule 4||BEGIN|RESTART|BEGIN|END|BEGIN":           "OK|7,7|OK|7,7|",
		"START 20|TAKEBACK 7,7":                                         "ERROR the board must be 15x15|UNKNOWN TAKEBACK|",
		"START 15|INFO rule 8|BEGIN":                                    "OK|ERROR the rule must be 0, 1 or 4|",
		"START 15|BOARD|0,0,2|9,9,1|1,0,2|9,1,1|2,0,2|1,9,1|3,0,2|DONE": "OK|4,0|",
	} {
		var answers strings.Builder
		serve(strings.NewReader(strings.ReplaceAll(commands, "|", "\r\n")), &answers)
		assert.Equal(t, want, strings.ReplaceAll(answers.String(), "\n", "|"))
	}
}

type gameCheck func(match.Game)

func (gameCheck) Remark(string) {}

func (check gameCheck) Finished(game match.Game, _ match.Tally) error {
	check(game)
	return nil
}

func TestItBeatsAnAimlessEngineUnderEveryRuleSet(t *testing.T) {
	for _, rules := range renju.AllRules() {
		m := match.Match{
			Commands: [2][]string{{os.Args[0], botFlag}, scripted.Command()},
			Options:  renju.Options{Rules: rules}, Times: match.Times{Turn: time.Minute}, Games: 2, Concurrency: 1,
		}
		tally, err := m.Run(t.Context(), gameCheck(func(game match.Game) { assert.Nil(t, game.Forfeit) }))
		require.NoError(t, err)
		assert.Equal(t, match.Score{Wins: 2}, tally.Score, rules)
	}
}
