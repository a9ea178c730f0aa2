package referee

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A SolveMovesRequest asks for all the winning moves, threats or defences of the side to move.
type SolveMovesRequest struct {
	Position *Position       `json:"position" validate:"required,structonly"`
	Find     *solve.MoveKind `json:"find" validate:"required"`
	SearchOptions
	Options
}

// Vet returns the faults that the given fields have in themselves.
func (r *SolveMovesRequest) Vet() error { return vetPosition(r.Position) }

// A Survey is to a [SolveMovesRequest] what a [Puzzle] is to a [SolveRequest].
type Survey struct {
	game   renju.Game
	kind   solve.MoveKind
	search solve.Options
}

// NewSurvey referees a request's position.
func NewSurvey(r *SolveMovesRequest) (*Survey, error) {
	s := &Survey{kind: *r.Find, search: r.under(r.OnForbidden)}
	if err := r.Position.loadWithTurn(&s.game, r.Terms()); err != nil {
		return nil, err
	}
	return s, nil
}

// Within returns the same survey with another budget.
func (s *Survey) Within(nodes int) *Survey {
	other := *s
	other.search.MaxNodes = nodes
	return &other
}

// Findings answer a [SolveMovesRequest].
type Findings struct {
	solve.Findings
	Board renju.Board
	// Mover is [renju.NoColor] in a game that is over.
	Mover renju.Color
	// ReliesOnBans is as in a [Solution].
	ReliesOnBans bool
}

// Find searches until the budget or ctx runs out.
func (s *Survey) Find(ctx context.Context) Findings {
	board, mover := s.game.Board(), s.game.ToMove()
	return Findings{solve.Find(ctx, board, mover, s.kind, s.search), board, mover, foulsStand(board.Rules(), s.search.OnForbidden)}
}
