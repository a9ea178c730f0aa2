package record_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// An entry is what one call of Next gave.
type entry struct {
	game record.Game
	err  *record.Error
}

func readAll(tb testing.TB, input io.Reader, format record.Format) []entry {
	tb.Helper()
	return readFrom(tb, record.NewReader(input, format))
}

func readFrom(tb testing.TB, reader *record.Reader) (entries []entry) {
	tb.Helper()
	for {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return entries
		}
		e := entry{game: game}
		if err != nil {
			require.ErrorAs(tb, err, &e.err)
		}
		entries = append(entries, e)
	}
}

func readOne(tb testing.TB, text string) record.Game {
	tb.Helper()
	entries := readAll(tb, strings.NewReader(text), record.Auto)
	require.Len(tb, entries, 1, "%q", text)
	require.Nil(tb, entries[0].err, "%q", text)
	return entries[0].game
}

func points(game record.Game) (list []renju.Point) {
	for _, move := range game.Moves {
		list = append(list, move.Point)
	}
	return list
}

// String gives "!line cause" for an error. For a game it gives the moves, and then
// whatever else differs from an ordinary game.
func (e entry) String() string {
	if e.err != nil {
		return fmt.Sprintf("!%d %v", e.err.Line, e.err.Err)
	}
	var words []string
	add := func(when bool, format string, values ...any) {
		if when {
			words = append(words, fmt.Sprintf(format, values...))
		}
	}
	g := e.game
	for _, move := range g.Moves {
		add(true, "%s%v", [...]string{"", "B:", "W:"}[move.Color], move.Point)
	}
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range g.Setup.Stones(c).All() {
			add(true, "%v@%v", c, p)
		}
	}
	add(g.ToMove != renju.Black, "first=%v", g.ToMove)
	add(g.ID != "", "#%s", g.ID)
	add(g.Black+g.White != "", "(%s|%s)", g.Black, g.White)
	add(g.Rules != renju.Renju, "%v", g.Rules)
	add(g.Result != renju.Ongoing, "%v", g.Result)
	for _, w := range g.Warnings {
		add(true, "%v@%d", w.Code, w.Line)
	}
	return strings.Join(words, " ")
}

func describe(entries []entry) (lines []string) {
	for _, e := range entries {
		lines = append(lines, e.String())
	}
	return lines
}

func describeAll(tb testing.TB, text string) []string {
	tb.Helper()
	return describe(readAll(tb, strings.NewReader(text), record.Auto))
}

// trickle is a file that can seek, and gives one byte at a time.
type trickle struct{ *strings.Reader }

func (r trickle) Read(p []byte) (int, error) { return iotest.OneByteReader(r.Reader).Read(p) }

// expect checks the entries of a file. For an error, want has the line and a part of the cause.
func expect(t *testing.T, text string, want ...string) {
	t.Helper()
	got := describeAll(t, text)
	if len(text) < 1<<16 {
		assert.Equal(t, got, describe(readAll(t, trickle{strings.NewReader(text)}, record.Auto)), "read byte by byte")
	}
	assertEntries(t, want, got, text)
}

func assertEntries(t *testing.T, want, got []string, text string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		line, cause, _ := strings.Cut(want[i], " ")
		if strings.HasPrefix(line, "!") && strings.HasPrefix(got[i], line+" ") && strings.Contains(got[i], cause) {
			got[i] = want[i]
		}
	}
	assert.Equal(t, want, got, "%.300q", text)
}

// An example is a file, and what it holds; see [expect].
type example struct {
	name, text string
	want       []string
}

func is(entries ...string) []string { return entries }

func runExamples(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) { expect(t, e.text, e.want...) })
	}
}
