package admit

import (
	"context"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

// budgets returns those that a search is given, which needs so many nodes.
func budgets(j *Job, needs, most int) (given []int, err error) {
	defer j.End()
	err = j.Search(most, time.Hour, func(ctx context.Context, nodes int) int {
		for i := 0; i < min(needs, nodes)/2000 && ctx.Err() == nil; i++ {
			time.Sleep(slice)
		}
		given = append(given, nodes)
		return min(needs, nodes)
	})
	return given, err
}

func TestAQuickSearchNeedsNoSeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const long = 50_000_000
		c, _ := newCapacity(1, 10)
		for range 2 { // the seat, and the queue for it
			j := mustAdmit(t, c)
			go func() { _, _ = budgets(j, long, long) }()
		}
		time.Sleep(time.Second)
		for _, test := range []struct {
			needs, most int
			given       []int
			err         error
		}{
			{1000, long, []int{glanceNodes}, nil},
			{long, 10, []int{10}, nil},
			{20_000, long, []int{glanceNodes, QuickNodes}, nil},
			{long, 20_000, []int{glanceNodes, 20_000}, nil},
			{20_001, long, []int{glanceNodes, QuickNodes}, ErrNoSeat},
		} {
			asked := time.Now()
			given, err := budgets(mustAdmit(t, c), test.needs, test.most)
			assert.Equal(t, test.given, given)
			assert.Equal(t, test.err, err)
			assert.Less(t, time.Since(asked), 30*slice)
		}
		time.Sleep(time.Minute)
	})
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

func TestASearchTakesNoMoreMemoryThanItIsCharged(t *testing.T) {
	boards, r := []renju.Board{renju.MustParseBoard(sample.HardBoard)}, sample.Seeded(26)
	for range 10 {
		game, err := renju.Replay(renju.Options{}, sample.Game(r, 30))
		require.NoError(t, err)
		boards = append(boards, game.Board())
	}
	for _, board := range boards {
		for _, options := range []solve.Options{{MaxNodes: QuickNodes}, {Mode: solve.VCT, MaxNodes: QuickNodes}, {MaxNodes: 3000}, {Mode: solve.VCT, MaxNodes: 3000}} {
			var before, peak uint64
			_ = peakContext{peak: &before}.Err()
			solve.Solve(peakContext{t.Context(), &peak}, board, renju.Black, options)
			solve.Find(peakContext{t.Context(), &peak}, board, renju.Black, solve.Threats, options)
			assert.Less(t, int64(peak-before), searchCost(options.MaxNodes), "%v on %v", options, board)
		}
	}
}
