package server

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"runtime/debug"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
)

// A handler answers a request, or returns the reason why it cannot.
type handler func(x *exchange, r *http.Request) error

// handle gives a handler the form that chi takes.
func (s *Server) handle(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		x := w.(*exchange)
		err := h(x, r)
		if err == nil {
			return
		}
		if _, expected := errors.AsType[*referee.Problem](err); !expected && x.status == 0 {
			s.log.Error("a handler failed", "path", r.URL.Path, "error", err)
		}
		fail(x, r, referee.AsProblem(err))
	}
}

// recoverPanics is the middleware that logs a panic, and answers 500 in its place.
func (s *Server) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := w.(*exchange)
		defer func() {
			switch cause := recover(); cause {
			case nil:
			case http.ErrAbortHandler:
				panic(cause)
			default:
				s.log.Error("a handler panicked", "path", r.URL.Path, "panic", cause, "stack", string(debug.Stack()))
				fail(x, r, referee.AsProblem(nil))
			}
		}()
		next.ServeHTTP(x, r)
	})
}

// fail is the one place where a problem becomes an answer.
func fail(x *exchange, r *http.Request, problem *referee.Problem) {
	if x.code = problem.Code; x.status != 0 {
		x.cutOff(cmp.Or(x.countAs, wire.StatusOf(problem.Code).Number))
	}
	switch problem.Code {
	case referee.Overloaded, referee.RateLimited:
		x.Header().Set("Retry-After", "1")
	case referee.UnsupportedEncoding:
		x.Header().Set("Accept-Encoding", "gzip")
	default:
	}
	x.Header().Set("X-Content-Type-Options", "nosniff")
	w := wire.NewWriter(x.out[:0], message.RenjuNotation)
	w.Problem(problem)
	refuse(x, r, wire.StatusOf(problem.Code).Number, w.Line())
}

// lingerBytes is how much a refused client may go on sending.
const lingerBytes = 64 << 20

// refuse sends a problem. If the request's body has not been read, it then lets the
// client finish sending, within the read timeout. Many read no answer until they have,
// and would otherwise see a broken pipe in place of the reason. HTTP/2 needs none of
// this, as it can stop one request and keep the connection.
func refuse(x *exchange, r *http.Request, status int, problem []byte) {
	if !x.unread || r.ProtoMajor > 1 {
		x.send(status, problemType, problem)
		return
	}
	// These fail only on connections where lingering has no use.
	control := http.NewResponseController(x)
	_ = control.EnableFullDuplex()
	x.Header().Set("Connection", "close")
	x.send(status, problemType, problem)
	if control.Flush() == nil {
		_, _ = io.CopyN(io.Discard, r.Body, lingerBytes)
	}
}
