// These tests are long sums on one goroutine, where the race detector has nothing to find.

//go:build !race

package conform_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/need"
)

func moved(from func(i int) int) func(string, []byte) {
	return func(_ string, marks []byte) {
		right := slices.Clone(marks)
		for i := range marks {
			marks[i] = right[from(i)]
		}
	}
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
		{bugs{deadFourCounts: true}, "counts four stones that can never become a five", 8},
		{bugs{noSplitThrees: true}, "misses split threes", 4},
		{bugs{noSplitThreesInColumns: true}, "misses split threes, on columns", 4},
		{bugs{overlineBeforeFive: true}, "forbids a five that comes with an overline", 9},
		{bugs{exactlySix: true}, "misses overlines of seven or more", 6},
		{bugs{exactlyTwoThrees: true}, "allows three or more threes", 6},
		{bugs{exactlyTwoCandidates: true}, "allows three or more threes, counting false ones too", 6},
		{bugs{fallingTwice: true}, "reads falling diagonals twice and rising diagonals never", 4},
		{bugs{blindTo: func(way [2]int, _ int) bool { return way[0]*way[1] != 0 }}, "allows overlines, on diagonals", 5},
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
		{bugs{needsStonePlaced: true}, "forbids overlines and nothing else, as if the stone were not on the board", 4},
		{bugs{emptyEndsSuffice: true}, "takes any four with two empty ends for an open four", 5},
		{bugs{anyLineExtends: true}, "takes a point for an extension if any of its lines then has two completions", 8},
		{bugs{cachesByPoint: true}, "reuses an extension's verdict under other imagined stones", 12},
		{bugs{topIsOpenWhenFalling: true}, "takes the top edge for an open end, on falling diagonals", 4},
		{bugs{dropsMirroredStones: true}, "drops a stone at x,y when y,x is taken", 4},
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
			result := run(t, c.bugs, quick)
			assert.False(t, result.Passed)
			require.Equal(t, []string{c.title}, titles(result))
			// Many dense boards can show that a planted bug is not quite the one in the catalogue.
			assert.True(t, result.Findings[0].Diagnosed || slow && result.Findings[0].Likely)
			example := result.Findings[0].Examples[0]
			assert.LessOrEqual(t, example.Stones, c.stones)
			assertReproduces(t, c.bugs, example)
		})
	}
}

var builtInBoards = sync.OnceValue(func() map[string]string {
	boards := map[string]string{}
	for _, c := range suite.Cases(renju.Renju) {
		boards[c.Title()] = c.Board.String()
	}
	return boards
})

func assertReproduces(t *testing.T, b bugs, example *report.Example) {
	t.Helper()
	x, y := example.Point.XY()
	assert.Equal(t, (&planted{bugs: b}).answer(example.Board), example.Got)
	assert.NotEqual(t, example.Expected[y*15+x], example.Got[y*15+x])
	if board, cell := literal.Parse(example.Board, "renju"), (literal.Cell{X: x, Y: y}); board.At(cell) == literal.Empty {
		assert.Equal(t, board.Foul(literal.Black, cell) != "", example.Expected[y*15+x] != '.')
	}
	assert.NotEmpty(t, example.Explanation)
	if board, named := builtInBoards()[example.Case]; named {
		assert.Equal(t, board, example.Board, "a shrunk example drops its name")
	}
}

// without wipes some marks from an answer.
func without(lost func(board string, i int) bool) func(string, []byte) {
	return eachMark(func(board string, i int, mark byte) byte {
		if lost(board, i) {
			return '.'
		}
		return mark
	})
}

func TestUnknownMistakesAreGivenNoCause(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		bugs bugs
		clue string
	}{
		"the edge is black":        {bugs{edgeIsBlack: true}, ""},
		"trial stones stay":        {bugs{leavesTrialStones: true}, ""},
		"one corner is left out":   {bugs{rewrite: without(func(_ string, i int) bool { return i == 224 })}, "All are on o1."},
		"one column is left out":   {bugs{rewrite: without(func(_ string, i int) bool { return i%15 == 7 })}, "All are on column h."},
		"full boards are too much": {bugs{rewrite: without(func(board string, _ int) bool { return strings.Count(board, ".") < 97 })}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := run(t, c.bugs, quick)
			require.NotEmpty(t, result.Findings)
			var clues []string
			for _, f := range result.Findings {
				assert.False(t, f.Diagnosed || f.Likely, f.Title)
				assert.NotEqual(t, "forbids_across_edge", f.ID)
				for _, example := range f.Examples {
					assertReproduces(t, c.bugs, example)
				}
				clues = append(clues, f.Clues...)
			}
			if c.clue != "" {
				assert.Contains(t, clues, c.clue)
			}
		})
	}
}

