package admit

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
)

// turns shares out the cores. Every other turn goes to the job that has had the fewest, so that a
// quick one hardly waits. The rest go to the oldest job, so that a stream of quick ones starves no other.
type turns struct {
	waiting Gauge
	runners atomic.Int64 // how many there have been

	mu       sync.Mutex
	free     int
	line     []*runner
	toOldest bool
}

// A runner is a job that takes turns.
type runner struct {
	number int64 // in order of arrival
	turns  int
	given  chan struct{}
}

func (t *turns) newRunner() *runner {
	return &runner{number: t.runners.Add(1), given: make(chan struct{}, 1)}
}

// next gives back the runner's turn, if it holds one, and waits for another until ctx ends.
func (t *turns) next(ctx context.Context, r *runner, holds bool) bool {
	t.mu.Lock()
	if holds {
		t.free++
	}
	t.line = append(t.line, r)
	t.deal()
	t.mu.Unlock()
	if len(r.given) == 0 {
		t.waiting.Inc()
		defer t.waiting.Dec()
	}
	select {
	case <-r.given:
		return true
	case <-ctx.Done():
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if i := slices.Index(t.line, r); i >= 0 {
		t.line = slices.Delete(t.line, i, i+1)
		return false
	}
	<-r.given // it came at the same moment
	return true
}

func (t *turns) leave() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.free++
	t.deal()
}

func (t *turns) deal() {
	for ; t.free > 0 && len(t.line) > 0; t.free-- {
		t.toOldest = !t.toOldest
		r := slices.MinFunc(t.line, func(a, b *runner) int {
			if t.toOldest || a.turns == b.turns {
				return cmp.Compare(a.number, b.number)
			}
			return a.turns - b.turns
		})
		t.line = slices.DeleteFunc(t.line, func(other *runner) bool { return other == r })
		r.turns++
		r.given <- struct{}{}
	}
}
