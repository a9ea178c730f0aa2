package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A trial asks whether one move wins. Its task is what the move leaves open.
type trial struct {
	task
	played []renju.Point // the move, and the block if it is a four
	won    bool          // whether those moves end the game for the attacker
	// counter is a point where the defender wins in reply. The task then only tells
	// whether the move was a threat.
	counter renju.Point
}

// newTrial plays a legal move. Where that settles it, the task allows no moves.
func newTrial(board renju.Board, attacker renju.Color, move renju.Point, options Options) trial {
	defender, after := attacker.Opponent(), board.With(attacker, move)
	options.MaxMoves--
	t := trial{task: newTask(after, options), played: []renju.Point{move}}
	blocks, counter := after.WinningPoints(attacker), first(after.WinningPoints(defender))
	makesFour := board.Completions(attacker, move).Len() > 0

	switch {
	case board.Wins(attacker, move):
		t.won, t.most = true, 0
	case move == renju.Pass, options.Mode == VCF && !makesFour:
		t.most = 0
	case counter != renju.NoPoint && makesFour:
		t.refutation, t.most = counter, 0
	case counter != renju.NoPoint:
		t.counter, t.mode, t.anyLine = counter, VCF, true
	case blocks.Len() > 0:
		if t.block(defender, blocks); !makesFour && t.most == 0 {
			t.refutation = renju.NoPoint // A four from before is no threat with no move left to complete it.
		}
	default:
		t.defending = true
	}
	return t
}

// block answers a four, legally if that can be done.
func (t *trial) block(defender renju.Color, blocks renju.PointSet) {
	for p := range blocks.All() {
		if t.board.Foul(defender, p) == renju.NoFoul {
			t.played, t.board, t.refutation = append(t.played, p), t.board.With(defender, p), p
			return
		}
	}
	t.played, t.won, t.most = append(t.played, first(blocks)), true, 0
}

// verdict returns what is proved about the move.
func (t *trial) verdict() Result {
	switch {
	case t.won:
		return Win
	case t.counter != renju.NoPoint && t.line != nil:
		return None
	}
	return t.result()
}

func (t *trial) solution() Solution {
	s := Solution{Result: t.verdict()}
	switch {
	case s.Result == Unknown:
	case t.won:
		s.Line, s.Shortest = t.played, true
	case s.Result == Win:
		s.Line, s.Shortest = slices.Concat(t.played, t.line), t.exhausted()
		s.Reply = s.Line[1]
	case t.line != nil:
		s.Why, s.Refutation = Defended, t.counter
	case t.refutation != renju.NoPoint:
		s.Why, s.Refutation = Defended, t.refutation
	default:
		s.Why = NoThreat
	}
	return s
}
