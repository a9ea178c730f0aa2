package server

import (
	"container/list"
	"net/http"
	"sync"
)

const (
	// maxStreams is how many requests an HTTP/2 connection may have at once: the least that RFC 9113 recommends.
	maxStreams = 100
	// streamBuffer is how much of a body may arrive before it is read.
	streamBuffer = 128 << 10
	// connectionCost is about the most that a paused request holds in HTTP/1.
	connectionCost = 192 << 10
)

// streams bound the memory of the HTTP/2 requests in progress, all together, to what the connections could hold
// without HTTP/2. Beyond that, the connection of the oldest is closed, since a request that is not paused lasts only a moment.
type streams struct {
	most int

	mu   sync.Mutex
	held int
	all  list.List // of stream, oldest first
}

type stream struct {
	connection *connection
	cost       int
}

func newStreams(connections int) *streams {
	return &streams{most: (connections + maxStreams) * connectionCost}
}

// streamCost counts a request's goroutine and buffers, its header, and what may come of its body.
func streamCost(r *http.Request) int {
	const base, perField = 16 << 10, 100
	cost := base + len(r.RequestURI)
	for name, values := range r.Header {
		for _, value := range values {
			cost += perField + len(name) + len(value)
		}
	}
	if r.ContentLength < 0 {
		return cost + streamBuffer
	}
	return cost + int(min(r.ContentLength, streamBuffer))
}

// serveStream answers a request in HTTP/2, and counts it until the client has taken the answer.
func (s *Server) serveStream(next http.Handler, x *exchange, r *http.Request) {
	s.streams.enter(x, r)
	defer s.streams.leave(x)
	next.ServeHTTP(x, r)
	_ = http.NewResponseController(x).Flush() // it fails only if the client has gone
}

// enter counts a request, if it is in HTTP/2.
func (s *streams) enter(x *exchange, r *http.Request) {
	if r.ProtoMajor < 2 || x.connection == nil {
		return
	}
	entered := &stream{x.connection, streamCost(r)}
	s.mu.Lock()
	defer s.mu.Unlock()
	x.stream = s.all.PushBack(entered)
	for s.held += entered.cost; s.held > s.most; {
		_ = s.all.Front().Value.(*stream).connection.Close() // it may be closed already
		s.remove(s.all.Front())
	}
}

// leave stops counting a request.
func (s *streams) leave(x *exchange) {
	if x.stream != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.remove(x.stream)
		x.stream = nil
	}
}

// remove does nothing the second time.
func (s *streams) remove(element *list.Element) {
	left := s.all.Remove(element).(*stream)
	s.held, left.cost = s.held-left.cost, 0
}
