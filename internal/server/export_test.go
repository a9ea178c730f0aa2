package server

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

// Routes returns the public routes.
func (s *Server) Routes() chi.Routes { return s.router }

// AddPanickingRoute makes a route whose handler panics, after writing or before.
func (s *Server) AddPanickingRoute(pattern, written string) {
	s.get(s.router, pattern, func(x *exchange, _ *http.Request) error {
		if written != "" {
			_, _ = x.Write([]byte(written))
		}
		panic("a secret cause")
	})
}
