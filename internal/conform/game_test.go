// These tests are long sums on one goroutine, where the race detector has nothing to find.

//go:build !race

package conform_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/games"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

var defaultGames = conform.Options{Setup: report.Setup{Protocol: program.Game, Count: 200, Seed: 1}}

// Each fault must show without the help of fresh games.
var builtInGames = conform.Options{Setup: report.Setup{Protocol: program.Game}}

var opening = []renju.Point{renju.MustParsePoint("h8"), renju.MustParsePoint("i9"), renju.MustParsePoint("j6")}

func runGames(t *testing.T, b gameBugs, options conform.Options) *report.Report {
	t.Helper()
	options.Opening = b.opening
	result, err := conform.Games(t.Context(), newPlantedGame(b), options)
	require.NoError(t, err)
	return result
}

// answersOf returns a fresh referee's answers to some commands.
func answersOf(t *testing.T, b gameBugs, commands []string) (answers []string) {
	t.Helper()
	referee := newPlantedGame(b)
	for _, command := range commands {
		answer, err := referee.Tell(t.Context(), command)
		require.NoError(t, err)
		answers = append(answers, answer)
	}
	return answers
}

func TestRightRefereesOfGamesPass(t *testing.T) {
	t.Parallel()
	for _, b := range []gameBugs{
		{}, {rejects: true}, {hasNoUndo: true}, {rejects: true, hasNoUndo: true}, {hasNoMarks: true}, {rejects: true, hasNoUndo: true, hasNoMarks: true},
		{opening: opening}, {opening: opening, rejects: true, keepsOpening: true},
	} {
		result := runGames(t, b, defaultGames)
		assert.True(t, result.Passed, "%+v: %v", b, titles(result))
		assert.Equal(t, b.hasNoUndo || b.hasNoMarks || b.keepsOpening, result.Skipped > result.Unfit)
		assert.Less(t, result.Unfit, 30)
		assert.Less(t, result.Skipped, result.Boards/2)
	}
}

