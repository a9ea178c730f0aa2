package server

import (
	"cmp"
	"container/list"
	"io"
	"net/http"
	"strconv"
	"sync"

	"github.com/renjud/renjud/internal/referee"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
)

// An exchange is the writer of one answer, and its working memory. Exchanges are
// pooled, so a small request needs no new buffers.
type exchange struct {
	http.ResponseWriter
	connection *connection
	stream     *list.Element // its place in [streams], if it has one
	in, out    []byte

	body     io.Reader
	received int
	unread   bool // whether some of the body is still to come

	status  int // zero until the answer has begun
	countAs int // the status for the metrics and the log, if it is another
	// These are for the log.
	code  referee.Code
	turns int
}

// statusAbandoned is never sent. It counts the requests whose clients hung up, or did not take their answer in time.
const statusAbandoned = 499

func (x *exchange) outcome() int { return cmp.Or(x.countAs, x.status) }

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

// maxPooled is the largest buffer that is worth keeping for the next request.
const maxPooled = 64 << 10

// withExchange is the middleware that gives all below it an exchange as their writer.
func (s *Server) withExchange(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := exchanges.Get().(*exchange)
		x.ResponseWriter, x.body, x.unread = w, r.Body, r.ContentLength != 0
		x.connection, _ = r.Context().Value(connectionKey{}).(*connection)
		x.connection.touch()
		if s.draining.Load() || s.crowded.Load() { // to make way for a stop, or for other clients
			w.Header().Set("Connection", "close")
		}
		if r.ProtoMajor < 2 {
			next.ServeHTTP(x, r)
		} else {
			s.serveStream(next, x, r)
		}
		if cap(x.in) <= maxPooled && cap(x.out) <= maxPooled {
			*x = exchange{in: x.in[:0], out: x.out[:0]}
			exchanges.Put(x)
		}
	})
}

func (x *exchange) WriteHeader(status int) {
	x.status = status
	x.ResponseWriter.WriteHeader(status)
}

func (x *exchange) Write(b []byte) (int, error) {
	if x.status == 0 {
		x.status = http.StatusOK
	}
	n, err := x.ResponseWriter.Write(b)
	if err != nil {
		x.countAs = statusAbandoned
	}
	return n, err
}

// cutOff ends a request without finishing its answer, in a way that cannot pass for a whole one. It does not return.
func (x *exchange) cutOff(countAs int) {
	x.countAs = countAs
	panic(http.ErrAbortHandler)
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
	if len(body) > 2000 || status != http.StatusOK || x.stream != nil {
		x.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	x.WriteHeader(status)
	_, _ = x.Write(body)
}
