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

// logAccess is the middleware that logs each request, even one whose answer is cut off.
func (s *Server) logAccess(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := w.(*exchange)
		id, start := requestID(r), time.Now()
		x.Header().Set(requestIDHeader, id)
		defer func() {
			facts := []slog.Attr{
				slog.String("request_id", id),
				slog.String("client", s.client(r).String()),
				slog.String("method", fmt.Sprintf("%.20s", r.Method)),
				slog.String("path", fmt.Sprintf("%.200s", r.URL.Path)),
				slog.Int("status", x.outcome()),
				slog.Float64("seconds", time.Since(start).Seconds()),
			}
			if x.code != "" {
				facts = append(facts, slog.String("code", string(x.code)))
			}
			if x.turns > 0 {
				facts = append(facts, slog.Int("turns", x.turns))
			}
			s.log.LogAttrs(r.Context(), slog.LevelInfo, "request", facts...)
		}()
		next.ServeHTTP(x, r)
	})
}
