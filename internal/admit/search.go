package admit

import (
	"context"
	"time"

	"github.com/renjud/renjud/pkg/renju/solve"
)

const (
	// spareNodes is how near its end a budget begins to change the solver's way, since that shares out what is left.
	spareNodes = 1024
	// glanceNodes fit in one turn, so the memory for them is bounded by the cores, and is not charged.
	glanceNodes = 1_000 + spareNodes
	// QuickNodes is the largest budget that needs no seat. It lasts about a hundredth of a second.
	QuickNodes = 20_000 + spareNodes
)

// Search runs a search on growing budgets, up to maxNodes, until one is more than it needs. The first run is one
// turn. Each later one has the time limit, and takes turns through its context. The job holds nothing but its place afterwards.
//
// A run that leaves spareNodes unspent gives the answer that any longer one would.
func (j *Job) Search(maxNodes int, limit time.Duration, search func(ctx context.Context, nodes int) (spent int)) error {
	defer j.giveBack()
	if err := j.Yield(); err != nil {
		return err
	}
	nodes := min(glanceNodes, maxNodes)
	spent := search(j.ctx, nodes)
	for _, more := range []int{min(QuickNodes, maxNodes), maxNodes} {
		if spent+spareNodes <= nodes || more == nodes {
			break
		}
		if err := j.makeRoomToSearch(more); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(j.ctx, limit)
		nodes, spent = more, search(yieldingContext{ctx, j}, more)
		cancel()
	}
	return j.ctx.Err()
}

func (j *Job) makeRoomToSearch(nodes int) error {
	j.giveBack()
	c := j.capacity
	if nodes <= QuickNodes {
		j.memory = c.quick.open(&j.client, 0)
	} else {
		j.seat = c.seats.open(&j.client, 0)
		if j.seat.ahead() >= c.config.Seats+c.config.SeatQueue || !j.waitFor(j.seat, 1) {
			return ErrNoSeat
		}
		j.memory = c.large.open(&j.client, 0)
	}
	return j.growMemory(solve.MaxMemory(nodes))
}

// A yieldingContext is the adapter between a job and package solve, which asks only its context
// whether to go on. Err is [Job.Yield], and so may wait. A context derived from this one takes no turns.
type yieldingContext struct {
	context.Context
	job *Job
}

func (y yieldingContext) Err() error { return y.job.yield(y.Context) }