func TestNoClueNamesALineThatIsReadRightly(t *testing.T) {
	need.Time(t)
	t.Parallel()
	clues := func(blindTo func(way [2]int, level int) bool) (all string) {
		result := run(t, bugs{blindTo: blindTo}, conform.Options{Setup: report.Setup{Count: 1500, Seed: 1}})
		require.NotEmpty(t, result.Findings)
		for _, f := range result.Findings {
			all += f.Title + strings.Join(f.Clues, "")
		}
		return all
	}
	assert.NotRegexp(t, "horizontal|vertical|rows|columns", clues(func(way [2]int, level int) bool { return way[0]*way[1] != 0 && level > 1 }))
	assert.Regexp(t, "vertical|columns", clues(func(way [2]int, level int) bool { return way[0] == 0 && level == 1 }))
}

func TestWrappingShowsBesideAnUnknownMistake(t *testing.T) {
	t.Parallel()
	result := run(t, bugs{flatArray: true, leavesTrialStones: true}, quick)
	assert.Contains(t, strings.Join(titles(result), "\n"), "wrap")
}

func TestAnUnknownMistakeHidesNoKnownOne(t *testing.T) {
	need.Time(t)
	t.Parallel()
	for name, unknown := range map[string]bugs{
		"the edge is black":                {edgeIsBlack: true},
		"one column is left out":           {rewrite: without(func(_ string, i int) bool { return i%15 == 7 })},
		"every fifth point is left out":    {rewrite: without(func(_ string, i int) bool { return i%5 == 0 })},
		"full boards are too much":         {rewrite: without(func(board string, _ int) bool { return strings.Count(board, ".") < 97 })},
		"no overline in columns, at first": {blindTo: func(way [2]int, level int) bool { return way[0] == 0 && level == 1 }},
		"a white neighbour excuses":        {rewrite: without(func(board string, i int) bool { return board[(i+1)%225] == 'o' })},
		"a corner of stones is forbidden": {rewrite: eachMark(func(board string, i int, mark byte) byte {
			if board[i] == '.' && board[(i+1)%225] == 'x' && board[(i+15)%225] == 'x' && board[(i+16)%225] == 'x' {
				return 'F'
			}
			return mark
		})},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			unknown.maxLevels, unknown.oneFourALine = 1, true
			result := run(t, unknown, quick)
			var named []string
			for _, f := range result.Findings {
				if f.Diagnosed || f.Likely {
					named = append(named, f.ID)
				}
			}
			assert.Subset(t, named, []string{"no_recursion", "one_four_a_line"})
		})
	}
}

func TestCluesComeFromAllExamples(t *testing.T) {
	t.Parallel()
	// A double three goes unseen where a stone of its falling diagonal is on the top edge.
	result := run(t, bugs{rewrite: without(func(board string, i int) bool {
		x, y := i%15, i/15
		return 0 < y && y < 4 && x >= y && board[x-y] == 'x'
	})}, conform.Options{Setup: report.Setup{Count: 1500, Seed: 1}})
	require.NotEmpty(t, result.Findings)
	assert.Contains(t, strings.Join(result.Findings[0].Clues, " "), "touch the top edge")
	for _, f := range result.Findings {
		assert.NotRegexp(t, "bottom|left|right edge", strings.Join(f.Clues, " "))
	}

	var only string
	result = run(t, bugs{rewrite: without(func(board string, _ int) bool {
		if only == "" && board[0] == 'x' && strings.Count(board, "x") == 5 {
			only = board
		}
		return board == only
	})}, quick)
	require.Len(t, result.Findings, 1)
	assert.Empty(t, result.Findings[0].Clues, "one example suggests things by chance")
}
