package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/cors"
	"github.com/go-chi/httprate"

	"github.com/renjud/renjud/internal/wire"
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

// rateLimiter returns a wrapper for the routes that count towards a client's limit.
func (s *Server) rateLimiter() func(handler) handler {
	if s.config.RateLimit == 0 {
		return func(h handler) handler { return h }
	}
	limiter := httprate.NewRateLimiter(s.config.RateLimit, time.Second)
	return func(h handler) handler {
		return func(x *exchange, r *http.Request) error {
			client := s.client(r)
			if client.Is6() { // one subscriber holds a whole /64
				client = netip.PrefixFrom(client, 64).Masked().Addr()
			}
			if limiter.OnLimit(x, r, client.String()) {
				return wire.Problemf(wire.RateLimited,
					"a client may send %d requests a second: slow down, or use /v1/batch", s.config.RateLimit)
			}
			return h(x, r)
		}
	}
}

// withCORS lets the pages of the configured origins, if there are any, call h.
func (s *Server) withCORS(h http.Handler) http.Handler {
	if len(s.config.CORSOrigins) == 0 {
		return h
	}
	options := cors.Options{
		AllowedHeaders: []string{"Content-Type", requestIDHeader},
		ExposedHeaders: []string{"Retry-After", requestIDHeader},
		MaxAge:         7200,
	}
	for _, origin := range s.config.CORSOrigins {
		options.AllowedOrigins = append(options.AllowedOrigins, origin.name)
	}
	return cors.Handler(options)(h)
}
