package server

import (
	"errors"
	"io"
	"net/http"
	"os"
	"slices"

	"github.com/renjud/renjud/internal/wire"
)

// single returns the handler of a route whose request and answer are both small.
func (s *Server) single(answer func(dst, body []byte) ([]byte, error)) handler {
	return func(x *exchange, r *http.Request) (err error) {
		if err = s.readSingle(x, r); err != nil {
			return err
		}
		if x.out, err = answer(x.out, x.in); err != nil {
			return err
		}
		x.send(http.StatusOK, jsonType, x.out)
		return nil
	}
}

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
	return wire.Problemf(wire.TooLarge, "the body is larger than the %v that this route takes: send less at a time", limit)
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
			return true, nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			return false, wire.Problemf(wire.Timeout, "the body stopped arriving after %d bytes: send it without pause", len(x.in))
		case err != nil:
			return false, wire.Problemf(wire.BadJSON, "the body broke off after %d bytes: send it again, whole", len(x.in))
		}
	}
	return false, nil
}

// lingerBytes is how much a refused client may go on sending.
const lingerBytes = 64 << 20

// refuse sends a problem. If the request's body has not been read, it then lets the
// client finish sending, within the read timeout. Many read no answer until they have,
// and would otherwise see a broken pipe in place of the reason. HTTP/2 needs none of
// this, as it can stop one request and keep the connection.
func refuse(x *exchange, r *http.Request, problem *wire.Problem) {
	status := problem.Code.Status()
	unread := r.ContentLength != 0 && r.ContentLength != int64(len(x.in)) &&
		status != http.StatusBadRequest && status != http.StatusUnprocessableEntity
	if !unread || r.ProtoMajor > 1 {
		x.send(status, problemType, problem.JSON())
		return
	}
	// These fail only on connections where lingering has no use.
	control := http.NewResponseController(x)
	_ = control.EnableFullDuplex()
	x.Header().Set("Connection", "close")
	x.send(status, problemType, problem.JSON())
	if control.Flush() == nil {
		_, _ = io.CopyN(io.Discard, r.Body, lingerBytes)
	}
}
