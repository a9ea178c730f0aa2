package server

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// sweepEvery is how often deadlines are looked at. Those within two sweeps are near.
const sweepEvery = time.Second

// A lazyListener gives connections that pass a deadline on only once it is near. To
// enforce its timeouts, net/http sets and clears seven for each request, and the timers
// behind them cost as much as refereeing. Nearly all are cleared within microseconds.
type lazyListener struct {
	net.Listener
	near  atomic.Pointer[time.Time] // deadlines before this are passed on
	conns sync.Map                  // the open *lazyConn, as keys
}

// withLazyDeadlines sweeps until ctx ends, which must not be before the connections do.
func withLazyDeadlines(ctx context.Context, inner net.Listener) net.Listener {
	l := &lazyListener{Listener: inner}
	l.sweep()
	go func() {
		for ticks := time.Tick(sweepEvery); ; {
			select {
			case <-ticks:
				l.sweep()
			case <-ctx.Done():
				return
			}
		}
	}()
	return l
}

func (l *lazyListener) sweep() {
	near := time.Now().Add(2 * sweepEvery)
	l.near.Store(&near)
	for key := range l.conns.Range {
		conn, _ := key.(*lazyConn)
		conn.read.recheck(near)
		conn.write.recheck(near)
	}
}

func (l *lazyListener) Accept() (net.Conn, error) {
	inner, err := l.Listener.Accept()
	tcp, ok := inner.(*net.TCPConn)
	if !ok {
		return inner, err
	}
	conn := &lazyConn{TCPConn: tcp, listener: l}
	conn.read.passOn, conn.write.passOn = tcp.SetReadDeadline, tcp.SetWriteDeadline
	l.conns.Store(conn, nil)
	return conn, nil
}

type lazyConn struct {
	*net.TCPConn
	listener    *lazyListener
	read, write deadline
}

func (c *lazyConn) SetReadDeadline(t time.Time) error { return c.read.set(t, *c.listener.near.Load()) }
func (c *lazyConn) SetWriteDeadline(t time.Time) error {
	return c.write.set(t, *c.listener.near.Load())
}

func (c *lazyConn) SetDeadline(t time.Time) error {
	return errors.Join(c.SetReadDeadline(t), c.SetWriteDeadline(t))
}

func (c *lazyConn) Close() error {
	c.listener.conns.Delete(c)
	return c.TCPConn.Close()
}

type deadline struct {
	mu       sync.Mutex
	at       time.Time // zero for none
	passedOn bool
	passOn   func(time.Time) error
}

func (d *deadline) set(at, near time.Time) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.at = at
	return d.update(near)
}

func (d *deadline) recheck(near time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	_ = d.update(near) // it fails only once the connection is closed
}

func (d *deadline) update(near time.Time) error {
	switch {
	case !d.at.IsZero() && d.at.Before(near):
		d.passedOn = true
		return d.passOn(d.at)
	case d.passedOn:
		d.passedOn = false
		return d.passOn(time.Time{})
	}
	return nil
}
