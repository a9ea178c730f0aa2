package wire

import (
	"errors"

	"github.com/renjud/renjud/pkg/renju"
)

// A setting is what most requests share: a position, the options to judge it by, and
// the notation of the answer.
type setting struct {
	position position
	options  renju.Options
	notation Notation
}

// set reads one of the shared fields.
func (s *setting) set(name string, field value) error {
	switch name {
	case "position":
		return s.position.read(field)
	case "rules":
		return field.name(s.options.Rules.UnmarshalText)
	case "on_forbidden":
		return field.name(s.options.OnForbidden.UnmarshalText)
	case "draw_after":
		return field.bounded(&s.options.DrawAfter, "min=1")
	case "notation":
		return field.name(s.notation.UnmarshalText)
	}
	panic("wire: no reader for the field " + name)
}

// A position is a request's position, read but not yet refereed.
type position struct {
	form   form
	moves  []renju.Point
	board  renju.Board
	toMove renju.Color
}

// A form is a set of the ways in which a position is given. It must have exactly one.
type form uint8

const (
	byMoves form = 1 << iota
	byBoard
	byStones
)

var positionFields = []string{"moves", "board", "black", "white", "to_move"}

func (p *position) read(v value) error {
	*p = position{}
	if v.isString() {
		return v.notA(`an object, like {"moves":"h8 i9"} or {"board":"…"}`)
	}
	if err := v.eachField(positionFields, p.set); err != nil {
		return err
	}
	return p.checkForm()
}

func (p *position) set(name string, field value) (err error) {
	if name == "to_move" {
		return field.name(p.toMove.UnmarshalText)
	}
	this := byStones
	switch name {
	case "moves":
		this = byMoves
	case "board":
		this = byBoard
	}
	if p.form |= this; p.form != this {
		return nil // checkForm has the better complaint
	}
	switch name {
	case "moves":
		p.moves, err = field.pointList()
	case "board":
		p.board, err = field.board()
	case "black":
		err = field.placeStones(&p.board, renju.Black)
	case "white":
		err = field.placeStones(&p.board, renju.White)
	}
	return err
}

func (p *position) checkForm() error {
	const forms = `"moves", or "board", or "black" and "white"`
	switch p.form {
	case byMoves, byBoard, byStones:
		return nil
	case 0:
		return Problemf(InvalidValue, `the position is empty: give %s; the empty board is {"moves":[]}`, forms)
	}
	return Problemf(InvalidValue, "the position is given in more than one form: give only %s", forms)
}

// load referees the position into game, which is too large to be handed up through
// every caller. It may then be nobody's turn.
func (s *setting) load(game *renju.Game) (err error) {
	switch {
	case s.position.form == 0:
		return missingField("position", `{"moves":"h8 i9"}`)
	case s.position.form == byMoves:
		return under("position", s.position.replay(game, s.options))
	case s.options.DrawAfter != 0:
		return under("draw_after", Problemf(InvalidValue,
			`"draw_after" counts moves, which a board does not show: give the position as "moves", or leave it out`))
	}
	if *game, err = renju.Resume(s.options, s.position.board, s.position.toMove); err != nil {
		return under("position", Problemf(ImpossiblePosition, "%v: check the stones and the options", err))
	}
	return nil
}

// loadWithTurn is load for requests that must know whose turn it is.
func (s *setting) loadWithTurn(game *renju.Game) error {
	if err := s.load(game); err != nil || game.Status() != renju.Ongoing || game.ToMove() != renju.NoColor {
		return err
	}
	board := game.Board()
	return under("position", under("to_move", Problemf(ToMoveRequired,
		`%d black and %d white stones do not tell whose turn it is: add "to_move":"black" or "white" to the position`,
		board.Stones(renju.Black).Len(), board.Stones(renju.White).Len())))
}

func (p *position) replay(game *renju.Game, options renju.Options) (err error) {
	*game, err = renju.Replay(options, p.moves)
	if bad, ok := errors.AsType[*renju.ReplayError](err); ok {
		return under("moves", historyProblem(bad))
	}
	if turn := [2]renju.Color{renju.Black, renju.White}[len(p.moves)%2]; p.toMove != renju.NoColor && p.toMove != turn {
		return under("to_move", Problemf(InvalidValue,
			`after %d moves it is %v's turn, not %v's: leave "to_move" out, or add the missing move or "pass"`,
			len(p.moves), playerName(turn), playerName(p.toMove)))
	}
	return err
}

func historyProblem(bad *renju.ReplayError) *Problem {
	cause := "comes after the end of the game"
	switch {
	case bad.Foul == renju.Occupied:
		cause = "is on a point that is already taken"
	case bad.Foul.IsBan():
		cause = "makes " + banName(bad.Foul) + ", and forbidden moves are rejected"
	}
	p := Problemf(IllegalHistory, "move %d (%v) %s: keep only the moves that were applied", bad.Ply, bad.Point, cause)
	p.ply, p.reason = bad.Ply, bad.Foul
	return p
}
