// Package place has the words for where things are on the board, for the kit's clues and reports.
package place

import "github.com/renjud/renjud/pkg/renju"

const last = renju.Size - 1

// Centre is h8.
var Centre = renju.PointXY(last/2, last/2)

// Index returns where a point stands in a line of the line protocol.
func Index(p renju.Point) int {
	x, y := p.XY()
	return y*renju.Size + x
}

// Stones returns how many points of a board are taken.
func Stones(b renju.Board) int { return renju.Size*renju.Size - b.Stones(renju.NoColor).Len() }

// Offset returns how many columns and rows apart two points are.
func Offset(p, q renju.Point) (dx, dy int) {
	px, py := p.XY()
	qx, qy := q.XY()
	return max(px-qx, qx-px), max(py-qy, qy-py)
}

// Distance is the greater part of [Offset].
func Distance(p, q renju.Point) int {
	dx, dy := Offset(p, q)
	return max(dx, dy)
}

// An Edge is one side of the board.
type Edge struct {
	Name  string
	Holds func(renju.Point) bool
}

// Edges come in opposite pairs.
var Edges = []Edge{
	{"top", func(p renju.Point) bool { _, y := p.XY(); return y == 0 }},
	{"bottom", func(p renju.Point) bool { _, y := p.XY(); return y == last }},
	{"left", func(p renju.Point) bool { x, _ := p.XY(); return x == 0 }},
	{"right", func(p renju.Point) bool { x, _ := p.XY(); return x == last }},
}

// Directions are all four, and LineNames says what a line of each is called.
var (
	Directions = [...]renju.Direction{renju.Horizontal, renju.Vertical, renju.Rising, renju.Falling}
	LineNames  = [...]string{renju.Horizontal: "a row", renju.Vertical: "a column", renju.Rising: "a rising diagonal", renju.Falling: "a falling diagonal"}
)
