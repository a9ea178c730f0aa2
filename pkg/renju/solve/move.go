package solve

import (
	"context"
	"slices"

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
	s, t := newSolver(ctx, board, attacker, options), newTrial(board, attacker, move, options)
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
	switch result := t.result(); {
	case t.won:
		return Win
	case result == Win && t.counter != renju.NoPoint:
		return None
	default:
		return result
	}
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
