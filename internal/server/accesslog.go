package server

import (
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"time"
)

const requestIDHeader = "X-Request-Id"

var plainID = regexp.MustCompile(`^[\w.:/+=-]{1,128}$`)

// requestID returns the caller's id if it is safe to echo and log, or else a new one.
func requestID(r *http.Request) string {
	if id := r.Header.Get(requestIDHeader); plainID.MatchString(id) {
		return id
	}
	return rand.Text()
}

func (s *Server) logAccess(x *exchange, r *http.Request, took time.Duration) {
	s.log.LogAttrs(r.Context(), slog.LevelInfo, "request",
		slog.String("request_id", x.Header().Get(requestIDHeader)),
		slog.String("client", s.client(r).String()),
		slog.String("method", fmt.Sprintf("%.20s", r.Method)),
		slog.String("path", fmt.Sprintf("%.200s", r.URL.Path)),
		slog.Int("status", x.status),
		slog.Float64("seconds", took.Seconds()))
}
