package server

import (
	"context"
	"runtime"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"

	"github.com/renjud/renjud/internal/referee"
)

// An admission keeps jobs, which are batches, files and solves, from holding up anything else.
//
//   - A job computes only during a turn. There is one for every core but one, and jobs
//     take them in order, for a slice of time each.
//   - A job is charged for memory as it comes to need it; see [share].
//   - A solve needs a seat too, since few may run at once.
//
// A job holds no turn while it waits, be it for memory, a seat or its client.
type admission struct {
	jobs  *semaphore.Weighted // so that some connections are always left for other requests
	turns *queue
	// Small jobs have a share of their own, where they need not wait behind large ones.
	small, large *share
	seats        *queue
	solves       *semaphore.Weighted // those that have a seat, and those that may wait for one
	patience     time.Duration       // how long a job waits for memory and a seat, in all
}

// slice is how long a turn lasts, give or take one step of the work.
const slice = time.Millisecond

func newAdmission(config *Config, waiting *prometheus.GaugeVec) *admission {
	cores, seats := runtime.GOMAXPROCS(0), config.MaxSolves
	if seats == 0 {
		seats = max(cores/2, 1)
	}
	// Half the patience lets a job that waits outlast the stalled client that is in its way.
	stall, forMemory := max(config.QueueTimeout/2, time.Second/2), waiting.WithLabelValues("memory")
	return &admission{
		jobs:     semaphore.NewWeighted(int64(max(config.MaxConnections-(config.MaxConnections+3)/4, 1))),
		turns:    newQueue(max(cores-1, 1), waiting.WithLabelValues("turn")),
		small:    &share{size: config.MemoryBudget / 8, stall: stall, gauge: forMemory},
		large:    &share{size: config.MemoryBudget - config.MemoryBudget/8, stall: stall, gauge: forMemory},
		seats:    newQueue(seats, waiting.WithLabelValues("solver")),
		solves:   semaphore.NewWeighted(int64(seats + config.SolveQueue)),
		patience: config.QueueTimeout,
	}
}

// shareFor returns where a job belongs that will cost so much in the end.
func (a *admission) shareFor(cost Bytes) *share {
	if cost <= a.small.size/16 {
		return a.small
	}
	return a.large
}

var (
	errTooMany  = referee.Problemf(referee.Overloaded, "the server has too many batches, files and solves in progress: try again in a second")
	errNoMemory = referee.Problemf(referee.Overloaded, "the server is busy with other large requests: try again in a second")
	errNoSeat   = referee.Problemf(referee.Overloaded, "the solver is busy: try again in a second")
)

// A queue hands out a fixed number of places, in order of arrival.
type queue struct {
	places *semaphore.Weighted
	gauge  prometheus.Gauge // of those who wait
}

func newQueue(places int, gauge prometheus.Gauge) *queue {
	return &queue{semaphore.NewWeighted(int64(places)), gauge}
}

// enter takes a place that is free, or else waits for one until ctx ends.
func (q *queue) enter(ctx context.Context) bool {
	if q.places.TryAcquire(1) {
		return true
	}
	q.gauge.Inc()
	defer q.gauge.Dec()
	return q.places.Acquire(ctx, 1) == nil
}

func (q *queue) leave() { q.places.Release(1) }
