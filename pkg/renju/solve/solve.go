package solve

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
)

const (
	// mostMoves is more stones than one side can play.
	mostMoves = renju.Size*renju.Size/2 + 2
	// never is the length of a win that does not exist.
	never = mostMoves + 1
)

// Solve reports whether the attacker, who is to move, can force a win under the
// board's rules. A game that is already over, as [renju.Resume] sees it, gives
// [None], and so does an attacker that is not a player.
//
// When the budget runs out or ctx is done, Solve returns the best win so far, or else
// [Unknown]. Unless ctx stops it, the same arguments give the same Solution.
func Solve(ctx context.Context, board renju.Board, attacker renju.Color, options Options) Solution {
	game, err := renju.Resume(renju.Options{Rules: board.Rules(), OnForbidden: options.OnForbidden}, board, attacker)
	if err != nil || game.Status() != renju.Ongoing || attacker.Opponent() == renju.NoColor {
		return Solution{Result: None}
	}
	for p := range board.WinningPoints(attacker).All() {
		return Solution{Result: Win, Line: []renju.Point{p}, Shortest: true}
	}
	if options.MaxMoves <= 0 || options.MaxMoves > mostMoves {
		options.MaxMoves = mostMoves
	}
	if options.MaxNodes <= 0 {
		options.MaxNodes = DefaultMaxNodes
	}

	sides, budget := newSides(board.Rules(), attacker), newBudget(ctx, options.MaxNodes)
	var found findings
	switch options.Mode {
	case VCF:
		found = newVCF(sides, budget, largeTable).solve(newPosition(board), options)
	case VCT:
		found = newVCT(sides, budget).solve(newPosition(board), options)
	}
	return found.solution(options, budget.spent)
}

// findings is what is known about the shortest win.
type findings struct {
	line    []renju.Point // the shortest so far, if any
	atLeast int           // no win takes fewer moves
}

// movesIn counts the attacker's moves in a line.
func movesIn(line []renju.Point) int { return (len(line) + 1) / 2 }

// wanted returns the length of the longest win that would be news.
func (f findings) wanted(options Options) int {
	if f.line == nil {
		return options.MaxMoves
	}
	return movesIn(f.line) - 1
}

// settled reports whether nothing is left to look for.
func (f findings) settled(options Options) bool {
	return f.atLeast > f.wanted(options) || options.AnyLine && f.line != nil
}

func (f findings) solution(options Options, nodes int) Solution {
	exhausted := f.atLeast > f.wanted(options)
	switch {
	case f.line != nil:
		return Solution{Result: Win, Line: f.line, Shortest: exhausted, Nodes: nodes}
	case exhausted:
		return Solution{Result: None, Nodes: nodes}
	}
	return Solution{Result: Unknown, Nodes: nodes}
}
