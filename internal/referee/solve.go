package referee

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A SolveRequest asks for a forced win for the side to move.
type SolveRequest struct {
	Position *Position  `json:"position" validate:"required,structonly"`
	Mode     solve.Mode `json:"mode"`
	MaxMoves *int       `json:"max_moves" validate:"omitnil,min=1"`
	// The rule node_cap stands for whatever most the checker allows.
	MaxNodes *int `json:"max_nodes" validate:"omitnil,min=1,node_cap"`
	Options
}

// Vet returns the faults that the given fields have in themselves.
func (r *SolveRequest) Vet() error { return vetPosition(r.Position) }

// A Puzzle is a [SolveRequest] whose position has been refereed. That is a step of its
// own, so that a bad request need not queue for the solver.
type Puzzle struct {
	game   renju.Game
	search solve.Options
}

// NewPuzzle referees a request's position.
func NewPuzzle(r *SolveRequest) (*Puzzle, error) {
	p := &Puzzle{search: solve.Options{Mode: r.Mode, MaxMoves: orZero(r.MaxMoves), MaxNodes: orZero(r.MaxNodes), OnForbidden: r.OnForbidden}}
	if err := r.Position.loadWithTurn(&p.game, r.Terms()); err != nil {
		return nil, err
	}
	return p, nil
}

// A Solution answers a [SolveRequest].
type Solution struct {
	solve.Solution
	Board renju.Board
	// Attacker is [renju.NoColor] in a game that is over.
	Attacker renju.Color
	Mode     solve.Mode
}

// Solve searches until the budget or ctx runs out.
func (p *Puzzle) Solve(ctx context.Context) Solution {
	board, attacker := p.game.Board(), p.game.ToMove()
	return Solution{solve.Solve(ctx, board, attacker, p.search), board, attacker, p.search.Mode}
}
