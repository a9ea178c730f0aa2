// Package admit keeps jobs, which are batches, files and solves, from holding up anything else.
//
//   - A job needs one of a fixed number of places.
//   - It computes only during a turn. There is a turn for every core but one, and each lasts a slice of time.
//   - It is charged for memory as it comes to need it.
//   - A long search needs a seat too, since few may run at once. A quick one does not.
//
// A job holds no turn while it waits, be it for memory, a seat or its client. While any job
// waits for a place or for memory, those whose clients have stalled are dropped to make room.
package admit

import (
	"context"
	"time"

	"github.com/renjud/renjud/internal/referee"
)

// A Config says how much there is of everything.
type Config struct {
	Cores, Jobs int
	// Seats is how many long searches may run, and SeatQueue how many may wait for them.
	Seats, SeatQueue int
	Memory           int64
	// Timeout is how long a job waits for memory and a seat, in all.
	Timeout time.Duration
	// Slice is how long a turn lasts, give or take one step of the work.
	Slice time.Duration
	// Waiting returns the gauge of the jobs that wait for a "place", a "turn", "memory" or the "solver".
	Waiting func(resource string) Gauge
}

// A Gauge counts up and down.
type Gauge interface {
	Inc()
	Dec()
}

// A Capacity is all that jobs share.
type Capacity struct {
	config        Config
	turns         *turns
	places, seats *share
	// Small jobs and quick searches have memory of their own, where they need not wait behind the others.
	small, quick, large *share
}

// briefStall is how long a client may stall on what others need only for a moment: a place, or a small job's memory.
const briefStall = 250 * time.Millisecond

// New returns a Capacity with no job in it.
func New(config Config) *Capacity {
	// Half the timeout lets a job that waits outlast the stalled client that is in its way.
	stall := max(config.Timeout/2, 2*briefStall)
	eighth, forMemory := config.Memory/8, config.Waiting("memory")
	return &Capacity{
		config: config,
		turns:  &turns{free: max(config.Cores-1, 1), waiting: config.Waiting("turn")},
		places: &share{size: int64(config.Jobs), stall: briefStall, waiting: config.Waiting("place")},
		seats:  &share{size: int64(config.Seats), stall: stall, waiting: config.Waiting("solver")},
		small:  &share{size: eighth, stall: briefStall, waiting: forMemory},
		quick:  &share{size: eighth, stall: stall, waiting: forMemory},
		large:  &share{size: config.Memory - 2*eighth, stall: stall, waiting: forMemory},
	}
}

// These are the reasons why a job is shed.
var (
	ErrNoPlace  = referee.Problemf(referee.Overloaded, "the server has too many batches, files and solves in progress: try again in a second")
	ErrNoMemory = referee.Problemf(referee.Overloaded, "the server is busy with other large requests: try again in a second")
	ErrNoSeat   = referee.Problemf(referee.Overloaded, "the solver is busy: try again in a second")
)

// Admit begins a job, which lasts no longer than ctx. It waits for a place only as long as it takes to see whether a client has stalled.
func (c *Capacity) Admit(ctx context.Context) (*Job, error) {
	j := &Job{ctx: ctx, capacity: c, timeout: c.config.Timeout, runner: c.turns.newRunner()}
	if j.place = c.places.open(&j.client, 0); !j.place.grow(ctx, 1, 2*briefStall, func() {}) {
		j.End()
		return nil, ErrNoPlace
	}
	return j, nil
}
