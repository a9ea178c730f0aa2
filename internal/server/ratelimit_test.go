package server

import (
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

var (
	someone  = netip.MustParseAddr("192.0.2.1")
	someTime = time.Unix(1_700_000_000, 0)
)

// passed returns how many of a burst of requests are allowed.
func passed(l *rateLimiter, at time.Duration, burst int) (n int) {
	for range burst {
		if allowed, _ := l.allow(someone, someTime.Add(at)); allowed {
			n++
		}
	}
	return n
}

func TestAClientUnderTheLimitIsNeverRefused(t *testing.T) {
	for _, limit := range []int{1, 3, 5, 100} {
		for every, burst := range map[time.Duration]int{1100 * time.Millisecond: limit, time.Second: limit, time.Second/time.Duration(limit) + 1: 1} {
			l := &rateLimiter{perSecond: limit}
			for i := range time.Duration(300) {
				assert.Equal(t, burst, passed(l, i*every, burst), "%d every %v, under a limit of %d", burst, every, limit)
			}
		}
	}
}

func TestAClientThatObeysRetryAfterIsServed(t *testing.T) {
	l := &rateLimiter{perSecond: 5}
	for i := range time.Duration(10) {
		assert.Equal(t, 5, passed(l, i*time.Second, 50))
	}
}

func TestAClientOverTheLimitGetsNoMoreThanIt(t *testing.T) {
	l, total := &rateLimiter{perSecond: 5}, 0
	for i := range time.Duration(1000) {
		total += passed(l, i*10*time.Millisecond, 1)
	}
	assert.InDelta(t, 5+10*5, total, 1)
}

func TestClientsThatHaveGoneAreForgotten(t *testing.T) {
	l := &rateLimiter{perSecond: 1}
	for i := range 200 {
		l.allow(netip.AddrFrom4([4]byte{192, 0, 2, byte(i)}), someTime.Add(time.Duration(i)*time.Second))
	}
	assert.LessOrEqual(t, len(l.recent)+len(l.older), 4)
}
