package server

import (
	"cmp"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/renjud/renjud/internal/referee"
)

// A rateLimiter gives each client a bucket that holds one second's requests, and fills in a second.
type rateLimiter struct {
	perSecond int

	mu sync.Mutex
	// A bucket that is left alone for a second is as good as new, so two generations are enough.
	recent, older map[netip.Addr]*rate.Limiter
	born          time.Time // of recent
}

// allow takes one request from a client's bucket, if it has one, and returns how many are left.
func (l *rateLimiter) allow(client netip.Addr, now time.Time) (allowed bool, left int) {
	if client.Is6() { // one subscriber holds a whole /64
		client = netip.PrefixFrom(client, 64).Masked().Addr()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.born) > time.Second {
		l.older, l.recent, l.born = l.recent, map[netip.Addr]*rate.Limiter{}, now
	}
	bucket := cmp.Or(l.recent[client], l.older[client])
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), l.perSecond)
	}
	l.recent[client] = bucket
	allowed = bucket.AllowN(now, 1)
	return allowed, int(bucket.TokensAt(now))
}

const limitHeader, remainingHeader, resetHeader = "X-RateLimit-Limit", "X-RateLimit-Remaining", "X-RateLimit-Reset"

// limitRate is the middleware of the routes that count towards a client's limit.
func (s *Server) limitRate(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x, now := w.(*exchange), time.Now()
		allowed, left := s.limiter.allow(s.client(r), now)
		x.Header().Set(limitHeader, strconv.Itoa(s.config.RateLimit))
		x.Header().Set(remainingHeader, strconv.Itoa(left))
		x.Header().Set(resetHeader, strconv.FormatInt(now.Unix()+1, 10))
		if !allowed {
			fail(x, r, referee.Problemf(referee.RateLimited,
				"a client may send %d requests a second: slow down, or use /v1/batch", s.config.RateLimit))
			return
		}
		next.ServeHTTP(x, r)
	})
}