func TestEachFaultOfAGameIsNamedAndShrunk(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		bugs     gameBugs
		id       string
		commands int // at most
	}{
		"plays on after a win":       {gameBugs{playsOn: true}, "play_after_end", 11},
		"plays on after a foul":      {gameBugs{playsOnAfterFoul: true}, "play_after_end", 11},
		"overwrites":                 {gameBugs{overwrites: true}, "occupied_accepted", 3},
		"overwrites its own":         {gameBugs{overwritesOwn: true}, "occupied_accepted", 4},
		"clamps":                     {gameBugs{clampsPoints: true}, "off_board_accepted", 2},
		"takes -1 for 14":            {gameBugs{negativeWraps: true}, "off_board_accepted", 2},
		"checks only the index":      {gameBugs{flatPoints: true}, "off_board_accepted", 2},
		"bans White":                 {gameBugs{bansWhite: true}, "bans_white", 11},
		"rejects White's forks":      {gameBugs{bansWhite: true, rejects: true}, "bans_white", 11},
		"bans Black's points":        {gameBugs{bansWhiteAtBlacksPoints: true, rejects: true}, "bans_white", 9},
		"a foul wins":                {gameBugs{foulWinsForBlack: true}, "wrong_winner", 10},
		"White's six":                {gameBugs{whiteNeedsExactlyFive: true}, "overline_does_not_win", 13},
		"Black's six":                {gameBugs{blackSixWins: true}, "overline_wins", 12},
		"four wins":                  {gameBugs{fourWins: true}, "invents_win", 8},
		"White cannot win":           {gameBugs{whiteCannotWin: true}, "colour_cannot_win", 11},
		"rows wrap":                  {gameBugs{rowsWrap: true}, "wraps_round", 10},
		"counts one way":             {gameBugs{countsOneWay: true}, "counts_one_way", 10},
		"no rising fives":            {gameBugs{noRisingFives: true}, "direction_ignored", 10},
		"no last column":             {gameBugs{noFivesInLastColumn: true}, "edge_off_by_one", 10},
		"draws first":                {gameBugs{drawFirst: true}, "draw_beats_five", 226},
		"never draws":                {gameBugs{neverDraws: true}, "no_draw", 226},
		"draws early":                {gameBugs{drawsAt200: true}, "early_draw", 201},
		"swaps the winners":          {gameBugs{swapsWinners: true}, "wrong_winner", 10},
		"wants the centre":           {gameBugs{centreFirst: true}, "first_move_restricted", 2},
		"a refusal passes the turn":  {gameBugs{refusalPassesTurn: true}, "refusal_leaves_state", 12},
		"a refused stone stays":      {gameBugs{refusalLeavesStone: true, rejects: true}, "refusal_leaves_state", 11},
		"a refusal is counted":       {gameBugs{refusalCounts: true}, "refusal_leaves_state", 226},
		"undo keeps the turn":        {gameBugs{undoKeepsTurn: true}, "undo_leaves_state", 13},
		"undo keeps the result":      {gameBugs{undoKeepsResult: true}, "undo_leaves_state", 12},
		"undo keeps the stone":       {gameBugs{undoKeepsStone: true}, "undo_leaves_state", 5},
		"undo keeps the count":       {gameBugs{undoKeepsCount: true}, "undo_leaves_state", 228},
		"undo always works":          {gameBugs{undoAlwaysOK: true}, "undo_on_empty_board", 2},
		"no undo after the end":      {gameBugs{noUndoAfterEnd: true}, "undo_refused", 11},
		"marks outlive undo":         {gameBugs{cachesMarks: true}, "undo_leaves_state", 16},
		"new keeps the turn":         {gameBugs{newKeepsTurn: true}, "new_leaves_state", 13},
		"new keeps the result":       {gameBugs{newKeepsResult: true}, "new_leaves_state", 12},
		"new keeps the count":        {gameBugs{newKeepsCount: true}, "new_leaves_state", 260},
		"new keeps the history":      {gameBugs{newKeepsHistory: true}, "new_leaves_state", 4},
		"marks outlive new":          {gameBugs{cachesMarks: true, newKeepsMarks: true, hasNoUndo: true}, "new_leaves_state", 21},
		"bans outlive undo":          {gameBugs{cachesBans: true}, "undo_leaves_state", 16},
		"a draw keeps the turn":      {gameBugs{noTurnAfterDraw: true}, "undo_leaves_state", 228},
		"a block is excused":         {gameBugs{blockExcuses: true}, "block_excuses_foul", 12},
		"no bans late in a game":     {gameBugs{noBansLate: true}, "misses_overline", 160},
		"no bans":                    {gameBugs{noBans: true, hasNoMarks: true}, "no_bans", 12},
		"one four a line":            {gameBugs{bugs: bugs{oneFourALine: true}, hasNoMarks: true}, "one_four_a_line", 10},
		"no recursion, with rejects": {gameBugs{bugs: bugs{maxLevels: 1}, rejects: true}, "no_recursion", 16},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := runGames(t, c.bugs, builtInGames)
			assert.False(t, result.Passed)
			require.NotEmpty(t, result.Findings)
			assert.Equal(t, c.id, result.Findings[0].ID, titles(result))
			assert.LessOrEqual(t, len(result.Findings[0].Examples[0].Commands), c.commands)
			for i, f := range result.Findings {
				assert.False(t, i > 0 && f.Diagnosed, "one bug, but a second diagnosis: %s", f.Title)
				example := f.Examples[0]
				last := len(example.Commands) - 1
				assert.Equal(t, example.Got, answersOf(t, c.bugs, example.Commands)[last], "a fresh process shows %s", f.ID)
				assert.NotEqual(t, example.Got, answersOf(t, gameBugs{rejects: c.bugs.rejects}, example.Commands)[last])
			}
		})
		t.Run(name+", after an opening", func(t *testing.T) {
			t.Parallel()
			b := c.bugs
			b.opening = opening
			result := runGames(t, b, conform.Options{Setup: report.Setup{Protocol: program.Game, Quick: true}})
			if result.Passed { // the sample shows most faults, in a tenth of the time
				result = runGames(t, b, builtInGames)
			}
			if assert.Equal(t, c.bugs.centreFirst, result.Passed) && !result.Passed {
				assert.Equal(t, c.id, result.Findings[0].ID, titles(result))
			}
		})
	}
}

