package wire

import "github.com/renjud/renjud/pkg/renju"

// shapes writes the five lists, as fields of the object that is open.
func (w *writer) shapes(s *renju.Shapes) {
	w.key("fives").rows(s.Fives)
	w.key("overlines").rows(s.Overlines)
	w.key("fours").fours(s.Fours)
	w.key("threes").threes(s.Threes)
	w.key("false_threes").threes(s.FalseThrees)
}

func (w *writer) shapesObject(s *renju.Shapes) {
	w.raw("{")
	w.shapes(s)
	w.raw("}")
}

func (w *writer) stones(direction renju.Direction, stones []renju.Point) {
	w.key("direction").word(direction.String())
	w.key("stones").points(stones)
}

func (w *writer) rows(rows []renju.Row) {
	w.objects(len(rows), func(i int) { w.stones(rows[i].Direction, rows[i].Stones) })
}

func (w *writer) fours(fours []renju.Four) {
	w.objects(len(fours), func(i int) {
		w.stones(fours[i].Direction, fours[i].Stones)
		w.key("open").flag(fours[i].Open())
		w.key("completions").points(fours[i].Completions)
	})
}

func (w *writer) threes(threes []renju.Three) {
	w.objects(len(threes), func(i int) {
		w.stones(threes[i].Direction, threes[i].Stones)
		w.key("extensions").points(threes[i].Extensions)
		w.key("blocked").blocked(threes[i].Blocked)
	})
}

func (w *writer) blocked(blocked []renju.Blocked) {
	w.objects(len(blocked), func(i int) {
		w.key("point").point(blocked[i].Point)
		if foul := blocked[i].Foul; foul != renju.NoFoul {
			w.key("reason").word(foul.String())
		} else {
			w.key("reason").word("five")
		}
		if blocked[i].Proof != nil {
			w.key("proof").shapesObject(blocked[i].Proof)
		}
	})
}
