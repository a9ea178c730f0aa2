package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"
)

// A job is one batch, file or solve under the rules of [admission]. Only its handler's
// goroutine may use it.
//
// It is also the context of the work. Long work asks Err every so often whether to go on,
// and that is where a job waits for its next turn.
type job struct {
	context.Context
	cancel context.CancelFunc

	admission *admission
	x         *exchange
	r         *http.Request
	readBy    time.Time // the end of the read timeout

	patience  time.Duration // what is left of it
	claim     *claim        // nil until it needs memory
	reserved  Bytes
	seated    bool
	turnBegan time.Time // zero while it has no turn
}

// asJob returns the handler of a route whose requests are jobs.
func (s *Server) asJob(run func(j *job) error) handler {
	return func(x *exchange, r *http.Request) error {
		if !s.admission.jobs.TryAcquire(1) {
			return errTooMany
		}
		defer s.admission.jobs.Release(1)
		j := &job{admission: s.admission, x: x, r: r, readBy: time.Now().Add(s.config.ReadTimeout), patience: s.admission.patience}
		// The request's own context ends when the client has finished sending and says so, though it may still be reading.
		j.Context, j.cancel = context.WithTimeout(context.WithoutCancel(r.Context()), s.config.WriteTimeout)
		x.connection.beginWork()
		defer j.end()

		// An answer in HTTP/1.0 ends with its connection, so only a reset can show that it was cut.
		endsOnClose := !r.ProtoAtLeast(1, 1)
		if endsOnClose {
			x.connection.resetOnClose(true)
		}
		err := run(j)
		if endsOnClose && (err == nil || x.status == 0) {
			x.connection.resetOnClose(false)
		}
		switch {
		case err == nil:
		case j.ended() != nil: // the client has gone, or the write timeout has passed
			x.cutOff(cmp.Or(x.countAs, http.StatusServiceUnavailable))
		case r.Context().Err() != nil && (errors.Is(err, errNoMemory) || errors.Is(err, errNoSeat)):
			x.countAs = statusAbandoned
		}
		return err
	}
}

func (j *job) end() {
	j.release()
	j.cancel()
	j.x.connection.endWork()
}

// release gives back all that the job was admitted to.
func (j *job) release() {
	j.endTurn()
	if j.claim != nil {
		j.claim.close()
	}
	if j.seated {
		j.admission.seats.leave()
		j.admission.solves.Release(1)
	}
	j.claim, j.seated = nil, false
}

// Err returns once the job has a turn with time left in it, or has been ended.
func (j *job) Err() error { return j.takeTurn(j.Context) }

// ended is Err without the wait.
func (j *job) ended() error { return j.Context.Err() }

func (j *job) takeTurn(ctx context.Context) error {
	if j.turnBegan.IsZero() || time.Since(j.turnBegan) >= slice {
		j.endTurn()
		if j.admission.turns.enter(ctx) {
			j.turnBegan = time.Now()
		}
	}
	return ctx.Err()
}

func (j *job) endTurn() {
	if !j.turnBegan.IsZero() {
		j.turnBegan = time.Time{}
		j.admission.turns.leave()
	}
}

// within returns the job's context with a time limit of its own.
func (j *job) within(limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(j.Context, limit)
	return limitedJob{ctx, j}, cancel
}

type limitedJob struct {
	context.Context
	job *job
}

func (l limitedJob) Err() error { return l.job.takeTurn(l.Context) }

// reserve raises the job's memory to a total. What it may cost in the end decides its share.
func (j *job) reserve(total, inTheEnd Bytes) error {
	if j.claim == nil {
		j.claim = j.admission.shareFor(inTheEnd).open()
	}
	if !j.waitFor(func(ctx context.Context) bool { return j.claim.grow(ctx, total) }) {
		return errNoMemory
	}
	j.reserved = total
	return nil
}

// reserveMore adds to the memory that the job has.
func (j *job) reserveMore(more Bytes) error { return j.reserve(j.reserved+more, 0) }

// takeSeat joins the solves that run.
func (j *job) takeSeat() error {
	if !j.admission.solves.TryAcquire(1) {
		return errNoSeat
	}
	if j.seated = j.waitFor(j.admission.seats.enter); !j.seated {
		j.admission.solves.Release(1)
		return errNoSeat
	}
	return nil
}

// waitFor spends the job's patience on getting something.
func (j *job) waitFor(get func(context.Context) bool) bool {
	j.endTurn()
	began := time.Now()
	ctx, cancel := context.WithTimeout(j.Context, j.patience)
	defer cancel()
	got := get(ctx)
	j.patience -= time.Since(began)
	return got
}