func TestSeveralFaultsOfAGameAreToldApart(t *testing.T) {
	t.Parallel()
	b := gameBugs{playsOn: true, whiteNeedsExactlyFive: true, drawFirst: true, bugs: bugs{oneFourALine: true}}
	var outputs [2]bytes.Buffer
	for i := range outputs {
		result := runGames(t, b, defaultGames)
		assert.ElementsMatch(t, []string{"play_after_end", "overline_does_not_win", "draw_beats_five", "one_four_a_line"}, ids(result))
		require.NoError(t, result.WriteText(&outputs[i]))
	}
	assert.Equal(t, outputs[0].String(), outputs[1].String(), "a run repeats to the byte")
}

func TestTooShortAnOpeningGetsAHint(t *testing.T) {
	t.Parallel()
	options := conform.Options{Setup: report.Setup{Protocol: program.Game, Quick: true, Opening: opening[:1]}}
	result, err := conform.Games(t.Context(), newPlantedGame(gameBugs{opening: opening}), options)
	require.NoError(t, err)
	var text strings.Builder
	require.NoError(t, result.WriteText(&text))
	assert.Contains(t, text.String(), "as many moves as it restricts")
}

func TestOneCauseIsListedOnce(t *testing.T) {
	t.Parallel()
	result := runGames(t, gameBugs{bugs: bugs{noSplitFours: true, deadFourCounts: true, noSplitThrees: true, maxLevels: 1, edgeIsBlack: true}}, defaultGames)
	assert.Subset(t, ids(result), []string{"no_split_fours"})
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(ids(result)))), len(result.Findings), ids(result))
}

func TestGameVectorsHaveAnotherRefereesAnswers(t *testing.T) {
	t.Parallel()
	for _, policy := range []renju.Policy{renju.Lose, renju.Reject} {
		vectors, _ := games.Vectors(report.Setup{}, policy)
		require.Greater(t, len(vectors), 2000)
		for _, v := range vectors {
			require.Equal(t, strings.Join(answersOf(t, gameBugs{rejects: policy == renju.Reject}, v.Commands), " "), strings.Join(v.Answers, " "), v.Name)
		}
	}
}

// A frailGame crashes at a point below zero, once a stone stands.
type frailGame struct{ *plantedGame }

func (g frailGame) Tell(ctx context.Context, command string) (string, error) {
	if strings.Contains(command, "-1") && g.count > 0 {
		g.Stop()
		return "", &program.Breakdown{Failure: engine.Failure{Kind: engine.Crash, Detail: "crashed"}}
	}
	return g.plantedGame.Tell(ctx, command)
}

func TestACrashInAGameIsShrunkAndKeepsTheFindings(t *testing.T) {
	t.Parallel()
	result, err := conform.Games(t.Context(), frailGame{newPlantedGame(gameBugs{playsOn: true})}, defaultGames)
	require.NoError(t, err)
	assert.False(t, result.Passed)
	require.NotNil(t, result.Breakdown)
	assert.Len(t, result.Breakdown.Commands, 3)
	assert.Equal(t, []string{"play_after_end"}, ids(result))
}

func TestABaselineLetsOnlyItsFailuresPass(t *testing.T) {
	t.Parallel()
	then := gameBugs{playsOn: true, clampsPoints: true}
	options := defaultGames
	options.Baseline = runGames(t, then, defaultGames).Accept()

	same := runGames(t, then, options)
	assert.True(t, same.Passed)
	assert.Positive(t, same.Known)
	assert.Empty(t, same.Baseline.Mended)

	better := runGames(t, gameBugs{playsOn: true}, options)
	assert.True(t, better.Passed)
	assert.Len(t, better.Baseline.Mended, same.Known-better.Known)
	assert.NotEmpty(t, better.Baseline.Mended)

	then.drawFirst = true
	worse := runGames(t, then, options)
	assert.False(t, worse.Passed)
	assert.Equal(t, []string{"draw_beats_five"}, ids(worse))
}
