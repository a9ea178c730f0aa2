package solve

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
)

// Solve reports whether the attacker, who is to move, can force a win under the
// board's rules. A game that is already over, as [renju.Resume] sees it, gives
// [None], and so does an attacker that is not a player.
//
// When the budget runs out or ctx is done, Solve returns the best win so far, or else
// [Unknown]. Unless ctx stops it, the same arguments give the same Solution.
func Solve(ctx context.Context, board renju.Board, attacker renju.Color, options Options) Solution {
	game, ok := resume(board, attacker, options)
	if !ok {
		return Solution{Result: None}
	}
	options = options.withDefaults()
	s, t := newSolver(newBudget(ctx, options.MaxNodes), board.Rules(), attacker, options.Mode), newTask(board, options)
	s.work(&t)
	if t.line == nil {
		return Solution{Result: t.result(), Nodes: s.budget.nodes()}
	}
	return Solution{Result: Win, Line: t.line, End: endOf(game, t.line), Shortest: t.exhausted(), Nodes: s.budget.nodes()}
}

// resume returns the game on a board, and whether c can move in it.
func resume(board renju.Board, c renju.Color, options Options) (_ renju.Game, ok bool) {
	game, err := renju.Resume(renju.Options{Rules: board.Rules(), OnForbidden: options.OnForbidden}, board, c)
	return game, err == nil && game.Status() == renju.Ongoing && c.Opponent() != renju.NoColor
}

// endOf returns how a winning line ends the game.
func endOf(game renju.Game, line []renju.Point) renju.End {
	if len(line)%2 == 0 {
		return renju.EndForbiddenMove
	}
	for _, p := range line {
		game.Play(p)
	}
	return game.End()
}
