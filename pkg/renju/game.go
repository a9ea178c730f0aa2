package renju

import (
	"errors"
	"fmt"
)

// A Game is a board in play: it knows whose turn it is and whether the game is over.
// It keeps no list of moves, so to take one back, keep a copy from before.
//
// The zero Game is a new game under the zero [Options].
type Game struct {
	board     Board
	lines     lineIndex
	drawAfter int
	plies     int
	policy    Policy
	stones    uint8
	turn      Color // relative to Black, to make the zero Game ready; see mover
	passed    bool  // whether the last move was a pass
	status    Status
	end       End
}

// NewGame returns a game on the empty board, with Black to move.
func NewGame(options Options) Game {
	return Game{board: Board{rules: options.Rules}, policy: options.OnForbidden, drawAfter: options.DrawAfter}
}

// A ReplayError reports a move that cannot be part of a game.
type ReplayError struct {
	Ply   int // counted from 1
	Point Point
	Foul  Foul
}

func (e *ReplayError) Error() string {
	return fmt.Sprintf("move %d (%v) cannot be played: %v", e.Ply, e.Point, e.Foul)
}

// Replay plays moves from the empty board. At the first that is not applied it
// returns the game so far and a [*ReplayError].
func Replay(options Options, moves []Point) (Game, error) {
	g := NewGame(options)
	for i, p := range moves {
		if g.playQuiet(p) {
			continue
		}
		if verdict := g.playExact(g.mover(), p); !verdict.Applied {
			return g, &ReplayError{Ply: i + 1, Point: p, Foul: verdict.Foul}
		}
	}
	return g, nil
}

// The errors of [Resume].
var (
	ErrTwoWinners       = errors.New("both players have a winning row, but a game ends at the first")
	ErrRejectedOverline = errors.New("the board has a black overline, which cannot arise where forbidden moves are rejected")
)

// Resume returns a game that goes on from the stones of board, under the rules in
// options. Plies are counted from here.
//
// If toMove is [NoColor], equal counts mean Black and one more black stone means
// White. With other counts it is then nobody's turn: the game can be looked at, but
// every move is [OutOfTurn].
//
// A board that holds a winning row, or is full, is a finished game. So is one with
// a black overline under [Lose]. The error is [ErrTwoWinners] if both players have
// winning rows, and [ErrRejectedOverline] if Black has an overline under [Reject].
func Resume(options Options, board Board, toMove Color) (Game, error) {
	g := NewGame(options)
	g.board.stones = board.stones
	g.stones = uint8(board.stones[0].Len() + board.stones[1].Len())
	for c := Black; c <= White; c++ {
		for p := range board.stones[c.index()].All() {
			g.lines.add(c, p)
		}
	}
	if !toMove.isPlayer() {
		toMove = board.TurnByCount()
	}
	g.turn = toMove ^ Black

	blackRow, whiteRow := g.board.standingRow(Black), g.board.standingRow(White)
	blackWon := blackRow == EndFive || blackRow == EndOverline && options.Rules.overlineWins(Black)
	whiteWon := whiteRow == EndFive || whiteRow == EndOverline && options.Rules.overlineWins(White)
	fouled := blackRow == EndOverline && options.Rules.HasBans()
	switch {
	case blackWon && whiteWon:
		return Game{}, ErrTwoWinners
	case blackWon:
		g.status, g.end = BlackWins, blackRow
	case whiteWon:
		g.status, g.end = WhiteWins, whiteRow
	case fouled && g.policy == Reject:
		return Game{}, ErrRejectedOverline
	case fouled && g.policy == Lose:
		g.status, g.end = WhiteWins, EndForbiddenMove
	case g.stones == Size*Size:
		g.status, g.end = Draw, EndFullBoard
	}
	return g, nil
}

// Board returns the stones as they stand, under the game's rules.
func (g *Game) Board() Board { return g.board }

// Status returns who has won.
func (g *Game) Status() Status { return g.status }

// End returns how the game ended, or [NoEnd].
func (g *Game) End() End { return g.end }

// Plies returns the number of moves applied, passes included.
func (g *Game) Plies() int { return g.plies }

