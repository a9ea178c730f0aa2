package server

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/renjud/renjud/api"
	"github.com/renjud/renjud/internal/wire"
)

func (s *Server) addRoutes() {
	limited := s.rateLimiter()

	move := s.route(movePath, limited(s.single(s.move)))
	s.router.Post(movePath, move)
	s.post("/v1/batch", limited(s.batch))
	s.post("/v1/position", limited(s.single(wire.Position)))
	s.post("/v1/game", limited(s.game))
	s.post("/v1/opening", limited(s.single(wire.Opening)))
	s.post("/v1/solve", limited(s.solve))
	s.addPages(limited)

	s.get("/openapi.yaml", document("application/yaml", api.OpenAPI))
	s.get("/healthz", document(jsonType, `{"status":"ok"}`+"\n"))
	s.get("/readyz", s.ready)
	if s.config.AdminListen == "" {
		s.get("/metrics", plain(s.metrics.handler()))
	}

	s.router.NotFound(s.route(noRoute, notFound))
	s.router.MethodNotAllowed(s.route(noRoute, s.methodNotAllowed))

	s.handler = s.withCORS(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Routing copies the request, which costs about as much as refereeing a game.
		if r.Method == http.MethodPost && r.URL.Path == movePath {
			move(w, r)
		} else {
			s.router.ServeHTTP(w, r)
		}
	}))
}

const movePath = "/v1/move"

// noRoute is the label of requests that match no route, which keeps labels bounded.
const noRoute = "none"

func (s *Server) post(pattern string, h handler) { s.router.Post(pattern, s.route(pattern, h)) }

func (s *Server) get(pattern string, h handler) {
	route := s.route(pattern, h)
	s.router.Get(pattern, route)
	s.router.Head(pattern, route)
}

func (s *Server) move(dst, body []byte) ([]byte, error) {
	return wire.Move(dst, body, s.metrics.observeVerdict)
}

func (s *Server) ready(x *exchange, _ *http.Request) error {
	if s.draining.Load() {
		return wire.Problemf(wire.Overloaded, "this server is shutting down: send requests to another")
	}
	x.send(http.StatusOK, jsonType, []byte(`{"status":"ok"}`+"\n"))
	return nil
}

// document serves a constant.
func document(contentType, text string) handler {
	return func(x *exchange, _ *http.Request) error {
		x.send(http.StatusOK, contentType, []byte(text))
		return nil
	}
}

// plain adapts a handler that deals with its own errors.
func plain(h http.Handler) handler {
	return func(x *exchange, r *http.Request) error {
		h.ServeHTTP(x, r)
		return nil
	}
}

func notFound(_ *exchange, r *http.Request) error {
	return wire.Problemf(wire.NotFound,
		"there is no route %.80q: moves go to POST /v1/move, and /docs lists the rest", r.URL.Path)
}

func (s *Server) methodNotAllowed(x *exchange, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodHead, http.MethodPost} {
		if s.router.Match(chi.NewRouteContext(), method, r.URL.Path) {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return notFound(x, r)
	}
	x.Header().Set("Allow", strings.Join(allowed, ", "))
	return wire.Problemf(wire.MethodNotAllowed, "%.80q does not take %.20s: use %s", r.URL.Path, r.Method, allowed[0])
}
