package server

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"github.com/renjud/renjud/internal/wire"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
)

// A handler answers a request, or returns the reason why it cannot.
type handler func(x *exchange, r *http.Request) error

// An exchange is the writer of one answer, and its working memory. Exchanges are
// pooled, so a small request allocates next to nothing.
type exchange struct {
	http.ResponseWriter
	status  int // zero until the answer has begun
	in, out []byte
}

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

// maxPooled is the largest buffer that is worth keeping for the next request.
const maxPooled = 64 << 10

func (x *exchange) release() {
	if cap(x.in) <= maxPooled && cap(x.out) <= maxPooled {
		*x = exchange{in: x.in[:0], out: x.out[:0]}
		exchanges.Put(x)
	}
}

func (x *exchange) WriteHeader(status int) {
	x.status = status
	x.ResponseWriter.WriteHeader(status)
}

func (x *exchange) Write(b []byte) (int, error) {
	if x.status == 0 {
		x.status = http.StatusOK
	}
	return x.ResponseWriter.Write(b)
}

// Unwrap lets an http.ResponseController reach the connection.
func (x *exchange) Unwrap() http.ResponseWriter { return x.ResponseWriter }

// jsonHeader is shared by all answers, and never changed.
var jsonHeader = []string{jsonType}

func (x *exchange) setType(contentType string) {
	if contentType == jsonType {
		x.Header()["Content-Type"] = jsonHeader
	} else {
		x.Header().Set("Content-Type", contentType)
	}
}

// send writes a whole answer. If that fails the client has gone, and nobody is left to tell.
func (x *exchange) send(status int, contentType string, body []byte) {
	x.setType(contentType)
	// net/http works out the length of a small answer, unless it is flushed.
	if len(body) > 2000 || status != http.StatusOK {
		x.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	x.WriteHeader(status)
	_, _ = x.Write(body)
}

// route wraps a handler in what every request needs: metrics, the access log, and
// the turning of errors and panics into answers.
func (s *Server) route(label string, h handler) http.HandlerFunc {
	observed := s.metrics.route(label)
	return func(w http.ResponseWriter, r *http.Request) {
		start := time.Since(s.metrics.epoch)
		s.metrics.inFlight.Add(1)
		x, _ := exchanges.Get().(*exchange)
		x.ResponseWriter = w
		if s.config.AccessLog {
			w.Header().Set(requestIDHeader, requestID(r))
		}
		if s.draining.Load() {
			w.Header().Set("Connection", "close")
		}

		err := protect(h, x, r)
		cutShort := err != nil && x.status != 0
		if err != nil {
			s.fail(x, r, err)
		}

		took := time.Since(s.metrics.epoch) - start
		s.metrics.inFlight.Add(-1)
		observed.record(x.status, took)
		if s.config.AccessLog {
			s.logAccess(x, r, took)
		}
		x.release()
		if cutShort {
			panic(http.ErrAbortHandler) // drops the connection, so half an answer cannot pass for a whole one
		}
	}
}

// A panicError is a panic in a handler.
type panicError struct {
	value any
	stack []byte
}

func (p *panicError) Error() string { return fmt.Sprint("panic: ", p.value) }

func protect(h handler, x *exchange, r *http.Request) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &panicError{value, debug.Stack()}
		}
	}()
	return h(x, r)
}

// fail is the one place where an error becomes an answer.
func (s *Server) fail(x *exchange, r *http.Request, err error) {
	problem := wire.AsProblem(err)
	if panicked, ok := errors.AsType[*panicError](err); ok {
		s.log.Error("a handler panicked", "path", r.URL.Path, "panic", panicked.value, "stack", string(panicked.stack))
	} else if problem.Code == wire.Internal && x.status == 0 {
		s.log.Error("a handler failed", "path", r.URL.Path, "error", err)
	}
	if x.status != 0 {
		return
	}
	if problem.Code == wire.Overloaded || problem.Code == wire.RateLimited {
		x.Header().Set("Retry-After", "1")
	}
	x.Header().Set("X-Content-Type-Options", "nosniff")
	refuse(x, r, problem)
}
