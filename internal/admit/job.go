package admit

import (
	"context"
	"time"
)

// A Job is one request that takes long, such as a batch or a solve. Only one goroutine may use it. Once a method has failed, it is fit only to be ended.
type Job struct {
	ctx      context.Context
	capacity *Capacity
	timeout  time.Duration // what is left of it
	client   client

	place, memory, seat *claim // each nil until it is needed
	reserved            int64

	runner    *runner
	turnBegan time.Time // zero while it has no turn
}

// End gives back all that the job holds.
func (j *Job) End() {
	j.giveBack()
	j.place.close()
}

// giveBack keeps only the job's place.
func (j *Job) giveBack() {
	j.endTurn()
	j.memory.close()
	j.seat.close()
	j.memory, j.seat, j.reserved = nil, nil, 0
}

// Yield must be called before any work, and between its steps. It returns once the job has a
// turn with time left in it, or with an error once the job's context has ended.
func (j *Job) Yield() error { return j.yield(j.ctx) }

func (j *Job) yield(ctx context.Context) error {
	if holds := !j.turnBegan.IsZero(); !holds || time.Since(j.turnBegan) >= j.capacity.config.Slice {
		if j.turnBegan = (time.Time{}); j.capacity.turns.next(ctx, j.runner, holds) {
			j.turnBegan = time.Now()
		}
	}
	return ctx.Err()
}

func (j *Job) endTurn() {
	if !j.turnBegan.IsZero() {
		j.turnBegan = time.Time{}
		j.capacity.turns.leave()
	}
}

// Turns returns how many the job has had.
func (j *Job) Turns() int { return j.runner.turns }

// Reserve raises the job's memory to a total. What it may cost in the end decides whether
// it counts as small. Of small jobs the smallest is served first, and of the others the oldest.
func (j *Job) Reserve(total, inTheEnd int64) error {
	switch c := j.capacity; {
	case j.memory != nil:
	case inTheEnd <= c.small.size/16:
		j.memory = c.small.open(&j.client, inTheEnd)
	default:
		j.memory = c.large.open(&j.client, 0)
	}
	return j.growMemory(total)
}

// ReserveMore adds to the memory of a job that has called [Job.Reserve].
func (j *Job) ReserveMore(more int) error { return j.growMemory(j.reserved + int64(more)) }

func (j *Job) growMemory(total int64) error {
	if !j.waitFor(j.memory, total) {
		return ErrNoMemory
	}
	j.reserved = total
	return nil
}

// waitFor spends the job's timeout on raising a claim.
func (j *Job) waitFor(c *claim, total int64) bool {
	began := time.Now()
	got := c.grow(j.ctx, total, j.timeout, j.endTurn)
	j.timeout -= time.Since(began)
	return got
}

// AwaitClient gives up the turn for one read or write. If that stalls while others
// wait, interrupt is called, from another goroutine, and the job is reported as dropped.
func (j *Job) AwaitClient(transfer, interrupt func()) (dropped bool) {
	j.endTurn()
	return j.client.await(transfer, interrupt)
}
