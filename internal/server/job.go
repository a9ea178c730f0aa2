package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"runtime"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/renjud/renjud/internal/admit"
)

// capacityOf returns what the settings leave for jobs. A quarter of the connections is kept for other requests.
func capacityOf(config *Config, waiting *prometheus.GaugeVec) admit.Config {
	cores := runtime.GOMAXPROCS(0)
	return admit.Config{
		Cores: cores, Jobs: max(config.MaxConnections-(config.MaxConnections+3)/4, 1),
		Seats: cmp.Or(config.MaxSolves, max(cores/2, 1)), SeatQueue: config.SolveQueue,
		Memory: int64(config.MemoryBudget), Timeout: config.QueueTimeout, Slice: time.Millisecond,
		Waiting: func(resource string) admit.Gauge { return waiting.WithLabelValues(resource) },
	}
}

// A job is a request for a batch, a file, a solve or a PNG, once it has been admitted.
type job struct {
	*admit.Job
	cancel context.CancelFunc

	x      *exchange
	r      *http.Request
	readBy time.Time // the end of the read timeout
}

// asJob returns the handler of a route whose requests are jobs.
func (s *Server) asJob(run func(j *job) error) handler {
	return func(x *exchange, r *http.Request) error {
		readBy := time.Now().Add(s.config.ReadTimeout)
		// The request's own context ends when the client has finished sending and says so, though it may still be reading.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), s.config.WriteTimeout)
		defer cancel()
		admitted, err := s.capacity.Admit(ctx)
		if err != nil {
			return err
		}
		s.streams.leave(x) // since jobs have bounds of their own
		x.connection.beginWork()
		defer func() {
			admitted.End()
			x.turns = admitted.Turns()
			x.connection.endWork()
			s.streams.enter(x, r)
		}()

		// An answer in HTTP/1.0 ends with its connection, so only a reset can show that it was cut.
		endsOnClose := !r.ProtoAtLeast(1, 1)
		if endsOnClose {
			x.connection.resetOnClose(true)
		}
		err = run(&job{Job: admitted, cancel: cancel, x: x, r: r, readBy: readBy})
		if endsOnClose && (err == nil || x.status == 0) {
			x.connection.resetOnClose(false)
		}
		switch {
		case err == nil:
		case ctx.Err() != nil: // the client has gone, or the write timeout has passed
			x.cutOff(cmp.Or(x.countAs, http.StatusServiceUnavailable))
		case r.Context().Err() != nil && (errors.Is(err, admit.ErrNoMemory) || errors.Is(err, admit.ErrNoSeat)):
			x.countAs = statusAbandoned
		}
		return err
	}
}
