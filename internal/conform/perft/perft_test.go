package perft_test

import (
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform/perft"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/need"
)

func replay(t *testing.T, options renju.Options, text string) renju.Game {
	t.Helper()
	moves, err := renju.ParseMoves(text)
	require.NoError(t, err)
	game, err := renju.Replay(options, moves)
	require.NoError(t, err)
	return game
}

// blackInLine counts the black stones within four steps of each cell. No ban needs fewer than four.
func blackInLine(b *literal.Board) (near [15][15]int) {
	for i := range 225 {
		for way := 0; way < 9 && b.Grid[i/15][i%15] == literal.Black; way++ {
			for n := 1; n <= 4; n++ {
				if x, y := i%15+n*(way%3-1), i/15+n*(way/3-1); min(x, y) >= 0 && max(x, y) < 15 {
					near[y][x]++
				}
			}
		}
	}
	return near
}

func literalCount(b *literal.Board, color, other byte, depth int) (count uint64) {
	near := blackInLine(b)
	for _, cell := range literal.Cells() {
		switch {
		case b.At(cell) != literal.Empty || near[cell.Y][cell.X] >= 4 && b.Foul(color, cell) != "":
		case depth == 1:
			count++
		case !b.Wins(color, cell):
			count += literalCount(b.With(color, cell), other, color, depth-1)
		}
	}
	return count
}

// The slow referee takes long over depth 3, so it goes that far only if RENJUD_SLOW is set.
func TestTheCountsInTheManual(t *testing.T) {
	manual, err := os.ReadFile(need.Repo(t, "docs/conformance.md"))
	require.NoError(t, err)
	rows := regexp.MustCompile("(?m)^\\| ([^|]+) \\| `([a-o0-9]+)` \\| `([a-z-]+)` \\| ([0-9 |]+) \\|").FindAllStringSubmatch(string(manual), -1)
	require.GreaterOrEqual(t, len(rows), 5)
	for _, row := range rows {
		t.Run(row[1], func(t *testing.T) {
			var options renju.Options
			require.NoError(t, options.Rules.UnmarshalText([]byte(row[3])))
			game := replay(t, options, row[2])
			colors := map[renju.Color]string{renju.Black: "xo", renju.White: "ox"}[game.ToMove()]
			for i, want := range strings.Split(row[4], " | ") {
				assert.Equal(t, want, strconv.FormatUint(perft.Count(game, i+1), 10))
				if i < 2 || os.Getenv("RENJUD_SLOW") != "" {
					board := literal.Parse(game.Board().String(), row[3])
					assert.Equal(t, want, strconv.FormatUint(literalCount(board, colors[0], colors[1], i+1), 10))
				}
			}
		})
	}
}

func TestTheEndOfAGameEndsASequence(t *testing.T) {
	const four = "d8a1e8a3f8c8g8a5"
	shares := maps.Collect(perft.Divide(replay(t, renju.Options{}, four), 2))
	assert.Len(t, shares, 217)
	assert.Zero(t, shares[renju.MustParsePoint("h8")])
	assert.EqualValues(t, 216, shares[renju.MustParsePoint("h9")])

	won := replay(t, renju.Options{}, four+"h8")
	assert.EqualValues(t, 1, perft.Count(won, 0))
	assert.Zero(t, perft.Count(won, 1))
	assert.Empty(t, maps.Collect(perft.Divide(won, 2)))

	limited := renju.NewGame(renju.Options{DrawAfter: 2})
	assert.EqualValues(t, 225*224, perft.Count(limited, 2))
	assert.Zero(t, perft.Count(limited, 3))
}

func TestAForbiddenMoveNeverCounts(t *testing.T) {
	for _, policy := range []renju.Policy{renju.Lose, renju.Reject, renju.Ignore} {
		game := replay(t, renju.Options{OnForbidden: policy}, "f8a1g8b1h6a2h7b3")
		assert.EqualValues(t, 216*216, perft.Count(game, 2), policy)
	}
}
