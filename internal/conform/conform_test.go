package conform_test

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
)

// quick is the start of the default run, or all of it if RENJUD_SLOW is set.
var quick = func() conform.Options {
	options := conform.Options{Protocol: program.Line, Count: 60, Seed: 1}
	if os.Getenv("RENJUD_SLOW") != "" {
		options.Count = 1500
	}
	return options
}()

func run(t *testing.T, b bugs, options conform.Options) *conform.Report {
	t.Helper()
	report, err := conform.Run(t.Context(), &planted{bugs: b}, options)
	require.NoError(t, err)
	return report
}

func titles(report *conform.Report) (all []string) {
	for _, f := range report.Findings {
		all = append(all, f.Title)
	}
	return all
}

func eachMark(change func(board string, i int, mark byte) byte) func(string, []byte) {
	return func(board string, marks []byte) {
		for i, mark := range marks {
			marks[i] = change(board, i, mark)
		}
	}
}

func moved(from func(i int) int) func(string, []byte) {
	return func(_ string, marks []byte) {
		right := slices.Clone(marks)
		for i := range marks {
			marks[i] = right[from(i)]
		}
	}
}

func replacing(pairs ...string) func(string, []byte) {
	replacer := strings.NewReplacer(pairs...)
	return func(_ string, marks []byte) { copy(marks, replacer.Replace(string(marks))) }
}

func TestACorrectRefereePasses(t *testing.T) {
	t.Parallel()
	report := run(t, bugs{}, conform.Options{Count: 1500, Seed: 1})
	assert.True(t, report.Passed)
	assert.Empty(t, report.Findings)
	assert.Greater(t, report.Boards, 3500)
	assert.Zero(t, report.Skipped)
}

func TestEachMistakeIsNamedAndShrunk(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		bugs   bugs
		title  string
		stones int // at most
	}{
		{bugs{oneFourALine: true}, "counts one four a line", 4},
		{bugs{openFourTwice: true}, "counts an open four as two fours", 3},
		{bugs{fourMayBeOverline: true}, "counts a four that can only become an overline", 6},
		{bugs{openMayBeOverline: true}, "takes a four for open though one end would make an overline", 5},
		{bugs{noSplitThrees: true}, "misses split threes", 4},
		{bugs{noSplitThreesInColumns: true}, "misses split threes, on columns", 4},
		{bugs{overlineBeforeFive: true}, "forbids a five that comes with an overline", 9},
		{bugs{exactlySix: true}, "misses overlines of seven or more", 6},
		{bugs{exactlyTwoThrees: true}, "allows three or more threes", 6},
		{bugs{fourExcuses: true}, "lets a four excuse a double three", 7},
		{bugs{winExtends: true}, "lets a winning stone extend a three", 7},
		{bugs{cleanWinExtends: true}, "lets a winning stone extend a three, unless its other lines are a foul", 7},
		{bugs{firstExtensionOnly: true}, "tries only one of a three's two extensions", 6},
		{bugs{foursExtend: true}, "lets a double four extend a three", 6},
		{bugs{liftsFirstStone: true}, "judges extensions without the move on the board", 7},
		{bugs{whiteIsEmpty: true}, "takes white stones for empty points", 5},
		{bugs{edgeIsEmpty: true}, "takes the space beyond the edge for empty points", 4},
		{bugs{flatArray: true}, "wraps lines round the edge into the next row", 4},
		{bugs{shortWindow: true}, "looks only four points along a line", 5},
		{bugs{noLastRow: true}, "stops reading lines short of row 1", 4},
		{bugs{noRising: true}, "does not look along rising diagonals", 4},
		{bugs{maxLevels: 1}, "never asks whether a three's extension is forbidden, so counts false threes", 6},
		{bugs{maxLevels: 2}, "stops the recursion after two levels, and takes deeper extensions as allowed", 7},
		{bugs{maxLevels: 2, deepIsFoul: true}, "stops the recursion after two levels, and takes deeper extensions as blocked", 6},
		{bugs{maxLevels: 6}, "stops the recursion after six levels, and takes deeper extensions as allowed", 24},
		{bugs{maxLevels: 6, deepIsFoul: true}, "stops the recursion after six levels, and takes deeper extensions as blocked", 24},
		{bugs{rewrite: moved(func(i int) int { return i%15*15 + i/15 })}, "gives its answer transposed, with rows for columns", 4},
		{bugs{rewrite: moved(func(i int) int { return (14-i/15)*15 + i%15 })}, "gives its answer flipped top to bottom", 4},
		{bugs{rewrite: replacing("3", "4", "4", "3")}, "forbids the right point for a reason that is not true of it", 4},
		{bugs{rewrite: eachMark(func(board string, i int, mark byte) byte {
			if board[i] == 'o' {
				return 'F'
			}
			return mark
		})}, "marks points that hold a stone", 1},
	} {
		t.Run(c.title, func(t *testing.T) {
			t.Parallel()
			report := run(t, c.bugs, quick)
			assert.False(t, report.Passed)
			require.Equal(t, []string{c.title}, titles(report))
			assert.True(t, report.Findings[0].Diagnosed)
			example := report.Findings[0].Examples[0]
			assert.LessOrEqual(t, example.Stones, c.stones)
			assertReproduces(t, c.bugs, example)
		})
	}
}

