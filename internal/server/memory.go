package server

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// A share is a part of the memory budget. Claims on it grow as their bodies arrive, and
// the oldest is served first. While any must wait, those whose clients have stalled are dropped.
type share struct {
	size  Bytes
	stall time.Duration    // how long a client may keep its job waiting
	gauge prometheus.Gauge // of the claims that wait

	mu     sync.Mutex
	claims []*claim // oldest first
}

// A claim is the memory of one job. Its fields are guarded by the share's lock.
type claim struct {
	share        *share
	held, wanted Bytes
	granted      chan struct{} // nil unless it waits for more

	// These are set while the job waits for its client.
	awaitedSince time.Time
	interrupt    func()
	dropped      bool
}

func (s *share) open() *claim {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := &claim{share: s}
	s.claims = append(s.claims, c)
	return c
}

func (c *claim) close() {
	s := c.share
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claims = slices.DeleteFunc(s.claims, func(other *claim) bool { return other == c })
	s.grant()
}

// grow raises the claim to a total, and reports whether there was room before ctx ended.
// If there was not, the claim is fit only to be closed.
func (c *claim) grow(ctx context.Context, total Bytes) bool {
	s, granted := c.share, make(chan struct{})
	s.mu.Lock()
	c.wanted, c.granted = max(total, c.held), granted
	s.grant()
	atOnce := c.granted == nil
	s.mu.Unlock()
	if atOnce {
		return true
	}

	s.gauge.Inc()
	defer s.gauge.Dec()
	for {
		s.dropStalled()
		select {
		case <-granted:
			return true
		case <-ctx.Done():
			return false
		case <-time.After(s.stall / 8):
		}
	}
}

// grant serves the claims that wait, in order, as far as there is room. When only they
// hold memory, none will ever be given back, so the oldest may go beyond the share.
func (s *share) grant() {
	var used, working Bytes
	for _, c := range s.claims {
		if used += c.held; c.granted == nil {
			working += c.held
		}
	}
	for _, c := range s.claims {
		if c.granted == nil {
			continue
		}
		if used += c.wanted - c.held; used > s.size && working > 0 {
			return
		}
		close(c.granted)
		c.held, c.granted, working = c.wanted, nil, working+c.wanted
	}
}

func (s *share) dropStalled() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.claims {
		if c.interrupt != nil && time.Since(c.awaitedSince) > s.stall {
			c.interrupt()
			c.interrupt, c.dropped = nil, true
		}
	}
}

// await runs one read or write, which interrupt must be able to end. It reports whether that was called.
func (c *claim) await(transfer, interrupt func()) (dropped bool) {
	s := c.share
	s.mu.Lock()
	c.awaitedSince, c.interrupt = time.Now(), interrupt
	s.mu.Unlock()

	transfer()

	s.mu.Lock()
	defer s.mu.Unlock()
	c.interrupt = nil
	return c.dropped
}
