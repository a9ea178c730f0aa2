package server

import (
	"context"
	"crypto/tls"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/renjud/renjud/internal/wire"
)

// A gate is a listener that keeps only so many connections open. When it is full, a new
// one takes the place of the one that has been quiet for longest, so that idle or stalled
// clients cannot shut others out.
type gate struct {
	net.Listener
	most    int
	crowded *atomic.Bool     // whether a connection waits for a place
	gauge   prometheus.Gauge // the same, as a metric
	changed chan struct{}    // is sent on when a connection or the gate closes

	mu     sync.Mutex
	open   map[*connection]bool
	closed bool
}

// minQuiet is how long a connection is safe after it was last used.
const minQuiet = time.Second

func (s *Server) newGate(listener net.Listener) *gate {
	return &gate{
		Listener: listener, most: s.config.MaxConnections, crowded: &s.crowded, gauge: s.metrics.waiting.WithLabelValues("connection"),
		changed: make(chan struct{}, 1), open: map[*connection]bool{},
	}
}

func (g *gate) Accept() (net.Conn, error) {
	inner, err := g.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &connection{TCPConn: inner.(*net.TCPConn), gate: g}
	for {
		entered, victim := g.enter(c)
		g.crowded.Store(!entered)
		switch {
		case entered:
			g.gauge.Set(0)
			return c, nil
		case victim != nil:
			_ = victim.Close() // it may be closing already
		default:
			g.gauge.Set(1)
			select {
			case <-g.changed:
			case <-time.After(minQuiet / 10):
			}
		}
	}
}

// enter gives c a place if there is one. If not, it names a connection to close, if any has been quiet for long enough.
func (g *gate) enter(c *connection) (entered bool, victim *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.open) < g.most || g.closed {
		c.touch()
		g.open[c] = true
		return true, nil
	}
	longest := minQuiet
	for other := range g.open {
		if quiet := other.quietFor(); quiet > longest {
			victim, longest = other, quiet
		}
	}
	return false, victim
}

func (g *gate) Close() error {
	g.update(func() { g.closed = true })
	return g.Listener.Close()
}

func (g *gate) update(change func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change()
	select {
	case g.changed <- struct{}{}:
	default:
	}
}

// A connection is a client's. A server that runs without a gate has none, so the methods
// that requests call do nothing on nil.
type connection struct {
	*net.TCPConn
	gate     *gate
	lastUsed atomic.Int64 // as a duration since epoch
	working  atomic.Int32 // its jobs that are not waiting for the client
	header   headerCounter
}

// epoch lets time be told by the monotonic clock alone, which is quicker to read.
var epoch = time.Now()

func (c *connection) touch() {
	if c != nil {
		c.lastUsed.Store(int64(time.Since(epoch)))
	}
}

func (c *connection) beginWork() {
	if c != nil {
		c.working.Add(1)
	}
}

func (c *connection) endWork() {
	if c != nil {
		c.touch()
		c.working.Add(-1)
	}
}

// resetOnClose says whether closing the connection is an error for its client, and drops what is still unsent.
func (c *connection) resetOnClose(reset bool) {
	if c != nil {
		_ = c.SetLinger(map[bool]int{true: 0, false: -1}[reset]) // it fails only if the connection is closed already
	}
}

// limitSendBuffer lets a write show a slow reader's progress. Left alone, the kernel takes
// megabytes, and wakes the writer only once a good part of them has gone.
func (c *connection) limitSendBuffer() {
	if c != nil {
		_ = c.SetWriteBuffer(wire.Chunk) // it fails only if the connection is closed already
	}
}

func (c *connection) quietFor() time.Duration {
	if c.working.Load() > 0 {
		return 0
	}
	return time.Since(epoch) - time.Duration(c.lastUsed.Load())
}

func (c *connection) Read(p []byte) (int, error) { return c.header.read(c.TCPConn, p) }

func (c *connection) Close() error {
	c.gate.update(func() { delete(c.gate.open, c) })
	return c.TCPConn.Close()
}

type connectionKey struct{}

// withConnection makes a connection known to its requests.
func withConnection(ctx context.Context, conn net.Conn) context.Context {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	return context.WithValue(ctx, connectionKey{}, conn)
}
