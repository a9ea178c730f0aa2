package match_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/scripted"
)

func TestEndsOnTheBoard(t *testing.T) {
	t.Parallel()
	const six, apart = "plays=c8 d8 e8 g8 h8 f8", "plays=a1 c1 e1 g1 i1 k1 m1"
	for name, c := range map[string]struct {
		black, white string
		options      renju.Options
		status       renju.Status
		end          string
		plies        int
	}{
		"Black's five":         {winner, apart, renju.Options{}, renju.BlackWins, "five", 9},
		"White's five":         {apart, winner, renju.Options{}, renju.WhiteWins, "five", 10},
		"White's overline":     {apart, six, renju.Options{}, renju.WhiteWins, "overline", 12},
		"Black's overline":     {six, apart, renju.Options{}, renju.WhiteWins, "forbidden_move", 11},
		"freestyle overline":   {six, apart, renju.Options{Rules: renju.Freestyle}, renju.BlackWins, "overline", 11},
		"standard overline":    {six, apart, renju.Options{Rules: renju.Standard, DrawAfter: 12}, renju.Draw, "move_limit", 12},
		"double three":         {"plays=f8 g8 h6 h7 h8", apart, renju.Options{}, renju.WhiteWins, "forbidden_move", 9},
		"double four":          {"plays=e8 f8 g8 h5 h6 h7 h8", apart, renju.Options{}, renju.WhiteWins, "forbidden_move", 13},
		"five on the last ply": {winner, apart, renju.Options{DrawAfter: 9}, renju.BlackWins, "five", 9},
		"full board":           {stripes(0), stripes(1), renju.Options{Rules: renju.Standard}, renju.Draw, "full_board", 225},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := between(script{c.black}, script{c.white})
			m.Options = c.options
			game := play(t, m).games[0]
			assert.Equal(t, c.status, game.Status)
			assert.Equal(t, c.end, game.End)
			assert.Len(t, game.Moves, c.plies)
			assert.Nil(t, game.Forfeit)
		})
	}
}

// stripes is the script of one side's half of a full board with no row longer than two.
func stripes(side int) string {
	var points []renju.Point
	for i := range renju.Size * renju.Size {
		if x, y := i%renju.Size, i/renju.Size; (x/2+y)%2 == side {
			points = append(points, renju.PointXY(x, y))
		}
	}
	return "plays=" + strings.Trim(fmt.Sprint(points), "[]")
}

func TestAForfeitLosesOneGameAndTheNextHasAFreshProcess(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ action, end, detail string }{
		"crash":          {"crash", match.Crash, "crashed (exit status 3) and gave no answer to TURN 0,14"},
		"exit":           {"exit", match.Crash, "exited with status 0"},
		"closed output":  {"close", match.Crash, "closed its output"},
		"error":          {"say ERROR no memory", match.Crash, `said "ERROR no memory"`},
		"unknown":        {"say UNKNOWN", match.Crash, `said "UNKNOWN"`},
		"own point":      {"say 3,7", match.IllegalMove, "played 3,7 (d8), which is occupied"},
		"other's point":  {"say 0,14", match.IllegalMove, "played 0,14 (a1), which is occupied"},
		"past the edge":  {"say 15,0", match.IllegalMove, "played 15,0, which is off the board"},
		"negative":       {"say -1,-1", match.IllegalMove, "off the board"},
		"wraps in bytes": {"say 263,7", match.IllegalMove, "off the board"},
		"overflows":      {"say 18446744073709551623,7", match.IllegalMove, "off the board"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			log := scripted.NewLog(t)
			m := between(script{winner, log.Script(), once(t), "move 2=say MESSAGE well", "move 2=mutter oh\x1b[2J", "move 2=" + c.action, "move 2=skip"}, nil)
			m.Games = 2
			w := play(t, m)
			lost := w.games[0]
			assert.Equal(t, renju.WhiteWins, lost.Status)
			assert.Equal(t, c.end, lost.End)
			assert.Equal(t, moves(t, "d8 a1"), lost.Moves)
			require.NotNil(t, lost.Forfeit)
			assert.Contains(t, lost.Forfeit.Detail, c.detail)
			assert.Contains(t, lost.Forfeit.Stdout, "MESSAGE well")
			assert.Equal(t, []string{`oh\x1b[2J`}, lost.Forfeit.Stderr)
			assert.Equal(t, match.Score{Wins: 1, Losses: 1}, w.score)
			assert.Equal(t, 2, log.Launches())
		})
	}
}

func TestWhiteForfeitsToo(t *testing.T) {
	t.Parallel()
	game := play(t, between(nil, script{"move 1=crash"})).games[0]
	assert.Equal(t, renju.BlackWins, game.Status)
	assert.Equal(t, 2, game.Forfeit.Engine)
}

// Here neither engine ever moves, so a short clock cannot catch the wrong one.
func TestLossesOnTime(t *testing.T) {
	t.Parallel()
	short := match.Times{Turn: 20 * time.Millisecond, Tolerance: 30 * time.Millisecond}
	for name, c := range map[string]struct {
		cue    string
		times  match.Times
		detail string
	}{
		"hang":          {"move 1=sleep 10m", short, "gave no answer to BEGIN within 50ms"},
		"endless lines": {"move 1=flood MESSAGE thinking\n", short, "within 50ms"},
		"endless line":  {"move 1=flood 7,7 ", short, "within 50ms"},
		"suggestions":   {"move 1=flood SUGGEST 7,7\n", short, "within 50ms"},
		"match clock":   {"move 1=sleep 10m", match.Times{Turn: time.Hour, Match: 300 * time.Millisecond}, ""},
		"slow start":    {"START 15=sleep 20ms", match.Times{Turn: time.Hour, Match: time.Millisecond}, "to start, and has 1ms for a game"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := between(script{c.cue}, script{c.cue})
			m.Times = c.times
			game := play(t, m).games[0]
			assert.Equal(t, match.Time, game.End)
			assert.Empty(t, game.Moves)
			assert.Contains(t, game.Forfeit.Detail, c.detail)
			assert.NotEqual(t, game.Forfeit.Engine, game.Winner())
			assert.Less(t, len(strings.Join(game.Forfeit.Stdout, "")), 1000)
		})
	}
}

func TestTheTurnClockLeavesOutTheStart(t *testing.T) {
	t.Parallel()
	m := between(script{"START 15=sleep 200ms", "move 1=sleep 10m"}, nil)
	m.Times = match.Times{Turn: 10 * time.Millisecond}
	assert.Equal(t, "gave no answer to BEGIN within 10ms", play(t, m).games[0].Forfeit.Detail)
}
