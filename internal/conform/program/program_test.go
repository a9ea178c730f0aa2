package program

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/need"
)

const longTimeout, shortTimeout = 30 * time.Second, time.Second

func child(t *testing.T, way string, timeout time.Duration) *Program {
	t.Helper()
	protocol := Line
	if strings.HasPrefix(way, "engine") {
		protocol = Gomocup
	}
	p := New([]string{os.Args[0], childFlag, way}, protocol, timeout)
	t.Cleanup(p.Stop)
	return p
}

// boards returns n boards with one black stone each, and a white one too on those that are named.
func boards(n int, withWhite ...int) []renju.Board {
	all := make([]renju.Board, n)
	for i := range all {
		all[i] = all[i].With(renju.Black, renju.PointXY(i%15, i/15%14))
	}
	for _, i := range withWhite {
		all[i] = all[i].With(renju.White, renju.PointXY(0, 14))
	}
	return all
}

func assertAnswers(t *testing.T, p *Program, asked []renju.Board) {
	t.Helper()
	answers, err := p.Ask(t.Context(), asked)
	require.NoError(t, err)
	require.Len(t, answers, len(asked))
	for i, b := range asked {
		require.Equal(t, marksOf(b.String()), answers[i])
	}
}

func TestProgramsThatAnswer(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"plain", "crlf", "cr", "unflushed", "slow to start", "stays"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			p := child(t, way, longTimeout)
			assertAnswers(t, p, boards(400))
			assertAnswers(t, p, boards(1))
			assert.NoError(t, p.Finish(t.Context()))
		})
	}
}

func TestEnginesThatAnswer(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"engine", "engine that adds up", "engine of Yixin's", "engine, strict", "engine of Yixin's, strict"} {
		p := child(t, way, longTimeout)
		assertAnswers(t, p, append(boards(3, 0, 1, 2), renju.Board{}))
		assert.NoError(t, p.Finish(t.Context()))
	}
}

func TestBreakdowns(t *testing.T) {
	need.Time(t)
	t.Parallel()
	const noBoard = -1
	asked := boards(20, 12)
	for _, c := range []struct {
		way    string
		kind   engine.Kind
		detail string
		board  int
	}{
		{"crash", engine.Crash, "exit status 3", 12},
		{"crash unflushed", engine.Crash, "exit status 3", 12},
		{"tires", engine.Crash, "answers this board after a restart", 5},
		{"fails at the end", engine.Crash, "at the end of its input", noBoard},
		{"hang", engine.Hang, "no answer within 1s", 12},
		{"deaf", engine.Hang, "no answer within 1s", 0},
		{"endless errors", engine.Hang, "no answer within 1s", 0},
		{"silent", engine.Silence, "exited with status 0", 0},
		{"parent that exits", engine.Silence, "exited with status 0", 0},
		{"short", engine.Malformed, "a line of 224 bytes", 12},
		{"echo", engine.Malformed, `"x" as character 1`, 0},
		{"endless line", engine.Malformed, "bytes", 0},
		{"skips", engine.Silence, "gave no answer", 12},
		{"skips unflushed", engine.Silence, "gave no answer", 12},
		{"twice", engine.Malformed, "more than one answer", 0},
		{"repeats", engine.Malformed, "more than one answer", 12},
		{"repeats unflushed", engine.Malformed, "more than one answer", 12},
		{"answers the end", engine.Malformed, "more answers", noBoard},
		{"engine without the extension", engine.Malformed, `"UNKNOWN YXBOARD"`, noBoard},
		{"engine of gomoku", engine.Malformed, `"ERROR invalid rule 4"`, noBoard},
		{"engine that chatters", engine.Hang, "no answer to", noBoard},
	} {
		t.Run(c.way, func(t *testing.T) {
			t.Parallel()
			p := child(t, c.way, map[bool]time.Duration{false: longTimeout, true: shortTimeout}[c.kind == engine.Hang])
			answers, err := p.Ask(t.Context(), asked)
			var breakdown *Breakdown
			require.ErrorAs(t, errors.Join(err, p.Finish(t.Context())), &breakdown)
			for i, answer := range answers {
				assert.True(t, breakdown.OutOfStep || answer == marksOf(asked[i].String()), "answer %d is to another board", i)
			}
			assert.Equal(t, c.kind, breakdown.Kind)
			assert.Contains(t, breakdown.Detail, c.detail)
			if c.board == noBoard {
				assert.Nil(t, breakdown.Board)
			} else {
				assert.Equal(t, &asked[c.board], breakdown.Board)
			}
			if c.detail == "exit status 3" {
				assert.Equal(t, []string{`oh no\x1b[2J\x00\xff`}, breakdown.Stderr)
			}
			assert.Less(t, len(breakdown.Detail+strings.Join(breakdown.Stdout, "")+strings.Join(breakdown.Stderr, "")), 2000)
		})
	}
}

func TestACommandThatCannotStartIsNoBreakdown(t *testing.T) {
	t.Parallel()
	_, err := New([]string{"./no such program"}, Line, longTimeout).Ask(t.Context(), boards(1))
	require.ErrorContains(t, err, "cannot start")
	assert.NotErrorAs(t, err, new(*Breakdown))
}

func TestCancellingEndsTheWait(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	_, err := child(t, "deaf", time.Hour).Ask(ctx, boards(1000))
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestGameHosts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		way, command string
		kind         engine.Kind
		detail       string
	}{
		{"host that crashes", "play -1,7", engine.Crash, "exit status 3"},
		{"host that hangs", "play -1,7", engine.Hang, "flush"},
		{"host that chatters", "play -1,7", engine.Malformed, `"what?"`},
		{"host with few marks", "forbidden", engine.Malformed, "3 bytes"},
	} {
		t.Run(c.way, func(t *testing.T) {
			t.Parallel()
			host := NewGameHost([]string{os.Args[0], childFlag, c.way}, longTimeout)
			defer host.Stop()
			answers := func() {
				for command, want := range map[string]string{"new": OK, "play 7,7": Illegal} {
					word, err := host.Tell(t.Context(), command)
					require.NoError(t, err)
					assert.Equal(t, want, word)
				}
			}
			answers()
			if c.kind == engine.Hang {
				host.timeout = shortTimeout
			}
			_, err := host.Tell(t.Context(), c.command)
			var breakdown *Breakdown
			require.ErrorAs(t, err, &breakdown)
			assert.Equal(t, c.kind, breakdown.Kind)
			assert.Contains(t, breakdown.Detail, c.detail)

			host.timeout = longTimeout
			answers() // from a new process
		})
	}
}
