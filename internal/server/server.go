// Package server puts the API of package wire on HTTP: routes, limits, metrics and
// a clean stop.
package server

import (
	"log/slog"
	"math"
	"net/http"
	"sync/atomic"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/renjud/renjud/internal/admit"
	"github.com/renjud/renjud/internal/wire"
)

// A Server answers the API. It keeps nothing from one request to the next.
type Server struct {
	config   Config
	api      *wire.API
	log      *slog.Logger
	metrics  *metrics
	capacity *admit.Capacity
	streams  *streams
	limiter  *rateLimiter
	router   *chi.Mux

	draining atomic.Bool // whether a stop has begun
	crowded  atomic.Bool // whether a connection waits for a place
}

// New returns a server that logs to log and adds its metrics to registry.
func New(config Config, log *slog.Logger, registry *prometheus.Registry) (*Server, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	s := &Server{
		config:  config,
		log:     log,
		metrics: newMetrics(registry),
		limiter: &rateLimiter{perSecond: config.RateLimit},
		streams: newStreams(config.MaxConnections),
		router:  chi.NewRouter(),
	}
	s.capacity = admit.New(capacityOf(&config, s.metrics.waiting))
	s.api = &wire.API{
		Check:   newCheck(config.MaxNodes),
		Limits:  wire.Limits{ItemBytes: int(min(config.MaxRequestBytes, math.MaxInt32)), Items: config.MaxItems, Nodes: config.MaxNodes},
		Observe: s.metrics.observeVerdict,
	}
	s.addRoutes()
	return s, nil
}

// ServeHTTP serves the public routes.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !refuseManyFields(w, r) {
		s.router.ServeHTTP(w, r)
	}
}
