package wire

import "github.com/renjud/renjud/pkg/renju"

// outcome writes the fields status and end.
func (w *writer) outcome(game *renju.Game) {
	w.key("status").word(game.Status().String())
	if game.End() != renju.NoEnd {
		w.key("end").word(game.End().String())
	}
}

// threats writes the fields winning_points and unstoppable.
func (w *writer) threats(game *renju.Game) {
	black, white := game.WinningPoints(renju.Black), game.WinningPoints(renju.White)
	w.key("winning_points").raw("{")
	w.key("black").pointSet(black)
	w.key("white").pointSet(white)
	w.raw("}")
	if none := (renju.PointSet{}); black == none && white == none {
		return // as is usual, and it saves looking again
	}
	if why := game.Unstoppable(); why != renju.Stoppable {
		w.key("unstoppable").word(why.String())
	}
}

func (w *writer) forbidden(board renju.Board) {
	w.raw("[")
	for p, foul := range board.Forbidden() {
		w.next().raw("{")
		w.key("point").point(p)
		w.key("reason").word(foul.String())
		w.raw("}")
	}
	w.raw("]")
}
