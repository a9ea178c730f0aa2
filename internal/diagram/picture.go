package diagram

import (
	"image"
	"image/color"
)

// A Picture is a [Figure] laid out: all that a back end needs to draw it. Lengths are in
// units of its own, 40 to a line of the board.
type Picture struct {
	Title  string
	Frame  image.Rectangle
	Ground color.NRGBA
	// Parts are drawn in their order.
	Parts []Part
}

// A Part is a box, a label, or a label on a box.
type Part struct {
	// Class says what the part stands for. It may be empty.
	Class  string
	Centre Vector
	Box    Box
	Label  Label
}

// A Box is a rectangle with rounded corners. Circles, lines and capsules are boxes too. The zero Box is none.
type Box struct {
	Size    Vector
	Radius  float64 // of the corners
	Degrees float64 // by which it is turned clockwise
	Fill    color.NRGBA
	Line    Line // along its edge
}

// A Vector is a place or a size. Y grows downwards.
type Vector struct{ X, Y float64 }

// A Line is how an edge is drawn. The zero Line draws none.
type Line struct {
	Color color.NRGBA
	Width float64
	// Dash is the length of each dash and of each gap, or zero for a solid line.
	Dash float64
}

// A Label is a few characters of our own, centred on their part.
type Label struct {
	Text  string
	Color color.NRGBA
	Size  float64
	Bold  bool
}

// Baseline returns how far below the part's centre the characters stand.
func (l Label) Baseline() float64 { return l.Size * 0.35 }

// Height returns that of the picture, at a width.
func (p *Picture) Height(width int) int {
	return (width*p.Frame.Dy() + p.Frame.Dx()/2) / p.Frame.Dx()
}
