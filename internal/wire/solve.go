package wire

import (
	"cmp"
	"context"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A Search is a request to the solver that has been read.
type Search struct {
	MaxNodes int
	// Run answers it once so many nodes, or ctx, have run out.
	Run func(ctx context.Context, nodes int) Found
}

// Found is what a search has found.
type Found struct {
	Answer []byte
	Nodes  int
	// Solution is only for /v1/solve.
	Solution *referee.Solution
}

// Solve reads a request to /v1/solve. The caller chooses when to search.
func (api *API) Solve(body []byte) (Search, error) {
	var request referee.SolveRequest
	if err := Read(body, &request, api.Check); err != nil {
		return Search{}, err
	}
	puzzle, err := referee.NewPuzzle(&request)
	if err != nil {
		return Search{}, err
	}
	return Search{api.budget(request.MaxNodes), func(ctx context.Context, nodes int) Found {
		w, solution := NewWriter(nil, request.Notation), puzzle.Within(nodes).Solve(ctx)
		w.Solution(solution)
		return Found{w.Line(), solution.Nodes, &solution}
	}}, nil
}

// SolveMoves reads a request to /v1/solve/moves. The caller chooses when to search.
func (api *API) SolveMoves(body []byte) (Search, error) {
	var request referee.SolveMovesRequest
	if err := Read(body, &request, api.Check); err != nil {
		return Search{}, err
	}
	survey, err := referee.NewSurvey(&request)
	if err != nil {
		return Search{}, err
	}
	return Search{api.budget(request.MaxNodes), func(ctx context.Context, nodes int) Found {
		w, findings := NewWriter(nil, request.Notation), survey.Within(nodes).Find(ctx)
		w.Findings(findings)
		return Found{Answer: w.Line(), Nodes: findings.Nodes}
	}}, nil
}

// Review reads a request to /v1/review. The caller chooses when to search.
func (api *API) Review(body []byte) (Search, error) {
	var request referee.ReviewRequest
	if err := Read(body, &request, api.Check); err != nil {
		return Search{}, err
	}
	study, err := referee.NewStudy(&request)
	if err != nil {
		return Search{}, err
	}
	return Search{api.budget(request.MaxNodes), func(ctx context.Context, nodes int) Found {
		w, report := NewWriter(nil, request.Notation), study.Review(ctx, nodes)
		w.Review(report)
		return Found{Answer: w.Line(), Nodes: report.Nodes}
	}}, nil
}

// budget returns the nodes that a request asks for, or else the default.
func (api *API) budget(asked *int) int {
	return *cmp.Or(asked, new(min(solve.DefaultMaxNodes, api.Limits.Nodes)))
}
