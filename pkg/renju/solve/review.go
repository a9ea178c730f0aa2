package solve

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Report is what [Review] has proved about a game. A win is always a [VCT].
type Report struct {
	// Plies has one entry for each move.
	Plies []Ply
	// Next has the Color, Result and Line of the move that is still to come, or is zero if the game is over.
	// While its Result is [Unknown], the last move may have allowed a win.
	Next Ply
	// WinningFrom is zero unless a side is proved to end the moves holding a win.
	WinningFrom Streak
	// Nodes is how much of the budget was spent.
	Nodes int
}

// A Ply is what is proved about one move.
type Ply struct {
	Move  renju.Point
	Color renju.Color
	// Result says whether the mover had a win before the move.
	Result Result
	// Line is that win, as in a [Solution]. It need not be the shortest.
	Line []renju.Point
	// Mistakes are those that are proved.
	Mistakes []Mistake
	// Undecided are the mistakes that rest on a proved win, but whose defence was
	// neither found nor ruled out.
	Undecided []MistakeKind
}

// A Mistake is a fault in a move, with the defence that proves it.
type Mistake struct {
	Kind MistakeKind
	// Defence starts with a move of the defender. It is any number of the defender's
	// fours, each with its block, and then a move that makes no four and leaves the
	// attacker no win. Or it is a winning line of the defender's own. It is empty for
	// a win that is missed by a foul that loses the game.
	Defence []renju.Point
}

// A MistakeKind says what a move gave away. The zero MistakeKind is no mistake.
type MistakeKind uint8

const (
	// MissedWin means that the mover had a win, and after the move the opponent has a defence.
	MissedWin MistakeKind = iota + 1
	// AllowedWin means that the mover had a defence, and after the move the opponent has a win.
	AllowedWin
)

var mistakeNames = []string{"none", "missed_win", "allowed_win"}

// String returns "missed_win", "allowed_win" or "none".
func (k MistakeKind) String() string { return words.Name(k, mistakeNames) }

// A Streak is the last turns of one side, at each of which it had a win.
type Streak struct {
	Color renju.Color
	// Ply is the first of those turns, counted from 1. It may be one past the last move.
	Ply int
	// Exact reports whether the side's turn before that is a proved [None], or there was none.
	Exact bool
}

// Review plays moves from start, and says where each side had a win, missed one or
// allowed one. It accuses no move without proof, so one that wins more slowly is no mistake.
// Like [Solve], it judges boards, and so foresees no draw by passes or by a limit on moves.
//
// The whole game shares one budget; zero or less means [DefaultMaxNodes]. What is not
// settled when that runs out or ctx is done is [Unknown], or undecided. Unless ctx stops
// it, the same arguments give the same Report, and a larger budget only adds to it.
//
// The error is a [*renju.ReplayError], for the first move that is not applied.
func Review(ctx context.Context, start renju.Game, moves []renju.Point, maxNodes int) (Report, error) {
	game, err := newCourse(start, moves)
	if err != nil {
		return Report{}, err
	}
	budget := newBudget(ctx, Options{MaxNodes: maxNodes}.withDefaults().MaxNodes)
	game.study(budget)

	report := Report{Plies: make([]Ply, len(moves)), WinningFrom: game.streak(), Nodes: budget.nodes()}
	for i := range moves {
		report.Plies[i] = game.ply(i)
	}
	if last := &game.stages[len(moves)]; game.end.ToMove() != renju.NoColor {
		report.Next = Ply{Color: last.mover, Result: last.win.result(), Line: last.win.line}
	}
	return report, nil
}

// ply judges the move of stage i.
func (c *course) ply(i int) Ply {
	before, after := &c.stages[i], &c.stages[i+1]
	ply := Ply{Move: before.move, Color: before.mover, Result: before.win.result(), Line: before.win.line}
	accuse := func(kind MistakeKind, d defence) {
		switch d.result {
		case None:
			ply.Mistakes = append(ply.Mistakes, Mistake{kind, d.line})
		case Unknown:
			ply.Undecided = append(ply.Undecided, kind)
		case Win:
		}
	}
	if before.won() {
		accuse(MissedWin, after.defence)
	}
	if after.won() {
		accuse(AllowedWin, before.defence)
	}
	return ply
}

// streak finds the side that ends the moves holding a win, and follows its wins back.
func (c *course) streak() Streak {
	last := len(c.stages) - 1
	if c.stages[last].wonByFoul {
		last--
	}
	switch {
	case last == len(c.stages)-1 && c.stages[last].won():
	case last > 0 && c.stages[last-1].won() && c.stages[last].defence.result == Win:
		last--
	default:
		return Streak{}
	}
	first := last
	for first >= 2 && c.stages[first-2].won() {
		first -= 2
	}
	return Streak{c.stages[last].mover, first + 1, first < 2 || c.stages[first-2].win.result() == None}
}
