package match

import (
	"context"
	"errors"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A Game is one game of a match.
type Game struct {
	// Number counts from 1, in the order in which games begin.
	Number int
	// Black and White are the engines' numbers, 1 or 2.
	Black, White int
	// Moves has the opening and a forbidden last move, but no move that placed no stone.
	Moves  []renju.Point
	Status renju.Status
	// End is a [renju.End] by its name, or one of the ends of a forfeit.
	End string
	// Forfeit is nil for a game that was settled on the board.
	Forfeit *Forfeit

	paces [2]Pace // the engines', in their order
}

// Winner returns the number of the engine that won, or 0.
func (g *Game) Winner() int {
	switch g.Status {
	case renju.BlackWins:
		return g.Black
	case renju.WhiteWins:
		return g.White
	}
	return 0
}

// play referees the game from its opening to its end. An error means that it has no result.
func (g *Game) play(ctx context.Context, options renju.Options, black, white *player) error {
	position, err := renju.Replay(options, g.Moves)
	if err != nil {
		return err
	}
	for _, p := range []*player{black, white} {
		if err := p.sit(ctx, len(g.Moves) > 0); err != nil {
			return g.settle(err)
		}
	}
	for position.Status() == renju.Ongoing {
		mover := black
		if position.ToMove() == renju.White {
			mover = white
		}
		move, xy, err := mover.move(ctx, g.Moves)
		if err != nil {
			return g.settle(err)
		}
		switch position.Play(move).Foul {
		case renju.OffBoard:
			return g.settle(mover.forfeit(IllegalMove, "played "+text.Echo(xy)+", which is off the board"))
		case renju.Occupied:
			return g.settle(mover.forfeit(IllegalMove, "played "+text.Echo(xy)+" ("+move.String()+"), which is occupied"))
		}
		g.Moves = append(g.Moves, move)
	}
	g.Status, g.End = position.Status(), position.End().String()
	return nil
}

// settle awards the game if err is a forfeit, and returns any other error.
func (g *Game) settle(err error) error {
	forfeit, ok := errors.AsType[*Forfeit](err)
	if !ok {
		return err
	}
	g.Status, g.End, g.Forfeit = renju.BlackWins, forfeit.end, forfeit
	if forfeit.Engine == g.Black {
		g.Status = renju.WhiteWins
	}
	return nil
}
