package referee

import (
	"errors"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
)

// A Position is a game so far, or stones with no history.
type Position struct {
	Moves Points `json:"moves"`
	Setup
}

// Points are points on the board, and passes. Nil means that none were given, which
// differs from an empty list.
type Points []renju.Point

// A Setup is stones with no history: a whole board, or each player's stones.
type Setup struct {
	Board  *renju.Board `json:"board"`
	Black  *Stones      `json:"black"`
	White  *Stones      `json:"white"`
	ToMove renju.Color  `json:"to_move"`
}

// Stones are one player's.
type Stones struct {
	Points Points
	// Order says which list came first. If both name a point, the later one is at fault.
	Order int
}

// Vet returns the faults that a position has under any options.
func (p *Position) Vet() error {
	const forms = `"moves", or "board", or "black" and "white"`
	switch count(p.Moves != nil, p.Board != nil, p.Black != nil || p.White != nil) {
	case 0:
		return Problemf(InvalidValue, "the position is empty").advise(`give %s; the empty board is {"moves":[]}`, forms)
	case 1:
		return p.vetStones()
	}
	return Problemf(InvalidValue, "the position is given in more than one form").advise("give only %s", forms)
}

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

func (s *Setup) vetStones() (err error) {
	if s.Black != nil || s.White != nil {
		_, err = s.stones()
	}
	return err
}

func (s *Setup) stones() (board renju.Board, err error) {
	if s.Board != nil {
		return *s.Board, nil
	}
	lists, colors := [2]*Stones{s.Black, s.White}, [2]renju.Color{renju.Black, renju.White}
	if s.Black != nil && s.White != nil && s.White.Order < s.Black.Order {
		lists, colors = [2]*Stones{s.White, s.Black}, [2]renju.Color{renju.White, renju.Black}
	}
	for i, list := range lists {
		if err := place(&board, colors[i], orZero(list).Points); err != nil {
			return board, Under("/"+colors[i].String(), err)
		}
	}
	return board, nil
}

func place(board *renju.Board, c renju.Color, points Points) error {
	for _, p := range points {
		switch {
		case p == renju.Pass:
			return Problemf(BadPoint, "a pass is not a stone").advise(`leave it out, or give the position as "moves"`)
		case board.At(p) != renju.NoColor:
			return Problemf(ImpossiblePosition, "%v is listed twice, but a point holds one stone", p)
		}
		*board = board.With(c, p)
	}
	return nil
}

// load referees the position into game, which is too large to be handed up through
// every caller. It may then be nobody's turn.
func (p *Position) load(game *renju.Game, terms renju.Options) error {
	switch err := p.Vet(); {
	case err != nil:
		return Under("/position", err)
	case p.Moves != nil:
		return Under("/position", p.replay(game, terms))
	case terms.DrawAfter != 0:
		return Under("/draw_after", Problemf(InvalidValue,
			"the limit counts moves, which a board does not show").advise(`give the position as "moves", or leave it out`))
	}
	return Under("/position", p.resume(game, terms))
}

// loadWithTurn is load for requests that must know whose turn it is.
func (p *Position) loadWithTurn(game *renju.Game, terms renju.Options) error {
	if err := p.load(game, terms); err != nil {
		return err
	}
	return Under("/position", needTurn(game))
}

func needTurn(game *renju.Game) error {
	if game.Status() != renju.Ongoing || game.ToMove() != renju.NoColor {
		return nil
	}
	board := game.Board()
	return Under("/to_move", Problemf(ToMoveRequired, "%d black and %d white stones do not tell whose turn it is",
		board.Stones(renju.Black).Len(), board.Stones(renju.White).Len()).advise(`add "to_move":"black" or "white" to the position`))
}

func (s *Setup) resume(game *renju.Game, terms renju.Options) error {
	board, err := s.stones()
	if err != nil {
		return err
	}
	if *game, err = renju.Resume(terms, board, s.ToMove); err != nil {
		return Problemf(ImpossiblePosition, "%v: check the stones and the options", err)
	}
	return nil
}

func (p *Position) replay(game *renju.Game, terms renju.Options) (err error) {
	*game, err = renju.Replay(terms, p.Moves)
	if bad, ok := errors.AsType[*renju.ReplayError](err); ok {
		return Under("/moves", historyProblem(bad))
	}
	if turn := [2]renju.Color{renju.Black, renju.White}[len(p.Moves)%2]; p.ToMove != renju.NoColor && p.ToMove != turn {
		return Under("/to_move", Problemf(InvalidValue, "after %d moves it is %s's turn, not %s's",
			len(p.Moves), message.Player(turn), message.Player(p.ToMove)).advise(`leave "to_move" out, or add the missing move or "pass"`))
	}
	return err
}

func historyProblem(bad *renju.ReplayError) *Problem {
	cause := "comes after the end of the game"
	switch {
	case bad.Foul == renju.Occupied:
		cause = "is on a point that is already taken"
	case bad.Foul.IsBan():
		cause = "makes " + message.Ban(bad.Foul) + ", and forbidden moves are rejected"
	}
	p := Problemf(IllegalHistory, "move %d (%v) %s: keep only the moves that were applied", bad.Ply, bad.Point, cause)
	p.Ply, p.Reason = bad.Ply, bad.Foul
	return p
}

func vetPosition(p *Position) error {
	if p == nil {
		return nil
	}
	return Under("/position", p.Vet())
}
