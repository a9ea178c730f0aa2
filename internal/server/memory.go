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

// grant serves the claims that wait, oldest first, as far as there is room.
//
// Bodies can fill the share between them, and then each need more. Waiting would not help
// those, so one may go beyond the share, as long as all others together are within it.
func (s *share) grant() {
	var used, stuck Bytes // by all claims, and by those that wait
	for _, c := range s.claims {
		used += c.held
		if c.granted != nil {
			stuck += c.held
		}
	}
	first := true
	for _, c := range s.claims {
		if c.granted == nil {
			continue
		}
		more := c.wanted - c.held
		fits, hopeless := used+more <= s.size, stuck+more > s.size
		switch {
		case first && fits, hopeless && used-c.held <= s.size:
			close(c.granted)
			used, stuck = used+more, stuck-c.held
			c.held, c.granted = c.wanted, nil
		default:
			first = false
		}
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
