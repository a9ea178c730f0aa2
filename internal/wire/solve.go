package wire

import (
	"context"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A Search appends the answer to a request to the solver, once its budget or ctx has run out.
type Search func(ctx context.Context, dst []byte) []byte

// Solve reads a request to /v1/solve. The caller chooses when to search.
func (api *API) Solve(body []byte) (Search, error) {
	request := referee.SolveRequest{SearchOptions: api.searchDefaults()}
	if err := Read(body, &request, api.Check); err != nil {
		return nil, err
	}
	puzzle, err := referee.NewPuzzle(&request)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, dst []byte) []byte {
		w := NewWriter(dst, request.Notation)
		w.Solution(puzzle.Solve(ctx))
		return w.Line()
	}, nil
}

// SolveMoves reads a request to /v1/solve/moves. The caller chooses when to search.
func (api *API) SolveMoves(body []byte) (Search, error) {
	request := referee.SolveMovesRequest{SearchOptions: api.searchDefaults()}
	if err := Read(body, &request, api.Check); err != nil {
		return nil, err
	}
	survey, err := referee.NewSurvey(&request)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, dst []byte) []byte {
		w := NewWriter(dst, request.Notation)
		w.Findings(survey.Find(ctx))
		return w.Line()
	}, nil
}

func (api *API) searchDefaults() referee.SearchOptions {
	return referee.SearchOptions{MaxNodes: new(min(solve.DefaultMaxNodes, api.Limits.Nodes))}
}
