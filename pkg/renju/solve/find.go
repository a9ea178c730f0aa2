package solve

import (
	"context"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A MoveKind says which moves [Find] lists. The zero MoveKind is [Wins].
type MoveKind uint8

const (
	// Wins are the moves for which [Move] gives a [Win].
	Wins MoveKind = iota
	// Threats are the moves after which the mover would have a win if the opponent passed.
	Threats
	// Defences are the moves after which the opponent has no win.
	Defences
)

var kindNames = []string{"wins", "threats", "defences"}

// String returns "wins", "threats" or "defences".
func (k MoveKind) String() string { return words.Name(k, kindNames) }

// MarshalText returns the kind's name.
func (k MoveKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name, in any letter case.
func (k *MoveKind) UnmarshalText(text []byte) error {
	return words.Set(k, text, kindNames, Wins, "a kind of move")
}

// Findings are three sets of legal moves that share no point. A legal move in none of
// them is proved not to be of the [MoveKind].
type Findings struct {
	// Moves are proved to be of the kind.
	Moves renju.PointSet
	// Forcing are, for [Threats] and [Defences], the moves that make a four or win.
	// They are not searched.
	Forcing renju.PointSet
	// Undecided are the moves that the search was stopped too soon to settle.
	Undecided renju.PointSet
	// Nodes is how much of the budget was spent.
	Nodes int
}

// Find lists the mover's legal moves of one kind, where a win means one of
// [Options.Mode]. A game that is over has none.
//
// The moves share one budget, and what the search learns. For [Threats] and [Defences],
// [Options.MaxMoves] counts from after the move. [Options.AnyLine] has no effect.
func Find(ctx context.Context, board renju.Board, mover renju.Color, kind MoveKind, options Options) (found Findings) {
	game, ok := resume(board, mover, options)
	if !ok {
		return found
	}
	found.Undecided = game.LegalMoves()
	if kind > Defences || options.Mode > VCT {
		return found
	}
	options = options.withDefaults()
	options.AnyLine = true
	attacker, sought := mover, Win
	if kind == Defences {
		attacker, sought = mover.Opponent(), None
	}
	if kind != Wins {
		found.Forcing = board.FourPoints(mover).Union(board.WinningPoints(mover)).Intersect(found.Undecided)
		found.Undecided = found.Undecided.Minus(found.Forcing)
	}

	s := newSolver(newBudget(ctx, options.MaxNodes), board.Rules(), attacker, options.Mode)
	var trials []trial
	for p := range found.Undecided.All() {
		if kind == Wins {
			trials = append(trials, newTrial(board, mover, p, options))
		} else {
			trials = append(trials, trial{task: newTask(board.With(mover, p), options), played: []renju.Point{p}})
		}
	}
	s.takeTurns(trials, func(move renju.Point, result Result) {
		found.Undecided = found.Undecided.Without(move)
		if result == sought {
			found.Moves = found.Moves.With(move)
		}
	})
	found.Nodes = s.budget.nodes()
	return found
}

// firstShare is the work that each move gets in the first round.
const firstShare = 64 * ticksPerNode

// takeTurns works on the trials in rounds of growing length, so that a hard one cannot
// starve the easy ones. It reports each that is settled.
func (s *solver) takeTurns(trials []trial, report func(move renju.Point, result Result)) {
	for share := ticks(firstShare); len(trials) > 0; share *= 2 {
		for i := range trials {
			s.budget.share(share)
			s.work(&trials[i].task)
			s.budget.charge(trialTicks)
		}
		trials = slices.DeleteFunc(trials, func(t trial) bool {
			if t.settled() {
				report(t.played[0], t.verdict())
			}
			return t.settled()
		})
		if s.budget.gone() {
			return
		}
	}
}
