package referee

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A Budget is the field that bounds the work of any request to the solver.
type Budget struct {
	// The rule node_cap stands for whatever most the checker allows.
	MaxNodes *int `json:"max_nodes" validate:"omitnil,min=1,node_cap"`
}

// SearchOptions are the fields that the questions about one position share.
type SearchOptions struct {
	Mode     solve.Mode `json:"mode"`
	MaxMoves *int       `json:"max_moves" validate:"omitnil,min=1"`
	Budget
}

func (o *SearchOptions) under(policy renju.Policy) solve.Options {
	return solve.Options{Mode: o.Mode, MaxMoves: orZero(o.MaxMoves), MaxNodes: orZero(o.MaxNodes), OnForbidden: policy}
}

// A SolveRequest asks for a forced win for the side to move.
type SolveRequest struct {
	Position *Position `json:"position" validate:"required,structonly"`
	SearchOptions
	AnyLine *bool `json:"any_line"`
	// Move, if it is given, is what the win must start with.
	Move *Candidate `json:"move"`
	Options
}

// Vet returns the faults that the given fields have in themselves.
func (r *SolveRequest) Vet() error { return vetPosition(r.Position) }

// A Puzzle is a [SolveRequest] whose position has been refereed. That is a step of its
// own, so that a bad request need not queue for the solver.
type Puzzle struct {
	game   renju.Game
	move   *Candidate
	search solve.Options
}

// NewPuzzle referees a request's position.
func NewPuzzle(r *SolveRequest) (*Puzzle, error) {
	p := &Puzzle{move: r.Move, search: r.under(r.OnForbidden)}
	p.search.AnyLine = orZero(r.AnyLine)
	if err := r.Position.loadWithTurn(&p.game, r.Terms()); err != nil {
		return nil, err
	}
	return p, nil
}

// Within returns the same puzzle with another budget.
func (p *Puzzle) Within(nodes int) *Puzzle {
	other := *p
	other.search.MaxNodes = nodes
	return &other
}

// A Solution answers a [SolveRequest].
type Solution struct {
	solve.Solution
	Board renju.Board
	// Attacker is [renju.NoColor] in a game that is over.
	Attacker renju.Color
	Mode     solve.Mode
	// ReliesOnBans says that a forbidden move, which the search leaves out, would stand and might change the result.
	ReliesOnBans bool
}

// foulsStand reports whether a game has bans that Black is free to break.
func foulsStand(rules renju.Rules, policy renju.Policy) bool {
	return rules.HasBans() && policy == renju.Ignore
}

// Solve searches until the budget or ctx runs out.
func (p *Puzzle) Solve(ctx context.Context) Solution {
	s := Solution{Board: p.game.Board(), Attacker: p.game.ToMove(), Mode: p.search.Mode}
	if p.move == nil {
		s.Solution = solve.Solve(ctx, s.Board, s.Attacker, p.search)
	} else {
		s.Solution = solve.Move(ctx, s.Board, s.Attacker, p.move.Point, p.search)
	}
	// A ban may be all that keeps Black from a win, or from a defence. Against fours, the only defence is a block.
	blackFails := s.Attacker == renju.Black && s.Result == solve.None
	whiteWins := s.Attacker == renju.White && s.Result == solve.Win && (s.Mode == solve.VCT || s.End == renju.EndForbiddenMove)
	s.ReliesOnBans = (blackFails || whiteWins) && foulsStand(s.Board.Rules(), p.search.OnForbidden)
	return s
}
