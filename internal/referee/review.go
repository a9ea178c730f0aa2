package referee

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A ReviewRequest asks where a game was won, and which of its moves missed a win or allowed one.
type ReviewRequest struct {
	Position *Position `json:"position" validate:"required,structonly"`
	Budget
	Options
}

// Vet returns the faults that the given fields have in themselves.
func (r *ReviewRequest) Vet() error { return vetPosition(r.Position) }

// A Study is to a [ReviewRequest] what a [Puzzle] is to a [SolveRequest].
type Study struct {
	start  renju.Game
	moves  Points
	policy renju.Policy
}

// NewStudy referees a request's game.
func NewStudy(r *ReviewRequest) (*Study, error) {
	start, err := r.Position.Beginning(r.Terms())
	if err == nil {
		err = Under("/position/setup", needTurn(&start, "setup"))
	}
	if err != nil {
		return nil, err
	}
	return &Study{start, r.Position.Moves.Points, r.OnForbidden}, nil
}

// A Review answers a [ReviewRequest].
type Review struct {
	solve.Report
	// ReliesOnBans is as in a [Solution].
	ReliesOnBans bool
}

// Review searches until so many nodes, or ctx, have run out.
func (s *Study) Review(ctx context.Context, nodes int) Review {
	report, _ := solve.Review(ctx, s.start, s.moves, nodes) // NewStudy has replayed the moves
	return Review{report, foulsStand(s.start.Board().Rules(), s.policy)}
}
