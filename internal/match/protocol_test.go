package match_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/scripted"
)

const (
	terms     = "INFO timeout_turn 60000|INFO timeout_match 0|INFO max_memory 0|INFO rule 4|"
	unlimited = "INFO time_left 2147483647|"
)

func TestWhatEnginesAreToldFromTheEmptyBoard(t *testing.T) {
	t.Parallel()
	black, white := scripted.NewLog(t), scripted.NewLog(t)
	m := between(script{black.Script(), "plays=b15"}, script{white.Script(), "plays=h7"})
	m.Options.DrawAfter = 3
	play(t, m)
	assert.Equal(t, "START 15|"+terms+unlimited+"BEGIN|"+unlimited+"TURN 7,8|END", strings.Join(black.Lines(""), "|"))
	assert.Equal(t, "START 15|"+terms+unlimited+"TURN 1,0|END", strings.Join(white.Lines(""), "|"))
}

func TestAfterAnOpeningEachEngineIsShownTheBoard(t *testing.T) {
	t.Parallel()
	black, white := scripted.NewLog(t), scripted.NewLog(t)
	m := between(script{black.Script()}, script{white.Script()})
	m.Openings, m.Options.DrawAfter = []match.Opening{moves(t, "j8 i9 h8")}, 6
	play(t, m)
	assert.Equal(t, "START 15|"+terms+unlimited+"BOARD|9,7,2|8,6,1|7,7,2|DONE|"+unlimited+"TURN 1,14|END", strings.Join(white.Lines(""), "|"))
	assert.Equal(t, "START 15|"+terms+unlimited+"BOARD|9,7,1|8,6,2|7,7,1|0,14,2|DONE|END", strings.Join(black.Lines(""), "|"))
}

func TestRuleNumbers(t *testing.T) {
	t.Parallel()
	for rules, number := range map[renju.Rules]string{renju.Renju: "4", renju.RenjuPlain: "4", renju.Standard: "1", renju.Freestyle: "0"} {
		log := scripted.NewLog(t)
		m := between(script{log.Script()}, nil)
		m.Options = renju.Options{Rules: rules, DrawAfter: 1}
		play(t, m)
		assert.Equal(t, []string{"INFO rule " + number}, log.Lines("INFO rule"))
	}
}

func TestTheMatchClockRunsFromTheLaunch(t *testing.T) {
	t.Parallel()
	log := scripted.NewLog(t)
	m := between(script{log.Script(), "launch=sleep 30ms", "move 1=sleep 30ms"}, nil)
	m.Times.Match, m.Options.DrawAfter = 10*time.Minute, 3
	play(t, m)
	assert.Equal(t, []string{"INFO timeout_match 600000"}, log.Lines("INFO timeout_match"))
	require.Len(t, log.Lines("INFO time_left"), 2)
	before := 600000
	for _, line := range log.Lines("INFO time_left") {
		left, err := strconv.Atoi(strings.TrimPrefix(line, "INFO time_left "))
		require.NoError(t, err)
		assert.Less(t, left, before)
		before = left
	}
}

func TestDialects(t *testing.T) {
	t.Parallel()
	for name, habits := range map[string]script{
		"CRLF":              {"eol=\r\n"},
		"CR":                {"eol=\r"},
		"blank lines":       {"eol= \n\n"},
		"banner":            {"launch=say Bot 1.0, 2 threads"},
		"byte-order mark":   {"START 15=say \uFEFFok", "START 15=skip"},
		"chatter":           {"move 1=say MESSAGE 7,7", "move 1=say DEBUG ERROR", "move 1=say 1,000 nodes", "move 1=say OK", "move 1=say \xff"},
		"clock garbled":     {"move 2=say ERROR Unknown command: TIME_LEFT", "move 2=say ERROR Unknown command: 2147483647"},
		"deaf at first":     {"deaf=4ms"},
		"huge line":         {"move 2=ramble"},
		"spaced move":       {"move 5=say  7 , 07 ", "move 5=skip"},
		"text after a move": {"move 5=say 7,7 ; depth 3", "move 5=skip"},
		"no such memory":    {"INFO max_memory 0=say ERROR unknown key max_memory"},
		"suggestion":        {"move 2=say SUGGEST 4,7", "move 2=expect PLAY 4,7"},
		"second thoughts":   {"move 2=say SUGGEST 0,0", "move 2=expect PLAY 0,0"},
		"ignores END":       {"END=sleep 10m"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := play(t, between(append(habits, winner), nil)).games[0]
			assert.Equal(t, moves(t, "d8 a1 e8 b1 f8 c1 g8 d1 h8"), game.Moves)
			assert.Equal(t, "five", game.End)
		})
	}
}

