package diagram

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
)

// Lengths, in the picture's units.
const (
	pitch       = 40 // from one line to the next
	border      = 44 // from the outer lines to the edge of the picture
	stoneRadius = 16
)

// The picture is painted with attributes alone, so it needs no style sheet and looks
// the same under any Content-Security-Policy.
const (
	wood  = "#ecca8f"
	ink   = "#5b4320"
	red   = "#b3141c"
	black = "#1b1d21"
	white = "#fbfaf6"
)

// SVG draws the figure. The result refers to no other file and holds no script.
func SVG(f *Figure) []byte {
	c := canvas{window: f.window()}
	c.begin(f.Title)
	c.grid()
	c.labels()
	c.outlines(&f.Shapes)
	c.stones(f.Board, f.Numbers)
	c.shapePoints(&f.Shapes)
	for p := range f.Board.Stones(renju.NoColor).All() {
		if ban, ok := f.Forbidden[p]; ok {
			c.flag(spot(p), ban)
		}
	}
	if f.Move.OnBoard() {
		c.move(f.Move, f.Foul)
	}
	c.add("</svg>")
	return c.Bytes()
}

// A canvas is a picture being written, an element a line.
type canvas struct {
	bytes.Buffer
	window image.Rectangle
}

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func spot(p renju.Point) image.Point { return image.Pt(p.XY()).Mul(pitch) }

// lines returns the rectangle of the outermost lines in the window.
func (c *canvas) lines() image.Rectangle {
	return image.Rectangle{Min: c.window.Min.Mul(pitch), Max: c.window.Max.Sub(image.Pt(1, 1)).Mul(pitch)}
}

func (c *canvas) begin(title string) {
	frame := c.lines().Inset(-border)
	size := frame.Size().Mul(3).Div(4)
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="%d %d %d %d"`+
		` font-family="system-ui,sans-serif" font-size="15" text-anchor="middle">`,
		size.X, size.Y, frame.Min.X, frame.Min.Y, frame.Dx(), frame.Dy())
	c.WriteString("<title>")
	_ = xml.EscapeText(c, []byte(title)) // a buffer takes every write
	c.add("</title>")
	c.add(`<rect x="%d" y="%d" width="%d" height="%d" rx="12" fill="%s"/>`, frame.Min.X, frame.Min.Y, frame.Dx(), frame.Dy(), wood)
}

// grid draws the lines. Where the board goes on beyond the window, they stick out.
func (c *canvas) grid() {
	const last = (renju.Size - 1) * pitch
	reach := c.lines().Inset(-pitch / 3).Intersect(image.Rect(0, 0, last, last))
	fmt.Fprintf(c, `<path stroke="%s" stroke-opacity=".7" stroke-linecap="square" d="`, ink)
	for x := c.window.Min.X; x < c.window.Max.X; x++ {
		fmt.Fprintf(c, "M%d %dV%d", x*pitch, reach.Min.Y, reach.Max.Y)
	}
	for y := c.window.Min.Y; y < c.window.Max.Y; y++ {
		fmt.Fprintf(c, "M%d %dH%d", reach.Min.X, y*pitch, reach.Max.X)
	}
	c.add(`"/>`)
	for _, star := range []image.Point{{3, 3}, {11, 3}, {7, 7}, {3, 11}, {11, 11}} {
		if star.In(c.window) {
			c.add(`<circle cx="%d" cy="%d" r="3.5" fill="%s"/>`, star.X*pitch, star.Y*pitch, ink)
		}
	}
}

func (c *canvas) labels() {
	const gap = 30
	lines := c.lines()
	for x := c.window.Min.X; x < c.window.Max.X; x++ {
		c.text(image.Pt(x*pitch, lines.Max.Y+gap), ink, string(rune('a'+x)))
	}
	for y := c.window.Min.Y; y < c.window.Max.Y; y++ {
		c.text(image.Pt(lines.Min.X-gap, y*pitch), ink, strconv.Itoa(renju.Size-y))
	}
}

// text centres a label on a spot. Many converters ignore dominant-baseline, so the
// baseline is lowered by hand.
func (c *canvas) text(at image.Point, fill, label string) {
	c.add(`<text x="%d" y="%d" fill="%s">%s</text>`, at.X, at.Y+5, fill, label)
}

func (c *canvas) stones(board renju.Board, numbers map[renju.Point]int) {
	for _, side := range []struct {
		color        renju.Color
		fill, number string
	}{{renju.Black, black, white}, {renju.White, white, black}} {
		for p := range board.Stones(side.color).All() {
			at := spot(p)
			c.add(`<circle class="%v" cx="%d" cy="%d" r="%d" fill="%s" stroke="%s"/>`, side.color, at.X, at.Y, stoneRadius, side.fill, black)
			if n, ok := numbers[p]; ok {
				c.text(at, side.number, strconv.Itoa(n))
			}
		}
	}
}
