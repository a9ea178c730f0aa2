package wire

import (
	"context"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A Search appends the answer to a request to /v1/solve, once its budget or ctx has run out.
type Search func(ctx context.Context, dst []byte) []byte

// Solve reads a request to /v1/solve. The caller chooses when to search.
func (api *API) Solve(body []byte) (Search, error) {
	request := referee.SolveRequest{MaxNodes: new(min(solve.DefaultMaxNodes, api.Limits.Nodes))}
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
