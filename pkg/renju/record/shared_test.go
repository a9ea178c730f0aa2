package record_test

import (
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

func TestGomocupArchiveGivesTheMovesAndEndingsOfItsTable(t *testing.T) {
	files := sample.GomocupFiles(t)
	table := sample.Gomocup(t)
	require.Len(t, table, 1584)
	for _, want := range table {
		game := readOne(t, files[path.Base(want.File)])
		require.Equal(t, want.Moves, points(game), want.File)
		require.Equal(t, renju.Ongoing, game.Result, "the digit before the league is no result")
		require.True(t, strings.HasSuffix(game.Black, ".zip") && strings.HasSuffix(game.White, ".zip"), want.File)
		played, err := renju.Replay(renju.Options{Rules: game.Rules, DrawAfter: 200}, points(game))
		require.NoError(t, err, want.File)
		require.Equal(t, want.Ending, ending(&played), want.File)
	}
}

// ending names how a game stands, in the words of the table.
func ending(g *renju.Game) string {
	switch {
	case g.End() == renju.EndMoveLimit:
		return "move-200"
	case g.End() != renju.NoEnd:
		return g.Status().Winner().String() + "-" + g.End().String()
	case g.Unstoppable() == renju.TwoPoints && g.ToMove() == renju.Black:
		return "white-has-two-winning-points"
	case g.Unstoppable() == renju.ForbiddenBlock:
		names := map[renju.Foul]string{renju.DoubleThree: "33", renju.DoubleFour: "44", renju.Overline: "overline"}
		for p := range g.WinningPoints(renju.White).All() {
			return "only-block-forbidden-" + names[g.Judge(p).Foul]
		}
	}
	return "no-result-on-board"
}

func sharedFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(need.Shared(t, "games/"+name))
	require.NoError(t, err)
	return string(text)
}

func TestRealSGFFiles(t *testing.T) {
	for name, want := range map[string][]string{
		"gowrite-gm1.sgf":                 {"B:h8 W:i8"},
		"says-utf8-is-gbk.sgf":            {"B:h8 W:i8 B:g7"},
		"yamaguchi-tree-damaged-text.sgf": {"B:d12"},
		"two-games-with-variations.sgf": {
			"B:h8 W:i9 B:i7 W:g9 B:j7 W:g8 B:j9 W:g7 B:g10 W:j8 B:k7 W:l7 B:k6 W:k8 B:j6 W:i8",
			"B:h8 W:h9 B:h6 W:i10 B:i6 W:i9 B:g9 W:g8 B:j11 W:i7 B:i8",
		},
	} {
		assert.Equal(t, want, describeAll(t, sharedFile(t, "sgf/"+name)), name)
	}
	quest := readOne(t, sharedFile(t, "sgf/gomoku-quest-trailing-text.sgf"))
	assert.Equal(t, "Player1(1500)", quest.Black)
	assert.Len(t, quest.Moves, 28)
	assert.Equal(t, "g12", quest.Moves[27].Point.String())
}

func TestRealPSQFiles(t *testing.T) {
	for name, want := range map[string]string{
		"2019_white-overline_7_2_7_2":    "white-overline",
		"2021_block-is-33_0_3_8_2":       "only-block-forbidden-33",
		"2021_block-is-44_2_0_9_2":       "only-block-forbidden-44",
		"2021_block-is-overline_9_3_6_2": "only-block-forbidden-overline",
		"2021_draw-200_0_10_11_0":        "move-200",
		"2021_standard15_0_0_10_1":       "black-five",
		"2020_false-33-played_7_8_5_1":   "black-five",
		"2021_unfinished_7_8_0_1":        "no-result-on-board",
	} {
		game := readOne(t, sharedFile(t, "psq/"+name+".psq"))
		assert.Equal(t, strings.Contains(name, "standard"), game.Rules == renju.Standard, name)
		played, err := renju.Replay(renju.Options{Rules: game.Rules, DrawAfter: 200}, points(game))
		require.NoError(t, err, name)
		assert.Equal(t, want, ending(&played), name)
	}

	moves := points(readOne(t, sharedFile(t, "psq/2019_occupied-point_7_10_9_2.psq")))
	_, err := renju.Replay(renju.Options{}, moves)
	assert.Equal(t, &renju.ReplayError{Ply: len(moves), Point: renju.MustParsePoint("e9"), Foul: renju.Occupied}, err)
}

func TestRealFilesThatAreRefused(t *testing.T) {
	for name, cause := range map[string]string{
		"psq/2021_freestyle20_0_0_10_2.psq": "the board is 20×20",
		"psq/piskvork_20x20.psq":            "the board is 20×20",
		"gomocup-2021-renju.tar.gz":         "gzip",
		"puzzles/black-vcf.json":            "JSON",
		"sgf/LICENSE.RenjuBoard":            "no game follows",
	} {
		expect(t, sharedFile(t, name), "!1 "+cause)
	}
}