// ToMove returns the player whose turn it is, or [NoColor] once the game is over.
func (g *Game) ToMove() Color {
	if g.status != Ongoing {
		return NoColor
	}
	return g.mover()
}

func (g *Game) mover() Color { return g.turn ^ Black }

// Judge returns the verdict that [Game.Play] would give, and changes nothing.
func (g *Game) Judge(p Point) Verdict {
	trial := *g
	return trial.Play(p)
}

// Play judges p, which may be [Pass], as the move of the side to move. If the
// verdict says that it is applied, the game moves on.
func (g *Game) Play(p Point) Verdict {
	if g.playQuiet(p) {
		return Verdict{Applied: true}
	}
	return g.playExact(g.mover(), p)
}

// PlayAs is [Game.Play] for a move that c asks to make, which may be [OutOfTurn].
func (g *Game) PlayAs(c Color, p Point) Verdict {
	if c == g.mover() {
		return g.Play(p)
	}
	return g.playExact(c, p)
}

// playExact judges and plays any move, with no short cut.
func (g *Game) playExact(c Color, p Point) Verdict {
	switch {
	case g.status != Ongoing:
		return g.refuse(GameOver)
	case c != g.mover() || c == NoColor:
		return g.refuse(OutOfTurn)
	case p == Pass:
		return g.pass()
	}
	if foul := g.board.obstacle(p); foul != NoFoul {
		return g.refuse(foul)
	}
	win, foul := g.board.judge(c, p)
	if foul != NoFoul && g.policy == Reject {
		return g.refuse(foul)
	}

	g.lines.add(c, p)
	g.placeStone(c, p)
	switch {
	case win != NoEnd:
		g.status, g.end = winFor(c), win
	case foul != NoFoul && g.policy == Lose:
		g.status, g.end = WhiteWins, EndForbiddenMove
	case g.stones == Size*Size:
		g.status, g.end = Draw, EndFullBoard
	}
	return g.advance(foul)
}

func (g *Game) placeStone(c Color, p Point) {
	g.board.stones[c.index()].add(p)
	g.stones++
	g.passed = false
}

func (g *Game) pass() Verdict {
	if g.passed {
		g.status, g.end = Draw, EndPasses
	}
	g.passed = true
	return g.advance(NoFoul)
}

func (g *Game) endTurn() {
	g.turn ^= Black ^ White
	g.plies++
}

// advance ends the turn, and perhaps the game, and returns the verdict on an applied move.
func (g *Game) advance(foul Foul) Verdict {
	if g.endTurn(); g.plies == g.drawAfter && g.status == Ongoing {
		g.status, g.end = Draw, EndMoveLimit
	}
	return Verdict{Foul: foul, Applied: true, Status: g.status, End: g.end}
}

func (g *Game) refuse(foul Foul) Verdict { return Verdict{Foul: foul, Status: g.status, End: g.end} }

// LegalMoves returns the points where the side to move may put a stone. There are none
// once the game is over. [Pass] is legal too, but is in no set.
func (g *Game) LegalMoves() (legal PointSet) {
	c := g.ToMove()
	if c == NoColor {
		return legal
	}
	legal = g.board.Stones(NoColor)
	if c == Black {
		for p := range g.board.Forbidden() {
			legal.remove(p)
		}
	}
	return legal
}

// WinningPoints returns the points where a stone of c would win, whoever is to
// move. There are none once the game is over.
func (g *Game) WinningPoints(c Color) PointSet {
	if g.status != Ongoing {
		return PointSet{}
	}
	return g.board.winningPoints(c)
}

// Unstoppable reports whether the side to move loses after any legal move: it has
// no winning point and cannot block the opponent's. A side that can end the game in
// a draw at once, by a second pass or the last ply allowed, is not lost.
func (g *Game) Unstoppable() Unstoppable {
	c := g.ToMove()
	threats := g.WinningPoints(c.Opponent())
	if threats == (PointSet{}) || g.passed || g.plies+1 == g.drawAfter || g.WinningPoints(c) != (PointSet{}) {
		return Stoppable
	}
	if threats.Len() > 1 {
		return TwoPoints
	}
	for p := range threats.All() {
		if g.board.Foul(c, p) != NoFoul {
			return ForbiddenBlock
		}
	}
	return Stoppable
}
