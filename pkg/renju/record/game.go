package record

import (
	"cmp"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A Game is one game as its file records it.
type Game struct {
	// Line is where the game starts, counted from 1.
	Line int
	// ID is the file's own id for the game, if it has one.
	ID string
	// Black and White are the players' names, in UTF-8, if the file gives them.
	Black, White string
	// Rules is the rule set that the file states, or else [Reader.DefaultRules].
	Rules renju.Rules
	// RulesDoubt says why Rules is only a guess: the file names rules that are not
	// known, or states none in a format that is mostly used for gomoku. Otherwise it is empty.
	RulesDoubt string
	// Result is the recorded result, or [renju.Ongoing] if there is none.
	Result renju.Status
	// Setup holds the stones that stand before the first move. It is the zero Board
	// for an ordinary game.
	Setup renju.Board
	// ToMove is who moves first on Setup: Black in an ordinary game. It is
	// [renju.NoColor] only for a Setup with no moves whose counts do not tell.
	ToMove renju.Color
	// Moves are in playing order. The caller may keep the slice.
	Moves []Move
	// Warnings list what was guessed or passed over in reading. A clean file has none.
	Warnings []Warning

	// The fields from here on are zero or nil where the file does not state them.

	// Event, Round and Date are text, as the file gives it.
	Event, Round, Date string
	// Termination is how Result came about off the board, and fits it.
	Termination Termination
	// Procedure is the opening procedure that the file names.
	Procedure *opening.Procedure
	// Actions are those of the opening, and Symmetry is how its offers were compared. Like moves, they are read and not judged.
	Actions  []opening.Action
	Symmetry *opening.Symmetry
	// OnForbidden and DrawAfter are the terms that the game was played under; see [renju.Options].
	OnForbidden *renju.Policy
	DrawAfter   int
}

// A Move is a stone or a pass.
type Move struct {
	// Color is who moved, where the format states it, as SGF does. Where the
	// players simply alternate it is [renju.NoColor].
	Color renju.Color
	// Point is on the board, or is [renju.Pass].
	Point renju.Point
}

// noRules stands for the rules of a game that states none, until the Reader gives it the default.
const noRules = ^renju.Rules(0)

func newGame(line int) Game { return Game{Line: line, Rules: noRules, ToMove: renju.Black} }

// add appends a move, unless the game is already as long as a game may be.
func (g *Game) add(c renju.Color, p renju.Point) error {
	if len(g.Moves) == source.MaxMoves {
		return source.ErrTooManyMoves
	}
	g.Moves = append(g.Moves, Move{Color: c, Point: p})
	return nil
}

// addAll appends moves whose colours are not stated.
func (g *Game) addAll(points []renju.Point) error {
	if len(g.Moves)+len(points) > source.MaxMoves {
		return source.ErrTooManyMoves
	}
	moves := slices.Grow(g.Moves, len(points))
	for _, p := range points {
		moves = append(moves, Move{Point: p})
	}
	g.Moves = moves
	return nil
}

func (g *Game) setRules(r phrase.Ruling) {
	g.Rules, g.RulesDoubt, g.Procedure = r.Rules, r.Doubt, cmp.Or(g.Procedure, r.Procedure)
}

// unstatedRules are those of a format whose programs play gomoku unless they are told otherwise.
var unstatedRules = phrase.Ruling{Rules: noRules, Doubt: "the file states no rules, and its format is mostly used for gomoku"}

// assume gives rules to a game that states none.
func (g *Game) assume(rules renju.Rules) {
	if g.Rules = rules; rules != renju.Renju && g.RulesDoubt == unstatedRules.Doubt {
		g.RulesDoubt = ""
	}
}

// setEnding sets the result, and how it came about if that fits.
func (g *Game) setEnding(e phrase.Ending) {
	if g.Result, g.Termination = e.Result, Termination(e.How); !g.Termination.Fits(g.Result) {
		g.Termination = 0
	}
}

func (g *Game) points() []renju.Point {
	points := make([]renju.Point, len(g.Moves))
	for i, move := range g.Moves {
		points[i] = move.Point
	}
	return points
}

func (g *Game) hasStones() bool { return g.Setup.Stones(renju.NoColor).Len() < renju.Size*renju.Size }

// likelyFirst returns who moves first in a game that does not say, or NoColor if nothing tells.
func (g *Game) likelyFirst() renju.Color {
	switch {
	case !g.hasStones():
		return renju.Black
	case len(g.Moves) > 0 && g.Moves[0].Color != renju.NoColor:
		return g.Moves[0].Color
	}
	return g.Setup.TurnByCount()
}
