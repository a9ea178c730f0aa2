package server

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/renjud/renjud/internal/referee"
)

// A budget bounds the large requests in progress, so that they can exhaust neither
// memory nor the cores that /v1/move needs.
type budget struct {
	// Memory is handed out in order of arrival, so small requests have a share of their
	// own, where they need not wait behind large ones.
	small, large share
	solving      *semaphore.Weighted // the solves that run
	admitted     *semaphore.Weighted // those, and the ones that wait
	patience     time.Duration
}

type share struct {
	size Bytes
	free *semaphore.Weighted
}

func newShare(size Bytes) share { return share{size, semaphore.NewWeighted(int64(size))} }

func newBudget(config *Config) *budget {
	solves := config.MaxSolves
	if solves == 0 {
		solves = max(runtime.GOMAXPROCS(0)/2, 1)
	}
	return &budget{
		small:    newShare(config.MemoryBudget / 8),
		large:    newShare(config.MemoryBudget - config.MemoryBudget/8),
		solving:  semaphore.NewWeighted(int64(solves)),
		admitted: semaphore.NewWeighted(int64(solves + config.SolveQueue)),
		patience: config.QueueTimeout,
	}
}

// reserve waits a short while for memory. A request that costs more than the whole
// share runs alone.
func (b *budget) reserve(ctx context.Context, cost Bytes) (done func(), err error) {
	from := b.large
	if cost <= b.small.size/16 {
		from = b.small
	}
	n := int64(min(cost, from.size))
	if !b.acquire(ctx, from.free, n) {
		return nil, referee.Problemf(referee.Overloaded, "the server is busy with other large requests: try again in a second")
	}
	return func() { from.free.Release(n) }, nil
}

// reserveSolve waits a short while for a turn to solve, and for its memory.
func (b *budget) reserveSolve(ctx context.Context, cost Bytes) (done func(), err error) {
	busy := referee.Problemf(referee.Overloaded, "the solver is busy: try again in a second")
	if !b.admitted.TryAcquire(1) {
		return nil, busy
	}
	if !b.acquire(ctx, b.solving, 1) {
		b.admitted.Release(1)
		return nil, busy
	}
	leave := func() {
		b.solving.Release(1)
		b.admitted.Release(1)
	}
	free, err := b.reserve(ctx, cost)
	if err != nil {
		leave()
		return nil, err
	}
	return func() { free(); leave() }, nil
}

func (b *budget) acquire(ctx context.Context, from *semaphore.Weighted, n int64) bool {
	if from.TryAcquire(n) {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, b.patience)
	defer cancel()
	return from.Acquire(ctx, n) == nil
}
