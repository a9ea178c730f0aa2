package solve

import (
	"math"
	"runtime"
	"testing"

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
	s, task := newSolver(t.Context(), game.Board(), game.ToMove(), options), newTask(game.Board(), options.withDefaults())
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
