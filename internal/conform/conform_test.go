package conform_test

import (
	"bytes"
	"context"
	"os"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/need"
)

var slow = os.Getenv("RENJUD_SLOW") != ""

// quick is the start of the default run, or all of it if RENJUD_SLOW is set.
var quick = func() conform.Options {
	options := conform.Options{Setup: report.Setup{Protocol: program.Line, Count: 60, Seed: 1}}
	if slow {
		options.Count = 1500
	}
	return options
}()

// The runs make much garbage and keep little, so collecting it less often saves a tenth of their time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800)
	m.Run()
}

func run(t *testing.T, b bugs, options conform.Options) *report.Report {
	t.Helper()
	result, err := conform.Boards(t.Context(), &planted{bugs: b}, options)
	require.NoError(t, err)
	return result
}

func titles(result *report.Report) (all []string) {
	for _, f := range result.Findings {
		all = append(all, f.Title)
	}
	return all
}

func ids(result *report.Report) (all []string) {
	for _, f := range result.Findings {
		all = append(all, f.ID)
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

func replacing(pairs ...string) func(string, []byte) {
	replacer := strings.NewReplacer(pairs...)
	return func(_ string, marks []byte) { copy(marks, replacer.Replace(string(marks))) }
}

func TestACorrectRefereePasses(t *testing.T) {
	t.Parallel()
	result := run(t, bugs{}, conform.Options{Setup: report.Setup{Count: 1500, Seed: 1}})
	assert.True(t, result.Passed)
	assert.Empty(t, result.Findings)
	assert.Greater(t, result.Boards, 3500)
	assert.Zero(t, result.Skipped)
}

func TestSeveralMistakesAreToldApart(t *testing.T) {
	t.Parallel()
	result := run(t, bugs{oneFourALine: true, overlineBeforeFive: true, maxLevels: 3}, quick)
	assert.ElementsMatch(t, []string{
		"counts one four a line", "forbids a five that comes with an overline",
		"stops the recursion after three levels, and takes deeper extensions as allowed",
	}, titles(result))
}

func TestStateKeptBetweenBoardsIsNamed(t *testing.T) {
	t.Parallel()
	result := run(t, bugs{keepsWhiteStones: true}, quick)
	require.Equal(t, []string{"gives different answers to the same board"}, titles(result))
	assert.Len(t, result.Findings[0].Examples[0].PreviousBoard, 225)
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
	need.Time(t)
	t.Parallel()
	plain, either := quick, quick
	plain.Rules, either.SkipDisputed = renju.RenjuPlain, true
	assert.True(t, run(t, bugs{winExtends: true}, plain).Passed)
	assert.Equal(t, []string{"does not let a winning stone extend a three"}, titles(run(t, bugs{}, plain)))
	for _, b := range []bugs{{winExtends: true}, {cleanWinExtends: true}} {
		result := run(t, b, either)
		assert.True(t, result.Passed)
		assert.Positive(t, result.Skipped)
		assert.Less(t, result.Skipped, result.Boards/8)
	}
	assert.Equal(t, []string{"counts one four a line"}, titles(run(t, bugs{winExtends: true, oneFourALine: true}, either)))
}

func TestEnginesGetEqualCounts(t *testing.T) {
	t.Parallel()
	options := quick
	options.Protocol = program.Gomocup
	result := run(t, bugs{oneFourALine: true, rewrite: func(board string, _ []byte) {
		require.Equal(t, strings.Count(board, "x"), strings.Count(board, "o"))
	}}, options)
	require.Equal(t, []string{"counts one four a line"}, titles(result))
	example := result.Findings[0].Examples[0]
	assert.Equal(t, 4, example.Stones)
	assert.Contains(t, example.Notes[0], "make the counts equal")
}

func TestKnownMistakesAreNamedBehindGomocup(t *testing.T) {
	t.Parallel()
	options := quick
	options.Protocol = program.Gomocup
	result := run(t, bugs{bansBeatFive: true, winExtends: true, maxLevels: 2, rewrite: replacing("3", "F", "4", "F", "6", "F")}, options)
	assert.ElementsMatch(t, []string{"ban_beats_five", "recursion_limit", "win_extends_three"}, ids(result))
}

func TestARunRepeatsToTheByte(t *testing.T) {
	need.Time(t)
	t.Parallel()
	var outputs [2]bytes.Buffer
	for i := range outputs {
		require.NoError(t, run(t, bugs{edgeIsEmpty: true, exactlySix: true}, quick).WriteJSON(&outputs[i]))
	}
	assert.Equal(t, outputs[0].String(), outputs[1].String())
}

// A repeater has bugs, and is found to have written spare answers when its nth run ends.
type repeater struct {
	planted
	runs    int
	culprit renju.Board
}

func (r *repeater) Finish(context.Context) error {
	if r.runs--; r.runs > 0 {
		return nil
	}
	return &program.Breakdown{Failure: engine.Failure{Kind: engine.Malformed}, Board: &r.culprit, OutOfStep: true}
}

func TestAnswersOutOfStepAreNotJudged(t *testing.T) {
	t.Parallel()
	culprit := suite.Cases(renju.Renju)[200]
	for runs := 1; runs <= 2; runs++ {
		result, err := conform.Boards(t.Context(), &repeater{planted{bugs: bugs{oneFourALine: true}}, runs, culprit.Board}, quick)
		require.NoError(t, err)
		assert.False(t, result.Passed)
		assert.Empty(t, result.Findings)
		assert.Zero(t, result.Tally)
		assert.Equal(t, culprit.Title(), result.Breakdown.Case)
		assert.Equal(t, culprit.Board.String(), result.Breakdown.Board)
	}
}

func TestAnInterruptedRunReportsWhatIsKnown(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	asked := 0
	result, err := conform.Boards(ctx, &planted{bugs: bugs{oneFourALine: true, rewrite: func(string, []byte) {
		if asked++; asked == 700 {
			cancel()
		}
	}}}, quick)
	require.NoError(t, err)
	assert.True(t, result.Interrupted)
	assert.False(t, result.Passed)
	assert.InDelta(t, 700, result.Boards, 256)
	assert.Equal(t, []string{"counts one four a line"}, titles(result))
}
