package solve

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Why is the reason why a move does not win. The zero Why is no reason.
type Why uint8

const (
	// Illegal means that the move may not be played, or that the game is over.
	Illegal Why = iota + 1
	// NoThreat means that it is no move of the [Mode]. A pass never is.
	NoThreat
	// Defended means that it is such a move, but has a defence.
	Defended
)

var whyNames = []string{"none", "illegal", "no_threat", "defended"}

// String returns "illegal", "no_threat", "defended" or "none".
func (w Why) String() string { return words.Name(w, whyNames) }

// Move is [Solve] for the wins that start with one move, which counts towards
// [Options.MaxMoves]. It adds the reply to a move that wins, and the reason why one does not.
func Move(ctx context.Context, board renju.Board, attacker renju.Color, move renju.Point, options Options) Solution {
	game, ok := resume(board, attacker, options)
	if !ok || !game.Judge(move).Legal() {
		return Solution{Result: None, Why: Illegal}
	}
	options = options.withDefaults()
	s, t := newSolver(newBudget(ctx, options.MaxNodes), board.Rules(), attacker, options.Mode), newTrial(board, attacker, move, options)
	s.work(&t.task)
	s.stiffen(&t.task)

	solution := t.solution()
	solution.Nodes = s.budget.nodes()
	if solution.Result == Win {
		solution.End = endOf(game, solution.Line)
	}
	return solution
}

// stiffen makes a shortest win begin with a defence that is proved to last as long. The
// one that it was found with may lose sooner to a win that nobody looked for.
func (s *solver) stiffen(t *task) {
	if !t.defending || t.line == nil || t.refutation == renju.NoPoint || t.refutation == t.line[0] {
		return
	}
	rest := newTask(t.board.With(s.defender.color, t.refutation), Options{Mode: t.mode, MaxMoves: t.atLeast, AnyLine: true})
	if s.work(&rest); rest.line != nil {
		t.line = prepend(t.refutation, rest.line)
	}
}
