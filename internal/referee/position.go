package referee

import (
	"errors"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
)

// A Position is a game so far, or stones with no history.
type Position struct {
	Moves History `json:"moves"`
	// Start is what Moves go on from. By default that is the empty board.
	Start *Setup `json:"setup"`
	// Setup's ToMove may come with Moves too, and must then agree with them.
	Setup
}

// PositionOf returns the position of a link or a command line, where stones and moves
// stand side by side. If there are both, the moves go on from the stones.
func PositionOf(stones Setup, moves History) *Position {
	if moves.Points != nil && stones.hasLists() {
		return &Position{Moves: moves, Start: &stones}
	}
	return &Position{Moves: moves, Setup: stones}
}

func (p *Position) hasHistory() bool { return p.Moves.Points != nil || p.Start != nil }

// Points are points on the board, and passes. Nil means that none were given, which
// differs from an empty list.
type Points []renju.Point

// Vet returns the faults that a position has under any options.
func (p *Position) Vet() error {
	const forms = `"moves", or "board", or "black" and "white"`
	switch given := count(p.hasHistory(), p.Board != nil, p.hasLists()); {
	case given == 0:
		return Problemf(InvalidValue, "the position is empty").advise(`give %s; the empty board is {"moves":[]}`, forms)
	case given > 1:
		return Problemf(InvalidValue, "the position is given in more than one form").advise(
			`give only %s; stones that moves go on from belong in "setup"`, forms)
	case p.Start != nil:
		return Under("/setup", p.Start.vet())
	case p.hasHistory():
		return Under("/moves", p.Moves.VetStart())
	}
	return p.vetStones()
}

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// load referees the position into game, which is too large to be handed up through
// every caller. It may then be nobody's turn.
func (p *Position) load(game *renju.Game, terms renju.Options) error {
	switch err := p.Vet(); {
	case err != nil:
		return Under("/position", err)
	case p.hasHistory():
		return Under("/position", p.replay(game, terms))
	case terms.DrawAfter != 0:
		return Under("/draw_after", Problemf(InvalidValue,
			"the limit counts moves, which a board does not show").advise(`give the position as "moves", or leave it out`))
	}
	return Under("/position", p.resume(game, terms))
}

// Beginning referees a position that has a history, and returns the game before its first move.
func (p *Position) Beginning(terms renju.Options) (game renju.Game, err error) {
	if !p.hasHistory() {
		return game, Under("/position", Problemf(InvalidValue, "stones with no history are not a game").advise(
			`give "moves", or put the stones in "setup"`))
	}
	if err := p.load(&game, terms); err != nil || p.Start == nil {
		return renju.NewGame(terms), err
	}
	err = p.begin(&game, terms)
	return game, err
}

// loadWithTurn is load for requests that must know whose turn it is.
func (p *Position) loadWithTurn(game *renju.Game, terms renju.Options) error {
	if err := p.load(game, terms); err != nil {
		return err
	}
	if p.Start != nil {
		return Under("/position/setup", needTurn(game, "setup"))
	}
	return Under("/position", needTurn(game, "position"))
}

func (p *Position) replay(game *renju.Game, terms renju.Options) (err error) {
	first := renju.Black
	if p.Start == nil {
		*game, err = renju.Replay(terms, p.Moves.Points)
	} else {
		if err := p.begin(game, terms); err != nil {
			return Under("/setup", err)
		}
		first = game.ToMove()
		err = playAll(game, p.Moves.Points)
	}
	if bad, ok := errors.AsType[*renju.ReplayError](err); ok {
		return Under("/moves", historyProblem(bad))
	}
	if err != nil {
		return err
	}
	return p.checkTurn(first)
}

// checkTurn sees that ToMove agrees with the moves, the first of which is the given player's.
func (p *Position) checkTurn(first renju.Color) error {
	turn := first
	if len(p.Moves.Points)%2 == 1 {
		turn = first.Opponent()
	}
	if p.ToMove == renju.NoColor || turn == renju.NoColor || p.ToMove == turn {
		return nil
	}
	return Under("/to_move", Problemf(InvalidValue, "after %d moves it is %s's turn, not %s's",
		len(p.Moves.Points), message.Player(turn), message.Player(p.ToMove)).advise(`leave "to_move" out, or add the missing move or "pass"`))
}

// begin referees the stones that the moves go on from.
func (p *Position) begin(game *renju.Game, terms renju.Options) error {
	if err := p.Start.resume(game, terms); err != nil || len(p.Moves.Points) == 0 && p.ToMove == renju.NoColor {
		return err
	}
	return needTurn(game, "setup")
}

// playAll is [renju.Replay] for a game that has begun.
func playAll(game *renju.Game, moves Points) error {
	for i, p := range moves {
		if verdict := game.Play(p); !verdict.Applied {
			return &renju.ReplayError{Ply: i + 1, Point: p, Foul: verdict.Foul}
		}
	}
	return nil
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
