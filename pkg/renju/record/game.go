package record

import "github.com/renjud/renjud/pkg/renju"

// A Game is one game as its file records it.
type Game struct {
	// Line is where the game starts, counted from 1.
	Line int
	// ID is the file's own id for the game, if it has one.
	ID string
	// Black and White are the players' names, in UTF-8, if the file gives them.
	Black, White string
	// Rules is the rule set that the file states, or else [renju.Renju].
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
}

// A Move is a stone or a pass.
type Move struct {
	// Color is who moved, where the format states it, as SGF does. Where the
	// players simply alternate it is [renju.NoColor].
	Color renju.Color
	// Point is on the board, or is [renju.Pass].
	Point renju.Point
}

func newGame(line int) Game { return Game{Line: line, ToMove: renju.Black} }

// add appends a move, unless the game is already as long as a game may be.
func (g *Game) add(c renju.Color, p renju.Point) error {
	if len(g.Moves) == maxMoves {
		return errTooManyMoves
	}
	g.Moves = append(g.Moves, Move{Color: c, Point: p})
	return nil
}

// addAll appends moves whose colours are not stated.
func (g *Game) addAll(points []renju.Point) error {
	if len(g.Moves)+len(points) > maxMoves {
		return errTooManyMoves
	}
	if g.Moves == nil && len(points) > 0 {
		g.Moves = make([]Move, 0, len(points))
	}
	for _, p := range points {
		g.Moves = append(g.Moves, Move{Point: p})
	}
	return nil
}

// absorb takes in an id, names, rules and warnings that were read apart. A warning with no line gets the given one.
func (g *Game) absorb(facts *Game, line int) {
	if facts.ID != "" {
		g.ID = facts.ID
	}
	if facts.Black != "" {
		g.Black = facts.Black
	}
	if facts.White != "" {
		g.White = facts.White
	}
	if facts.Rules != renju.Renju || facts.RulesDoubt != "" && g.Rules == renju.Renju {
		g.setRules(ruling{facts.Rules, facts.RulesDoubt})
	}
	for _, w := range facts.Warnings {
		if w.Line == 0 {
			w.Line = line
		}
		g.warn(w)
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
	switch g.Setup.Stones(renju.Black).Len() - g.Setup.Stones(renju.White).Len() {
	case 0:
		return renju.Black
	case 1:
		return renju.White
	}
	return renju.NoColor
}
