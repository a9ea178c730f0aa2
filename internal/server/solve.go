package server

import (
	"context"

	"github.com/renjud/renjud/internal/admit"
	"github.com/renjud/renjud/internal/wire"
)

// These are the routes of the solver.
const solveRoute, solveMovesRoute, reviewRoute = "/v1/solve", "/v1/solve/moves", "/v1/review"

// search returns what answers a request to the solver, which read makes sense of.
func (s *Server) search(read func(body []byte) (wire.Search, error)) func(*job) error {
	return func(j *job) error {
		body, err := j.x.readBody(j, j.r, s.config.MaxRequestBytes)
		if err != nil {
			return err
		}
		search, err := read(body)
		if err != nil {
			return err
		}
		found, err := s.runSearch(j, search)
		if err != nil {
			return err
		}
		s.metrics.observeSearch(j.r.Pattern, &found)
		_, err = j.Write(found.Answer)
		return err
	}
}

func (s *Server) runSearch(j *job, search wire.Search) (found wire.Found, err error) {
	j.x.setType(jsonType)
	stopWatching := func() {}
	defer func() { stopWatching() }()
	err = j.Search(search.MaxNodes, s.config.SolveTimeout, func(ctx context.Context, nodes int) int {
		if nodes > admit.QuickNodes {
			stopWatching = j.watchClient()
		}
		found = search.Run(ctx, nodes)
		return found.Nodes
	})
	return found, err
}
