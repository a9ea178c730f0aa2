package wire

import (
	"fmt"
	"iter"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// Verdict writes the answer of /v1/move.
func (w *Writer) Verdict(v *referee.Verdict) {
	w.Open()
	w.Key("kind").Word("verdict")
	if v.Point == renju.NoPoint {
		w.Key("move").Text(v.OffBoard)
	} else {
		w.Key("move").Point(v.Point)
	}
	w.Key("color").Color(v.Color)
	w.Key("rules").Word(v.After.Board.Rules().String())
	w.Legality(v.Foul)
	w.Key("applied").Flag(v.Applied)
	w.Key("message").raw(`"`)
	w.buf = append(v.Style.AppendMove(w.buf, &v.Ruling), '"')
	w.Outcome(&v.After)
	w.Key("to_move").Color(v.After.ToMove)
	w.Shapes(&v.Shapes)
	w.Threats(&v.After)
	if v.Has(referee.ForbiddenPoints) {
		w.Key("forbidden").forbidden(v.After.Board)
	}
	if v.Has(referee.WholeBoard) {
		w.Key("board").board(v.After.Board)
	}
	if v.Has(referee.BoardKey) {
		w.Key("key").boardKey(v.After.Board)
	}
	w.Close()
}

// description writes the answer of /v1/position.
func (w *Writer) description(d *referee.Description) {
	w.Open()
	w.Key("rules").Word(d.Board.Rules().String())
	w.Outcome(&d.Standing)
	w.Key("to_move").Color(d.ToMove)
	w.Threats(&d.Standing)
	w.Key("board").board(d.Board)
	w.Key("key").boardKey(d.Board)
	w.Key("forbidden").forbidden(d.Board)
	w.Key("shapes").Open()
	w.Key("black").shapesObject(&d.Black)
	w.Key("white").shapesObject(&d.White)
	w.Close()
	w.Close()
}

// Legality writes the fields legal and reason.
func (w *Writer) Legality(foul renju.Foul) {
	w.Key("legal").Flag(foul == renju.NoFoul)
	if foul != renju.NoFoul {
		w.Key("reason").Word(foul.String())
	}
}

// Outcome writes the fields status and end.
func (w *Writer) Outcome(s *referee.Standing) {
	w.Key("status").Word(s.Status.String())
	if s.End != renju.NoEnd {
		w.Key("end").Word(s.End.String())
	}
}

// Threats writes the fields winning_points and unstoppable.
func (w *Writer) Threats(s *referee.Standing) {
	w.Key("winning_points").Open()
	w.Key("black").PointSet(s.WinningPoints.Black)
	w.Key("white").PointSet(s.WinningPoints.White)
	w.Close()
	if s.Unstoppable != renju.Stoppable {
		w.Key("unstoppable").Word(s.Unstoppable.String())
	}
}

func (w *Writer) forbidden(board renju.Board) {
	w.raw("[")
	for p, foul := range board.Forbidden() {
		w.next().Open()
		w.Key("point").Point(p)
		w.Key("reason").Word(foul.String())
		w.Close()
	}
	w.raw("]")
}

// board writes 15 strings of ".xo", top row first.
func (w *Writer) board(board renju.Board) {
	w.raw("[")
	for rows := board.String(); rows != ""; rows = rows[renju.Size:] {
		w.next().Word(rows[:renju.Size])
	}
	w.raw("]")
}

// boardKey writes the 16 hex digits that a board shares with its images. Users store them, so they must never change.
func (w *Writer) boardKey(board renju.Board) {
	canonical, _ := board.Canonical()
	w.buf = fmt.Appendf(w.buf, `"%016x"`, canonical.Hash())
}

// BoardKeys writes an array with the key of each board.
func (w *Writer) BoardKeys(boards iter.Seq[renju.Board]) {
	w.raw("[")
	for board := range boards {
		w.next().boardKey(board)
	}
	w.raw("]")
}
