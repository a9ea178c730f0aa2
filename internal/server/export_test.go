package server

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/renjud/renjud/internal/admit"
)

// Routes returns the public routes.
func (s *Server) Routes() chi.Routes { return s.router }

// EndTurnsAtOnce makes a job's turn last no longer than one step of its work.
func (s *Server) EndTurnsAtOnce() {
	config := capacityOf(&s.config, s.metrics.waiting)
	config.Slice = 0
	s.capacity = admit.New(config)
}

// AddPanickingRoute makes a route whose handler panics, after writing or before.
func (s *Server) AddPanickingRoute(pattern, written string) {
	s.get(s.router, pattern, func(x *exchange, _ *http.Request) error {
		if written != "" {
			_, _ = x.Write([]byte(written))
		}
		panic("a secret cause")
	})
}
