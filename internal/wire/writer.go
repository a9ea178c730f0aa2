package wire

import (
	"io"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
)

// A Writer appends JSON to a buffer. Answers are written field by field because
// encoding a verdict by reflection costs more than reaching it.
type Writer struct {
	buf      []byte
	notation message.Notation
}

// NewWriter returns a writer that appends to dst, and writes points in the notation.
func NewWriter(dst []byte, notation message.Notation) *Writer { return &Writer{dst, notation} }

// Line ends the document with a newline, for the sake of terminals and JSON Lines, and returns the buffer.
func (w *Writer) Line() []byte { return append(w.buf, '\n') }

// Open begins an object.
func (w *Writer) Open() { w.buf = append(w.buf, '{') }

// Close ends an object.
func (w *Writer) Close() { w.buf = append(w.buf, '}') }

func (w *Writer) raw(json string) { w.buf = append(w.buf, json...) }

// next starts a field or an element, with a comma unless it is the first.
func (w *Writer) next() *Writer {
	if last := w.buf[len(w.buf)-1]; last != '{' && last != '[' {
		w.buf = append(w.buf, ',')
	}
	return w
}

// Key begins a field of the object that is open.
func (w *Writer) Key(name string) *Writer {
	w.buf = append(append(append(w.next().buf, '"'), name...), '"', ':')
	return w
}

// Word writes text of our own, which needs no escapes.
func (w *Writer) Word(name string) { w.buf = append(append(append(w.buf, '"'), name...), '"') }

// Text writes any string. Bytes that are not UTF-8 become U+FFFD, which is all
// that the dropped error would report.
func (w *Writer) Text(s string) { w.buf, _ = jsontext.AppendQuote(w.buf, s) }

// Number writes an integer.
func (w *Writer) Number(n int) { w.buf = strconv.AppendInt(w.buf, int64(n), 10) }

// Flag writes true or false.
func (w *Writer) Flag(b bool) { w.buf = strconv.AppendBool(w.buf, b) }

// Color writes a player's colour, or null for nobody.
func (w *Writer) Color(c renju.Color) {
	if c == renju.NoColor {
		w.raw("null")
	} else {
		w.Word(c.String())
	}
}

// Point writes a point or a pass.
func (w *Writer) Point(p renju.Point) { w.Word(w.notation.Name(p)) }

// Points writes an array of points.
func (w *Writer) Points(points []renju.Point) {
	buf := append(w.buf, '[') //nolint:gocritic // it goes back to w.buf, once
	for i, p := range points {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = append(buf, '"')
		for _, c := range []byte(w.notation.Name(p)) { //nolint:staticcheck // they are too few for a copy to pay
			buf = append(buf, c)
		}
		buf = append(buf, '"')
	}
	w.buf = append(buf, ']') //nolint:gocritic // as above
}

// PointSet writes a set as an array of points.
func (w *Writer) PointSet(points renju.PointSet) {
	w.raw("[")
	for p := range points.All() {
		w.next().Point(p)
	}
	w.raw("]")
}

// Objects writes an array of n objects, whose fields come from the function.
func (w *Writer) Objects(n int, fields func(i int)) {
	w.raw("[")
	for i := range n {
		w.next().Open()
		fields(i)
		w.Close()
	}
	w.raw("]")
}

// Chunk is how much of a long answer is gathered before it is written out.
const Chunk = 128 << 10

// Stream writes a long array as the last field of the document, and ends that. The buffer
// is emptied into out whenever it holds a [Chunk]. Stream fails if yield, out or element does.
func (w *Writer) Stream(yield Yield, out io.Writer, n int, element func(i int) error) error {
	const elementsPerYield = 16
	w.raw("[")
	for i := range n {
		full := len(w.next().buf) >= Chunk
		if full {
			if _, err := out.Write(w.buf); err != nil {
				return err
			}
			w.buf = w.buf[:0]
		}
		if full || i%elementsPerYield == 0 {
			if err := yield(); err != nil {
				return err
			}
		}
		if err := element(i); err != nil {
			return err
		}
	}
	w.raw("]}")
	_, err := out.Write(w.Line())
	return err
}
