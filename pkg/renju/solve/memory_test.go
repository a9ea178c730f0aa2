package solve

import (
	"context"
	"math"
	"runtime"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

func TestFullTableForgetsButNeverLies(t *testing.T) {
	r, failed, stored := sample.Seeded(7), table{largest: 16 * firstTable}, map[key]int{}
	failed.forget()
	for range 10 * failed.largest {
		// Keys come in pairs that differ in their high bits alone.
		for high, low := uint32(0), r.Uint64(); high < 2; high++ {
			stored[key{low, high}] = 1 + r.IntN(never)
			failed.put(key{low, high}, stored[key{low, high}])
		}
	}
	kept := 0
	for k, want := range stored {
		if got := failed.get(k); got != 0 {
			require.Equal(t, want, got)
			kept++
		}
	}
	assert.Len(t, failed.entries, failed.largest)
	assert.Equal(t, failed.largest/4*3, kept)
}

func TestTableStaysEmptyWhenItsEraComesRound(t *testing.T) {
	failed := table{largest: firstTable}
	failed.forget()
	failed.put(key{1, 2}, 3)
	for range 2 * math.MaxUint16 {
		if failed.forget(); failed.get(key{1, 2}) != 0 {
			require.Fail(t, "an entry came back", "in era %d", failed.era)
		}
	}
}

// searchGame looks for the shortest win by threats after some moves, with so much memory.
func searchGame(t *testing.T, moves []renju.Point, options Options, bytes int) (*vct, task) {
	t.Helper()
	game, err := renju.Replay(renju.Options{}, moves)
	require.NoError(t, err)
	options.Mode = VCT
	s, task := newSolver(newBudget(t.Context(), options.MaxNodes), renju.Renju, game.ToMove(), VCT), newTask(game.Board(), options.withDefaults())
	s.vct.mostBytes = bytes
	s.work(&task)
	return s.vct, task
}

func TestSweepingChangesNoAnswer(t *testing.T) {
	const little = 8 << 10
	r, swept := sample.Seeded(8), 0
	for range 200 {
		moves := sample.Game(r, 30)
		moves = moves[:len(moves)-1]
		roomy, want := searchGame(t, moves, Options{MaxMoves: 7, MaxNodes: 20_000}, graphBytes)
		if roomy.used < little || !want.settled() {
			continue
		}
		tight, got := searchGame(t, moves, Options{MaxMoves: 7, MaxNodes: 100_000}, little)
		if got.settled() {
			require.Equal(t, movesIn(want.line), movesIn(got.line), moves)
			swept++
		}
		require.LessOrEqual(t, tight.used, little)
	}
	assert.GreaterOrEqual(t, swept, 3)
}

func TestGraphCountsTheMemoryItHolds(t *testing.T) {
	moves, err := renju.ParseMoves("h8i9h7j8f8h9g9h10g11f10i10g10i8j9e10k9l9g8j10k7l6k8k6l10i7j6m9i5h4f7g6e6d5f5g4")
	require.NoError(t, err)
	s, _ := searchGame(t, moves, Options{MaxNodes: 200_000}, graphBytes)

	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	with := heap()
	s.nodes = nil
	held := with - heap()
	assert.Greater(t, held, 500_000)
	assert.LessOrEqual(t, held, s.used)
}

// peakContext notes the largest live heap at the solver's polls.
type peakContext struct {
	context.Context
	peak *uint64
}

func (p peakContext) Err() error {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	*p.peak = max(*p.peak, stats.HeapAlloc)
	return nil
}

func TestACallKeepsWithinMaxMemory(t *testing.T) {
	boards, r := []renju.Board{renju.MustParseBoard(sample.HardBoard)}, sample.Seeded(26)
	for range 10 {
		game, err := renju.Replay(renju.Options{}, sample.Game(r, 30))
		require.NoError(t, err)
		boards = append(boards, game.Board())
	}
	for _, board := range boards {
		for _, options := range []Options{{MaxNodes: 20_000}, {Mode: VCT, MaxNodes: 20_000}, {MaxNodes: 3000}, {Mode: VCT, MaxNodes: 3000}} {
			var before, peak uint64
			_ = peakContext{peak: &before}.Err()
			Solve(peakContext{t.Context(), &peak}, board, renju.Black, options)
			Find(peakContext{t.Context(), &peak}, board, renju.Black, Threats, options)
			assert.Less(t, int64(peak-before), MaxMemory(options.MaxNodes), "%v on %v", options, board)
		}
	}
}

func TestAReviewKeepsWithinMaxMemory(t *testing.T) {
	moves := sample.Game(sample.Seeded(29), 80)
	for _, nodes := range []int{1, 3000, 100_000} {
		var before, peak uint64
		_ = peakContext{peak: &before}.Err()
		_, err := Review(peakContext{t.Context(), &peak}, renju.Game{}, moves, nodes)
		require.NoError(t, err)
		assert.Less(t, int64(peak-before), MaxMemory(nodes))
	}
}

func TestTheTablesAtTheirLargestFitMaxMemory(t *testing.T) {
	withSmallerSizes := func(entries int) int64 { return int64(entries) * int64(unsafe.Sizeof(entry{})) * 4 / 3 }
	assert.Less(t, graphBytes+withSmallerSizes(mediumTable)+withSmallerSizes(smallTable)+MaxMemory(1), MaxMemory(math.MaxInt))
	assert.Less(t, withSmallerSizes(largeTable)+MaxMemory(1), MaxMemory(math.MaxInt))
}