func assertReproduces(t *testing.T, b bugs, example *conform.Example) {
	t.Helper()
	x, y := example.Point.XY()
	assert.Equal(t, (&planted{bugs: b}).answer(example.Board), example.Got)
	assert.NotEqual(t, example.Expected[y*15+x], example.Got[y*15+x])
	if board, cell := literal.Parse(example.Board, "renju"), (literal.Cell{X: x, Y: y}); board.At(cell) == literal.Empty {
		assert.Equal(t, board.Foul(literal.Black, cell) != "", example.Expected[y*15+x] != '.')
	}
	assert.NotEmpty(t, example.Explanation)
}

func TestSeveralMistakesAreToldApart(t *testing.T) {
	t.Parallel()
	report := run(t, bugs{oneFourALine: true, overlineBeforeFive: true, maxLevels: 3}, quick)
	assert.ElementsMatch(t, []string{
		"counts one four a line", "forbids a five that comes with an overline",
		"stops the recursion after three levels, and takes deeper extensions as allowed",
	}, titles(report))
}

func TestUnknownMistakesAreGivenNoCause(t *testing.T) {
	t.Parallel()
	without := func(lost func(board string, i int) bool) bugs {
		return bugs{rewrite: eachMark(func(board string, i int, mark byte) byte {
			if lost(board, i) {
				return '.'
			}
			return mark
		})}
	}
	for name, c := range map[string]struct {
		bugs bugs
		clue string
	}{
		"the edge is black":        {bugs{edgeIsBlack: true}, ""},
		"trial stones stay":        {bugs{leavesTrialStones: true}, ""},
		"one corner is left out":   {without(func(_ string, i int) bool { return i == 224 }), "All are on o1."},
		"one column is left out":   {without(func(_ string, i int) bool { return i%15 == 7 }), "All are on column h."},
		"full boards are too much": {without(func(board string, _ int) bool { return strings.Count(board, ".") < 97 }), ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, c.bugs, quick)
			require.NotEmpty(t, report.Findings)
			var clues []string
			for _, f := range report.Findings {
				assert.False(t, f.Diagnosed, f.Title)
				assertReproduces(t, c.bugs, f.Examples[0])
				clues = append(clues, f.Clues...)
			}
			if c.clue != "" {
				assert.Contains(t, clues, c.clue)
			}
		})
	}
}

func TestStateKeptBetweenBoardsIsNamed(t *testing.T) {
	t.Parallel()
	report := run(t, bugs{keepsWhiteStones: true}, quick)
	require.Equal(t, []string{"gives different answers to the same board"}, titles(report))
	assert.Len(t, report.Findings[0].Examples[0].PreviousBoard, 225)
}

func TestAnyTrueReasonPasses(t *testing.T) {
	t.Parallel()
	assert.True(t, run(t, bugs{rewrite: replacing("3", "F", "4", "F", "6", "F")}, quick).Passed)

	changed := 0
	leastGrave := eachMark(func(board string, i int, mark byte) byte {
		if mark != '4' && mark != '6' {
			return mark
		}
		kinds := map[string]int{}
		for _, shape := range literal.Parse(board, "renju").MoveShapes(literal.Black, literal.Cell{X: i % 15, Y: i / 15}) {
			kinds[shape.Kind]++
		}
		if kinds["three"] > 1 {
			changed++
			return '3'
		} else if kinds["four"] > 1 {
			return '4'
		}
		return mark
	})
	assert.True(t, run(t, bugs{rewrite: leastGrave}, quick).Passed)
	assert.Positive(t, changed)
}

func TestTheOtherReading(t *testing.T) {
	t.Parallel()
	plain, either := quick, quick
	plain.Rules, either.SkipDisputed = renju.RenjuPlain, true
	assert.True(t, run(t, bugs{winExtends: true}, plain).Passed)
	assert.Equal(t, []string{"does not let a winning stone extend a three"}, titles(run(t, bugs{}, plain)))
	for _, b := range []bugs{{winExtends: true}, {cleanWinExtends: true}} {
		report := run(t, b, either)
		assert.True(t, report.Passed)
		assert.Positive(t, report.Skipped)
		assert.Less(t, report.Skipped, report.Boards/10)
	}
	assert.Equal(t, []string{"counts one four a line"}, titles(run(t, bugs{winExtends: true, oneFourALine: true}, either)))
}

func TestEnginesGetEqualCounts(t *testing.T) {
	t.Parallel()
	options := quick
	options.Protocol = program.Gomocup
	report := run(t, bugs{oneFourALine: true, rewrite: func(board string, _ []byte) {
		require.Equal(t, strings.Count(board, "x"), strings.Count(board, "o"))
	}}, options)
	require.Equal(t, []string{"counts one four a line"}, titles(report))
	example := report.Findings[0].Examples[0]
	assert.Equal(t, 4, example.Stones)
	assert.Contains(t, example.Notes[0], "make the counts equal")
}

func TestARunRepeatsToTheByte(t *testing.T) {
	t.Parallel()
	var outputs [2]bytes.Buffer
	for i := range outputs {
		require.NoError(t, run(t, bugs{edgeIsEmpty: true, exactlySix: true}, quick).WriteJSON(&outputs[i]))
	}
	assert.Equal(t, outputs[0].String(), outputs[1].String())
}

func TestACancelledRunHasNoReport(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := conform.Run(ctx, &planted{bugs: bugs{rewrite: func(string, []byte) { cancel() }}}, quick)
	assert.ErrorIs(t, err, context.Canceled)
}
