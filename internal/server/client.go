package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/cors"
	"github.com/go-chi/httprate"

	"github.com/renjud/renjud/internal/referee"
)

// client returns the address that a request comes from. Each proxy appends its own
// caller to X-Forwarded-For, so that is the last one that is not a trusted proxy.
// Anything before it is only the client's word.
func (s *Server) client(r *http.Request) netip.Addr {
	client, _ := parseAddr(r.RemoteAddr)
	for _, header := range slices.Backward(r.Header.Values("X-Forwarded-For")) {
		for header != "" {
			comma := strings.LastIndexByte(header, ',')
			caller, ok := parseAddr(header[comma+1:])
			if !ok || !s.trusts(client) {
				return client
			}
			client, header = caller, header[:max(comma, 0)]
		}
	}
	return client
}

func (s *Server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(n Network) bool { return n.prefix.Contains(addr) })
}

// parseAddr reads an address, with or without a port.
func parseAddr(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap(), true
	}
	addr, err := netip.ParseAddr(text)
	return addr.Unmap(), err == nil
}

// limitRate returns the middleware of the routes that count towards a client's limit.
func (s *Server) limitRate() func(http.Handler) http.Handler {
	limiter := httprate.NewRateLimiter(s.config.RateLimit, time.Second)
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			x := w.(*exchange)
			client := s.client(r)
			if client.Is6() { // one subscriber holds a whole /64
				client = netip.PrefixFrom(client, 64).Masked().Addr()
			}
			if limiter.OnLimit(x, r, client.String()) {
				fail(x, r, referee.Problemf(referee.RateLimited,
					"a client may send %d requests a second: slow down, or use /v1/batch", s.config.RateLimit))
				return
			}
			next.ServeHTTP(x, r)
		})
	}
}

// allowOrigins returns the middleware that lets the pages of those origins call the API.
func allowOrigins(origins []Origin) func(http.Handler) http.Handler {
	options := cors.Options{
		AllowedHeaders: []string{"Content-Type", requestIDHeader},
		ExposedHeaders: []string{"Retry-After", requestIDHeader},
		MaxAge:         7200,
	}
	for _, origin := range origins {
		options.AllowedOrigins = append(options.AllowedOrigins, origin.name)
	}
	return cors.Handler(options)
}
