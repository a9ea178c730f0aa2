package renju_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

func stones(tb testing.TB, black, white string) (b renju.Board) {
	tb.Helper()
	for c, text := range map[renju.Color]string{renju.Black: black, renju.White: white} {
		for _, p := range moves(tb, text) {
			b = b.With(c, p)
		}
	}
	return b
}

// draw writes each row of a board with the function, in the given three symbols.
func draw(b renju.Board, symbols string, row func(y int, points string) string) (text string) {
	for y, points := range slices.Collect(slices.Chunk([]rune(b.String()), renju.Size)) {
		for x, symbol := range points {
			points[x] = []rune(symbols)[strings.IndexRune(".xo", symbol)]
		}
		text += row(y, string(points))
	}
	return text
}

func TestBoardsAsPeopleDrawThem(t *testing.T) {
	layouts := []func(y int, points string) string{
		func(_ int, points string) string { return points },
		func(_ int, points string) string { return points + "\r" },
		func(_ int, points string) string {
			return "\n " + strings.Join(strings.Split(points, ""), " ") + "\r\n"
		},
		func(y int, points string) string { return fmt.Sprintf("%2d %s\n", 15-y, points) },
		func(y int, points string) string { return fmt.Sprintf("%02d %s %02[1]d\n", 15-y, points) },
		func(y int, points string) string { return fmt.Sprintf("%s %d\n", points, 15-y) },
		func(y int, points string) string { return fmt.Sprintf("%d\t%s\n", y, points) },
	}
	r := sample.Seeded(4)
	for range 100 {
		want := sample.Dense(r, renju.Black)
		for _, symbols := range []string{".xo", "-XO", "+●○", "012", "_1O"} {
			for _, layout := range layouts {
				text := draw(want, symbols, layout)
				for _, text := range []string{text, "\uFEFFA B C D E F G H I J K L M N O\n" + text} {
					got, err := renju.ParseBoard(text)
					require.NoError(t, err, text)
					require.Equal(t, want.String(), got.String(), text)
				}
			}
		}
	}
}

func TestBoardsInBoxDrawingCharacters(t *testing.T) {
	want := renju.Board{}.With(renju.Black, renju.MustParsePoint("b14")).With(renju.White, renju.MustParsePoint("o14"))
	row := func(left, inner, right string) string { return left + strings.Repeat(inner, 13) + right + "\n" }
	grid := row("┌", "┬", "┐") + "├●" + strings.Repeat("┼", 12) + "○\n" + strings.Repeat(row("├", "╋", "┤"), 12) + row("└", "┴", "┘")
	for _, text := range []string{
		grid + "　ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯ",
		strings.NewReplacer("┼", "─┼─", "\n", "\n│ │ │\n").Replace(grid),
		row("╔═", "═", "═╗") + "║" + strings.ReplaceAll(grid, "\n", "║\n║") + "\n" + row("╚═", "═", "═╝"),
	} {
		got, err := renju.ParseBoard(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestBoardsThatWouldBeMisread(t *testing.T) {
	b := stones(t, "h8", "a1")
	labelled := draw(b, ".xo", func(y int, points string) string { return fmt.Sprintln(15-y, points) })
	for text, want := range map[string]string{
		"":                    "0 rows",
		b.String()[1:]:        "224 points",
		"abcdefghjklmnop\n":   "skip i",
		labelled + "0 ......": "16 rows",
		strings.Replace(labelled, "12 ..", "12 ", 1):                                      "row 12 (line 4 from the top) must have its label and 15 points",
		draw(b, ".xo", func(y int, p string) string { return fmt.Sprintln(y+1, p) }):      "put row 15 first",
		draw(b, "012", func(_ int, p string) string { return fmt.Sprintln("0", p) }):      "16 points",
		draw(b, ".xo", func(_ int, p string) string { return fmt.Sprintln(p[:14], "?") }): `has '?'`,
	} {
		_, err := renju.ParseBoard(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheFastReaderTakesOnlyItsOwnSymbols(t *testing.T) {
	text := []byte(renju.Board{}.String())
	for i := range text {
		for symbol := range 256 {
			text[i] = byte(symbol)
			got, err := renju.ParseBoard(string(text))
			at := strings.IndexByte(".-_+0xX11oO22", byte(symbol))
			if (err == nil) != (at >= 0) {
				require.Fail(t, "wrongly read or refused", "%q at %d: %v", symbol, i, err)
			}
			if err == nil {
				require.Equal(t, renju.Board{}.With(renju.Color((at-1)/4), renju.PointXY(i%15, i/15)), got)
			}
		}
		text[i] = '.'
	}
}

func TestPlacesOffTheBoardAreHarmless(t *testing.T) {
	b := stones(t, "a1 a2 a3 a4 b1 c1 d1", "o15")
	for i := range 256 {
		if p := renju.Point(i); !p.OnBoard() {
			assert.Equal(t, b, b.With(renju.Black, p))
			assert.Equal(t, renju.OffBoard, b.Foul(renju.Black, p))
			assert.False(t, b.Wins(renju.Black, p))
			assert.Zero(t, b.Explain(renju.Black, p))
		}
	}
	assert.Equal(t, renju.Occupied, b.Foul(renju.White, renju.MustParsePoint("a1")))
	assert.Zero(t, b.WinningPoints(renju.NoColor))
	assert.Zero(t, b.Shapes(renju.NoColor))
	assert.Equal(t, 225-8, b.Stones(renju.NoColor).Len())
}

// checkProofs checks each proof below the shapes of a move just played on b, and
// returns how many there are and how deep they go.
func checkProofs(t *testing.T, b renju.Board, shapes *renju.Shapes) (count, depth int) {
	t.Helper()
	for _, three := range slices.Concat(shapes.Threes, shapes.FalseThrees) {
		for _, blocked := range three.Blocked {
			require.NotNil(t, blocked.Proof)
			settling := map[renju.Foul]int{
				renju.NoFoul: 2 * len(blocked.Proof.Fives), renju.Overline: 2 * len(blocked.Proof.Overlines),
				renju.DoubleFour: len(blocked.Proof.Fours), renju.DoubleThree: len(blocked.Proof.Threes),
			}
			require.GreaterOrEqual(t, settling[blocked.Foul], 2)
			require.Equal(t, b.Explain(renju.Black, blocked.Point).Fours, blocked.Proof.Fours)
			n, below := checkProofs(t, b.With(renju.Black, blocked.Point), blocked.Proof)
			count, depth = count+1+n, max(depth, below+1)
		}
	}
	return count, depth
}

func TestProofsSettleEveryBlockedPoint(t *testing.T) {
	deepest := 0
	for _, v := range slices.Concat(sample.Vectors(t, "deep"), sample.Vectors(t, "examples")) {
		if b, c, p := v.Position(t); c == renju.Black {
			shapes := b.Prove(c, p)
			require.Equal(t, describe(b.Explain(c, p)), describe(shapes))
			_, depth := checkProofs(t, b.With(c, p), &shapes)
			deepest = max(deepest, depth)
		}
	}
	assert.GreaterOrEqual(t, deepest, 3)
}
