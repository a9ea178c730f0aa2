package server

import (
	"errors"
	"io"
	"net/http"
	"os"
	"slices"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
)

// readSingle reads a small body into x.in.
func (s *Server) readSingle(x *exchange, r *http.Request) error {
	limit := s.config.MaxRequestBytes
	if Bytes(r.ContentLength) > limit {
		return tooLarge(limit)
	}
	if err := x.readAll(r, limit); err != nil {
		return err
	}
	return wire.CheckStrayQuery(r.URL.RawQuery)
}

// readBulk reads a large body into x.in, once the budget has room for what a body of
// that size will cost. The caller must give that room back with done.
func (s *Server) readBulk(x *exchange, r *http.Request, cost func(size Bytes) Bytes) (done func(), err error) {
	limit := s.config.MaxBulkBytes
	if Bytes(r.ContentLength) > limit {
		return nil, tooLarge(limit)
	}
	// Reading the start first means that a client must send something to hold any of
	// the budget, and that a short body of unstated length is charged what it is.
	ended, err := x.readPast(r, min(limit, maxPooled/2))
	if err != nil {
		return nil, err
	}
	size := Bytes(r.ContentLength)
	if ended {
		size = Bytes(len(x.in))
	} else if size < 0 {
		size = limit
	}
	if done, err = s.budget.reserve(r.Context(), cost(size)); err != nil {
		return nil, err
	}
	if !ended {
		x.in = append(make([]byte, 0, size+1), x.in...)
	}
	if err := x.readAll(r, limit); err != nil {
		done()
		return nil, err
	}
	return done, nil
}

func tooLarge(limit Bytes) error {
	return referee.Problemf(referee.TooLarge, "the body is larger than the %v that this route takes: send less at a time", limit)
}

// readAll appends the rest of the body to x.in.
func (x *exchange) readAll(r *http.Request, limit Bytes) error {
	if _, err := x.readPast(r, limit); err != nil {
		return err
	}
	if Bytes(len(x.in)) > limit {
		return tooLarge(limit)
	}
	return nil
}

// readPast appends to x.in until the body has ended or x.in is longer than size.
func (x *exchange) readPast(r *http.Request, size Bytes) (ended bool, err error) {
	for Bytes(len(x.in)) <= size {
		if len(x.in) == cap(x.in) {
			x.in = slices.Grow(x.in, max(len(x.in)/2, 1024))
		}
		n, err := r.Body.Read(x.in[len(x.in):cap(x.in)])
		x.in = x.in[:len(x.in)+n]
		switch {
		case errors.Is(err, io.EOF):
			x.unread = false
			return true, nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			return false, referee.Problemf(referee.Timeout, "the body stopped arriving after %d bytes: send it without pause", len(x.in))
		case err != nil:
			return false, referee.Problemf(referee.BadJSON, "the body broke off after %d bytes: send it again, whole", len(x.in))
		}
	}
	return false, nil
}
