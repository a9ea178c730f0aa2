package server

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/renjud/renjud/api"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/web"
)

func (s *Server) addRoutes() {
	s.addMiddleware()
	v1 := chi.Router(s.router)
	if s.config.RateLimit > 0 {
		v1 = v1.With(s.limitRate)
	}
	s.post(v1, "/v1/move", s.single(s.api.Move))
	s.post(v1, "/v1/batch", s.asJob(s.batch))
	s.post(v1, "/v1/position", s.single(s.api.Position))
	s.post(v1, "/v1/forbidden", s.asJob(s.forbidden))
	s.post(v1, "/v1/game", s.asJob(s.game))
	s.post(v1, "/v1/convert", s.asJob(s.convert))
	s.post(v1, "/v1/opening", s.single(s.api.Opening))
	s.post(v1, solveRoute, s.asJob(s.search(s.api.Solve)))
	s.post(v1, solveMovesRoute, s.asJob(s.search(s.api.SolveMoves)))
	s.post(v1, reviewRoute, s.asJob(s.search(s.api.Review)))
	s.get(v1, "/v1/diagram.svg", drawSVG)
	s.get(v1, "/v1/diagram.png", s.asJob(drawPNG))

	s.get(s.router, "/", page(web.Playground, playgroundPolicy))
	s.get(s.router, "/docs", page(web.Reference, referencePolicy))
	s.get(s.router, "/docs/", redirect("../docs"))
	s.get(s.router, "/assets/{file}", asset)
	s.get(s.router, "/assets/{folder}/{file}", asset)
	s.get(s.router, "/openapi.yaml", document("application/yaml", api.OpenAPI))
	s.get(s.router, "/healthz", document(jsonType, healthy))
	s.get(s.router, "/readyz", s.ready)
	if s.config.AdminListen == "" {
		s.get(s.router, "/metrics", adapt(s.metrics.handler()))
	}

	s.router.NotFound(s.handle(notFound))
	s.router.MethodNotAllowed(s.handle(s.methodNotAllowed))
}

// addMiddleware adds what wraps every route, outermost first.
func (s *Server) addMiddleware() {
	if len(s.config.CORSOrigins) > 0 {
		s.router.Use(allowOrigins(s.config.CORSOrigins))
	}
	s.router.Use(s.withExchange)
	if s.config.AccessLog {
		s.router.Use(s.logAccess)
	}
	s.router.Use(s.metrics.measure, s.recoverPanics)
}

func (s *Server) post(router chi.Router, pattern string, h handler) {
	s.metrics.addRoute(pattern)
	router.Post(pattern, s.handle(h))
}

func (s *Server) get(router chi.Router, pattern string, h handler) {
	s.metrics.addRoute(pattern)
	router.Get(pattern, s.handle(h))
	router.Head(pattern, s.handle(h))
}

const healthy = `{"status":"ok"}` + "\n"

func (s *Server) ready(x *exchange, _ *http.Request) error {
	if s.draining.Load() {
		return referee.Problemf(referee.Overloaded, "this server is shutting down: send requests to another")
	}
	x.send(http.StatusOK, jsonType, []byte(healthy))
	return nil
}

// document serves a constant.
func document(contentType, text string) handler {
	return func(x *exchange, _ *http.Request) error {
		x.send(http.StatusOK, contentType, []byte(text))
		return nil
	}
}

// adapt makes a handler of one that deals with its own errors.
func adapt(h http.Handler) handler {
	return func(x *exchange, r *http.Request) error {
		h.ServeHTTP(x, r)
		return nil
	}
}

func notFound(_ *exchange, r *http.Request) error {
	return referee.Problemf(referee.NotFound,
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
	return referee.Problemf(referee.MethodNotAllowed, "%.80q does not take %.20s: use %s", r.URL.Path, r.Method, allowed[0])
}
