package wire

import (
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/pkg/renju"
)

// A writer appends JSON to a buffer. Answers are written field by field because
// encoding by reflection costs several times as much as refereeing.
type writer struct {
	buf      []byte
	notation Notation
}

func (w *writer) raw(json string) { w.buf = append(w.buf, json...) }

// finish ends the document with a newline, for the sake of terminals and JSON Lines.
func (w *writer) finish() []byte { return append(w.buf, '\n') }

// next starts a field or an element, with a comma unless it is the first.
func (w *writer) next() *writer {
	if last := w.buf[len(w.buf)-1]; last != '{' && last != '[' {
		w.buf = append(w.buf, ',')
	}
	return w
}

func (w *writer) key(name string) *writer {
	w.buf = append(append(append(w.next().buf, '"'), name...), '"', ':')
	return w
}

// word writes one of our own names, which need no escapes.
func (w *writer) word(name string) { w.buf = append(append(append(w.buf, '"'), name...), '"') }

// text writes any string. Bytes that are not UTF-8 become U+FFFD, which is all
// that the dropped error would report.
func (w *writer) text(s string) { w.buf, _ = jsontext.AppendQuote(w.buf, s) }

func (w *writer) number(n int) { w.buf = strconv.AppendInt(w.buf, int64(n), 10) }
func (w *writer) flag(b bool)  { w.buf = strconv.AppendBool(w.buf, b) }

func (w *writer) color(c renju.Color) {
	if c == renju.NoColor {
		w.raw("null")
	} else {
		w.word(c.String())
	}
}

func (w *writer) point(p renju.Point) { w.word(w.notation.name(p)) }

func (w *writer) points(points []renju.Point) {
	w.raw("[")
	for _, p := range points {
		w.next().point(p)
	}
	w.raw("]")
}

func (w *writer) pointSet(points renju.PointSet) {
	w.raw("[")
	for p := range points.All() {
		w.next().point(p)
	}
	w.raw("]")
}

// objects writes an array of n objects, whose fields come from the function.
func (w *writer) objects(n int, fields func(i int)) {
	w.raw("[")
	for i := range n {
		w.next().raw("{")
		fields(i)
		w.raw("}")
	}
	w.raw("]")
}
