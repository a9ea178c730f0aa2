package wire

import "github.com/renjud/renjud/pkg/renju"

// Shapes writes the five lists, as fields of the object that is open.
func (w *Writer) Shapes(s *renju.Shapes) {
	w.Key("fives").rows(s.Fives)
	w.Key("overlines").rows(s.Overlines)
	w.Key("fours").fours(s.Fours)
	w.Key("threes").threes(s.Threes)
	w.Key("false_threes").threes(s.FalseThrees)
}

func (w *Writer) shapesObject(s *renju.Shapes) {
	w.Open()
	w.Shapes(s)
	w.Close()
}

func (w *Writer) stones(direction renju.Direction, stones []renju.Point) {
	w.Key("direction").Word(direction.String())
	w.Key("stones").Points(stones)
}

func (w *Writer) rows(rows []renju.Row) {
	w.Objects(len(rows), func(i int) { w.stones(rows[i].Direction, rows[i].Stones) })
}

func (w *Writer) fours(fours []renju.Four) {
	w.Objects(len(fours), func(i int) {
		w.stones(fours[i].Direction, fours[i].Stones)
		w.Key("open").Flag(fours[i].Open())
		w.Key("completions").Points(fours[i].Completions)
	})
}

func (w *Writer) threes(threes []renju.Three) {
	w.Objects(len(threes), func(i int) {
		w.stones(threes[i].Direction, threes[i].Stones)
		w.Key("extensions").Points(threes[i].Extensions)
		w.Key("blocked").blocked(threes[i].Blocked)
		if threes[i].Allowed != nil {
			w.Key("allowed").allowed(threes[i].Allowed)
		}
	})
}

func (w *Writer) blocked(blocked []renju.Blocked) {
	w.Objects(len(blocked), func(i int) {
		w.Key("point").Point(blocked[i].Point)
		if foul := blocked[i].Foul; foul != renju.NoFoul {
			w.Key("reason").Word(foul.String())
		} else {
			w.Key("reason").Word("five")
		}
		w.proof(blocked[i].Proof)
	})
}

func (w *Writer) allowed(allowed []renju.Allowed) {
	w.Objects(len(allowed), func(i int) {
		w.Key("point").Point(allowed[i].Point)
		w.proof(allowed[i].Proof)
	})
}

// proof writes the field proof, if there is one.
func (w *Writer) proof(shapes *renju.Shapes) {
	if shapes != nil {
		w.Key("proof").shapesObject(shapes)
	}
}
