package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/go-chi/cors"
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

// allowOrigins returns the middleware that lets the pages of those origins call the API.
func allowOrigins(origins []Origin) func(http.Handler) http.Handler {
	options := cors.Options{
		AllowedHeaders: []string{"*"}, // such as a proxy's Authorization, or a tracer's own. The origin alone decides.
		ExposedHeaders: []string{
			"Retry-After", requestIDHeader, warningsHeader, droppedHeader, "Content-Disposition", limitHeader, remainingHeader, resetHeader,
		},
		MaxAge: 7200,
	}
	for _, origin := range origins {
		options.AllowedOrigins = append(options.AllowedOrigins, origin.name)
	}
	return cors.Handler(options)
}
