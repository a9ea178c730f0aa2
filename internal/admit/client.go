package admit

import (
	"sync"
	"time"
)

// A client is whoever a job reads from and writes to.
type client struct {
	mu sync.Mutex
	// These are set while the job waits for it.
	since     time.Time
	interrupt func()
	dropped   bool
}

func (c *client) await(transfer, interrupt func()) (dropped bool) {
	c.mu.Lock()
	c.since, c.interrupt = time.Now(), interrupt
	c.mu.Unlock()

	transfer()

	c.mu.Lock()
	defer c.mu.Unlock()
	c.since, c.interrupt = time.Time{}, nil
	return c.dropped
}

// stalledFor returns how long the job has been waiting for the client, which is zero if it is not.
func (c *client) stalledFor() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.since.IsZero() {
		return 0
	}
	return time.Since(c.since)
}

// dropIfStalled ends the job's wait for the client, if that has lasted so long.
func (c *client) dropIfStalled(limit time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.interrupt != nil && time.Since(c.since) >= limit {
		c.interrupt()
		c.interrupt, c.dropped = nil, true
	}
}