func TestAnEngineThatCannotRestartIsLaunchedForEachGame(t *testing.T) {
	t.Parallel()
	for name, habits := range map[string]script{
		"unknown": {"RESTART=say UNKNOWN", "RESTART=skip"},
		"error":   {"RESTART=say ERROR", "RESTART=skip"},
		"silent":  {"RESTART=skip"},
		"crash":   {"RESTART=crash"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			log := scripted.NewLog(t)
			m := between(append(habits, winner, log.Script()), nil)
			m.Games = 3
			assert.Equal(t, match.Score{Wins: 3}, play(t, m).score)
			assert.Equal(t, 3, log.Launches())
			assert.Len(t, log.Lines("RESTART"), 1)
		})
	}
}

func TestAnEngineThatRestartsIsToldTheTermsAgain(t *testing.T) {
	t.Parallel()
	log := scripted.NewLog(t)
	m := between(script{winner, log.Script()}, nil)
	m.Games = 2
	play(t, m)
	assert.Contains(t, strings.Join(log.Lines(""), "|"), "RESTART|"+terms)
}

func TestAnEngineInYixinsDialectIsToldItsOwnNumber(t *testing.T) {
	t.Parallel()
	for _, complaint := range []string{"say", "hold"} {
		yixin := script{winner, "INFO rule 4=" + complaint + " ERROR invalid rule", "YXSHOWFORBID=say FORBID 0707.", "YXSHOWFORBID=skip"}
		m := between(nil, yixin)
		m.Games, m.Concurrency = 4, 2
		w := play(t, m)
		assert.Equal(t, match.Score{Losses: 4}, w.score)
		require.Len(t, w.remarks, 2, "the other is of a repeat")
		assert.Contains(t, w.remarks[0], "engine 2 refuses INFO rule 4")
	}
}

func TestAnUnfitEngineStopsTheMatch(t *testing.T) {
	t.Parallel()
	const no, refusal = "INFO rule 4=say ERROR no renju", `engine 2 refuses the rules (renju, INFO rule 4): it said "ERROR no renju"`
	for name, c := range map[string]struct {
		habits script
		rules  renju.Rules
		want   string
	}{
		"dies at once":      {script{"launch=crash"}, renju.Renju, "engine 2 cannot be started: it crashed (exit status 3)"},
		"board":             {script{"START 15=say ERROR only 20", "START 15=skip"}, renju.Renju, `engine 2 refuses the 15×15 board: it said "ERROR only 20"`},
		"rule":              {script{no}, renju.Renju, refusal},
		"rule, later":       {script{"INFO rule 4=hold ERROR no renju", "move 1=skip"}, renju.Renju, refusal},
		"rule, and exits":   {script{no, "INFO rule 4=exit"}, renju.Renju, refusal},
		"both numbers":      {script{no, "INFO rule 2=say ERROR", "YXSHOWFORBID=say FORBID 0707."}, renju.Renju, refusal},
		"sees no ban":       {script{no, "YXSHOWFORBID=say FORBID ."}, renju.Renju, refusal},
		"silent about bans": {script{no, "YXSHOWFORBID=skip"}, renju.Renju, refusal},
		"standard":          {script{"INFO rule 1=say ERROR"}, renju.Standard, "refuses the rules (standard, INFO rule 1)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := between(nil, c.habits)
			m.Options.Rules, m.Games, m.Concurrency = c.rules, 4, 2
			score, err := m.Run(t.Context(), &witness{})
			var unfit *match.Unfit
			require.ErrorAs(t, err, &unfit)
			assert.Contains(t, unfit.Error(), c.want)
			assert.Zero(t, score)
		})
	}
}

func TestAMissingProgramIsUnfit(t *testing.T) {
	t.Parallel()
	m := between(nil, nil)
	m.Commands[0] = []string{"./no-such-engine"}
	_, err := m.Run(t.Context(), &witness{})
	assert.ErrorContains(t, err, "engine 1 cannot be started")
}

func TestAnEngineThatHasStartedBeforeOnlyForfeitsByFailingTo(t *testing.T) {
	t.Parallel()
	m := between(script{"move 1=crash"}, nil)
	m.Games = 2
	w := witness{then: func() error {
		m.Commands[0] = scripted.Command("launch=crash")
		return nil
	}}
	score, err := m.Run(t.Context(), &w)
	require.NoError(t, err)
	assert.Equal(t, match.Score{Losses: 2}, score.Score)
	assert.Contains(t, w.games[1].Forfeit.Detail, "no answer to START 15")
}
