package server

import (
	"context"
	"net/http"

	"github.com/renjud/renjud/internal/wire"
)

// solveCost is the most that the solver's tables take, whatever its node budget.
const solveCost Bytes = 48 << 20

func (s *Server) solve(x *exchange, r *http.Request) error {
	if err := s.readSingle(x, r); err != nil {
		return err
	}
	puzzle, err := wire.ReadPuzzle(x.in, s.limits)
	if err != nil {
		return err
	}
	done, err := s.budget.reserveSolve(r.Context(), solveCost)
	if err != nil {
		return err
	}
	defer done()

	ctx, cancel := context.WithTimeout(r.Context(), s.config.SolveTimeout)
	defer cancel()
	x.out = puzzle.Answer(ctx, x.out)
	x.send(http.StatusOK, jsonType, x.out)
	return nil
}
