package diagram

import (
	"image"
	"image/color"
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
)

// Lengths, in the picture's units.
const (
	pitch       = 40 // from one line to the next
	border      = 44 // from the outer lines to the edge of the picture
	stoneRadius = 16
	textSize    = 15
)

// Layout turns the figure into the parts of a picture.
func (f *Figure) Layout() *Picture {
	l := layout{look: &looks[f.Theme], window: f.window()}
	l.grid()
	l.coordinates()
	l.outlines(&f.Shapes)
	l.stones(f.Board, f.Numbers)
	l.shapePoints(&f.Shapes)
	for p := range f.Board.Stones(renju.NoColor).All() {
		if ban, ok := f.Forbidden[p]; ok {
			l.flag(spot(p), ban)
		}
	}
	if f.Move.OnBoard() {
		l.move(f.Move, f.Foul)
	}
	return &Picture{Title: f.Title, Frame: l.lines().Inset(-border), Ground: l.ground, Parts: l.parts}
}

// A layout gathers the parts of a picture.
type layout struct {
	*look
	window image.Rectangle
	parts  []Part
}

func (l *layout) add(parts ...Part) { l.parts = append(l.parts, parts...) }

func vector(p image.Point) Vector { return Vector{float64(p.X), float64(p.Y)} }

func spot(p renju.Point) Vector { return vector(image.Pt(p.XY()).Mul(pitch)) }

func between(a, b Vector) Vector { return Vector{(a.X + b.X) / 2, (a.Y + b.Y) / 2} }

func circle(class string, centre Vector, radius float64, fill color.NRGBA, line Line) Part {
	return Part{Class: class, Centre: centre, Box: Box{Size: Vector{2 * radius, 2 * radius}, Radius: radius, Fill: fill, Line: line}}
}

// lines returns the rectangle of the outermost lines in the window.
func (l *layout) lines() image.Rectangle {
	return image.Rectangle{Min: l.window.Min.Mul(pitch), Max: l.window.Max.Sub(image.Pt(1, 1)).Mul(pitch)}
}

// grid draws the lines. Where the board goes on beyond the window, they stick out.
func (l *layout) grid() {
	const last = (renju.Size - 1) * pitch
	reach := l.lines().Inset(-pitch / 3).Intersect(image.Rect(0, 0, last, last))
	centre, size := between(vector(reach.Min), vector(reach.Max)), vector(reach.Size())
	for x := l.window.Min.X; x < l.window.Max.X; x++ {
		l.add(Part{Centre: Vector{float64(x * pitch), centre.Y}, Box: Box{Size: Vector{1, size.Y + 1}, Fill: l.gridLine}})
	}
	for y := l.window.Min.Y; y < l.window.Max.Y; y++ {
		l.add(Part{Centre: Vector{centre.X, float64(y * pitch)}, Box: Box{Size: Vector{size.X + 1, 1}, Fill: l.gridLine}})
	}
	for _, star := range []image.Point{{3, 3}, {11, 3}, {7, 7}, {3, 11}, {11, 11}} {
		if star.In(l.window) {
			l.add(circle("", vector(star.Mul(pitch)), 3.5, l.ink, Line{}))
		}
	}
}

func (l *layout) coordinates() {
	const gap = 30
	write := func(x, y int, text string) {
		l.add(Part{Centre: vector(image.Pt(x, y)), Label: Label{Text: text, Color: l.ink, Size: textSize}})
	}
	lines := l.lines()
	for x := l.window.Min.X; x < l.window.Max.X; x++ {
		write(x*pitch, lines.Max.Y+gap, string(rune('a'+x)))
	}
	for y := l.window.Min.Y; y < l.window.Max.Y; y++ {
		write(lines.Min.X-gap, y*pitch, strconv.Itoa(renju.Size-y))
	}
}

func (l *layout) stones(board renju.Board, numbers map[renju.Point]int) {
	paint := [...]color.NRGBA{renju.Black: l.black, renju.White: l.white}
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range board.Stones(c).All() {
			stone := circle(c.String(), spot(p), stoneRadius, paint[c], Line{Color: l.black, Width: 1})
			if n, ok := numbers[p]; ok {
				stone.Label = Label{Text: strconv.Itoa(n), Color: paint[c.Opponent()], Size: textSize}
			}
			l.add(stone)
		}
	}
}
