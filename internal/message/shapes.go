package message

import (
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
)

// A kind is a kind of shape.
type kind int

const (
	five kind = iota
	overline
	four
	three
)

// counts has the words for one of a thing, for two, and so on. The last serves for any
// higher number too, with the slot n.
type counts []phrase

// decisive returns the kinds of shape that the verdict rests on. That is one kind, but
// for a legal move that makes both a four and a three.
func (r *Ruling) decisive() (first, last kind) {
	switch {
	case r.End == renju.EndFive:
		return five, five
	case r.End == renju.EndOverline, r.Foul == renju.Overline:
		return overline, overline
	case r.Foul == renju.DoubleFour, len(r.Shapes.Threes) == 0:
		return four, four
	case r.Foul == renju.DoubleThree, len(r.Shapes.Fours) == 0:
		return three, three
	}
	return four, three
}

// describe counts the move's shapes of a kind, and names their stones: "two threes (f8-g8-h8 and h6-h7-h8)".
func (w *moveWriter) describe(k kind) {
	w.say(w.shapes, func(slot string) {
		switch slot {
		case "count":
			words, n := w.count(k)
			w.say(words[min(n, len(words))-1], func(string) { w.add(strconv.Itoa(n)) })
		case "rows":
			w.rowsOf(k)
		}
	})
}

func (w *moveWriter) count(k kind) (words counts, n int) {
	switch s := &w.Shapes; {
	case k == five:
		return w.fives, len(s.Fives)
	case k == overline:
		return w.overlines, len(s.Overlines)
	case k == three:
		return w.threes, len(s.Threes)
	case len(s.Fours) == 1 && s.Fours[0].Open():
		return w.openFour, 1
	default:
		return w.fours, len(s.Fours)
	}
}

func (w *moveWriter) rowsOf(k kind) {
	_, n := w.count(k)
	w.list(w.rows, n, func(i int) {
		switch k {
		case five:
			w.row(w.Shapes.Fives[i].Stones)
		case overline:
			w.row(w.Shapes.Overlines[i].Stones)
		case four:
			w.row(w.Shapes.Fours[i].Stones)
		case three:
			w.row(w.Shapes.Threes[i].Stones)
		}
	})
}

func (w *moveWriter) row(stones []renju.Point) {
	w.list(joiner{"-", "-"}, len(stones), func(i int) { w.add(w.notation.Name(stones[i])) })
}
