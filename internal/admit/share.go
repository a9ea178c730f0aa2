package admit

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"sync"
	"time"
)

// A share is an amount of something that jobs hold: places, seats or memory. Claims on it can
// grow, and are served by rank, and then oldest first. While any must wait, stalled clients are dropped.
type share struct {
	size    int64
	stall   time.Duration // how long a client may keep its job waiting
	waiting Gauge

	mu      sync.Mutex
	claims  []*claim // in the order in which they are served
	watched bool     // whether a look for stalled clients is due
}

// A claim is what one job has of a share. Its fields are guarded by the share's lock.
type claim struct {
	share        *share
	client       *client
	rank         int64
	held, wanted int64
	granted      chan struct{} // nil unless it waits for more
}

func (s *share) open(client *client, rank int64) *claim {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := &claim{share: s, client: client, rank: rank}
	s.claims = slices.Insert(s.claims, sort.Search(len(s.claims), func(i int) bool { return s.claims[i].rank > rank }), c)
	return c
}

// ahead returns how many claims are served before this one.
func (c *claim) ahead() int {
	c.share.mu.Lock()
	defer c.share.mu.Unlock()
	return slices.Index(c.share.claims, c)
}

// close does nothing on nil.
func (c *claim) close() {
	if c == nil {
		return
	}
	s := c.share
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claims = slices.DeleteFunc(s.claims, func(other *claim) bool { return other == c })
	s.grant()
}

// grow raises the claim to a total, and reports whether there was room in time.
// If there was not, the claim is fit only to be closed.
func (c *claim) grow(ctx context.Context, total int64, timeout time.Duration, beforeWaiting func()) bool {
	s, granted := c.share, make(chan struct{})
	s.mu.Lock()
	c.wanted, c.granted = max(total, c.held), granted
	s.grant()
	atOnce := c.granted == nil
	if !atOnce && !s.watched {
		s.watch()
	}
	s.mu.Unlock()
	if atOnce {
		return true
	}

	beforeWaiting()
	s.waiting.Inc()
	defer s.waiting.Dec()
	select {
	case <-granted:
		return true
	case <-ctx.Done():
	case <-time.After(timeout):
	}
	return false
}

// grant serves the claims that wait, in order, as far as there is room.
//
// Bodies can fill the share between them, and then each need more. Waiting would not help
// those, so one may go beyond the share, as long as all others together are within it.
func (s *share) grant() {
	var used, stuck int64 // by all claims, and by those that wait
	var line []*claim
	for _, c := range s.claims {
		if used += c.held; c.granted != nil {
			stuck, line = stuck+c.held, append(line, c)
		}
	}
	first := true
	for _, c := range line {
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

// watch drops as many stalled clients as it takes to serve the claims that wait, the longest
// stalled first. It is called with the lock held, and calls itself again for as long as any claim waits.
func (s *share) watch() {
	const every = briefStall / 10
	short, stalls := -s.size, map[*claim]time.Duration{}
	var stalled []*claim
	s.watched = false
	for _, c := range s.claims {
		short, s.watched = short+c.wanted, s.watched || c.granted != nil
		if stall := c.client.stalledFor(); stall >= s.stall {
			stalled, stalls[c] = append(stalled, c), stall
		}
	}
	if !s.watched {
		return
	}
	slices.SortFunc(stalled, func(a, b *claim) int { return cmp.Compare(stalls[b], stalls[a]) })
	for ; short > 0 && len(stalled) > 0; stalled = stalled[1:] {
		stalled[0].client.dropIfStalled(s.stall)
		short -= stalled[0].held
	}
	time.AfterFunc(every, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.watch()
	})
}
