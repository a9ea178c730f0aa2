// Package literal is the slow referee that tests compare the real one with. It
// follows the wording of docs/rules.md one cell at a time, and imports nothing
// from the rest of the project.
package literal

import (
	"fmt"
	"slices"
)

// The contents of a cell.
const (
	Empty = '.'
	Black = 'x'
	White = 'o'
	edge  = '#'
)

// A Cell is a place, counted from zero at the top left.
type Cell struct{ X, Y int }

func (c Cell) String() string { return fmt.Sprintf("%c%d", 'a'+c.X, 15-c.Y) }

// Cells lists all 225 places, top row first.
func Cells() []Cell {
	cells := make([]Cell, 225)
	for i := range cells {
		cells[i] = Cell{i % 15, i / 15}
	}
	return cells
}

type direction struct {
	name   string
	dx, dy int
}

var directions = []direction{{"horizontal", 1, 0}, {"vertical", 0, -1}, {"rising", 1, -1}, {"falling", 1, 1}}

func (d direction) from(c Cell, n int) Cell { return Cell{c.X + n*d.dx, c.Y + n*d.dy} }

// A Board is a grid and the name of a rule set.
type Board struct {
	Grid  [15][15]byte
	Rules string
}

// Parse reads 225 of ".xo", top row first.
func Parse(text, rules string) *Board {
	b := &Board{Rules: rules}
	for i := range 225 {
		b.Grid[i/15][i%15] = text[i]
	}
	return b
}

// At returns what is on a cell.
func (b *Board) At(c Cell) byte {
	if c.X < 0 || c.X > 14 || c.Y < 0 || c.Y > 14 {
		return edge
	}
	return b.Grid[c.Y][c.X]
}

// With returns a copy of the board with one more stone.
func (b *Board) With(color byte, c Cell) *Board {
	next := *b
	next.Grid[c.Y][c.X] = color
	return &next
}

func (b *Board) hasBans() bool { return b.Rules == "renju" || b.Rules == "renju-plain" }

func (b *Board) isWinningLength(color byte, n int) bool {
	return n == 5 || n > 5 && (b.Rules == "freestyle" || b.hasBans() && color == White)
}

// runs returns how many stones of the colour touch c, before it and after it.
func (b *Board) runs(color byte, c Cell, d direction) (before, after int) {
	for b.At(d.from(c, -before-1)) == color {
		before++
	}
	for b.At(d.from(c, after+1)) == color {
		after++
	}
	return before, after
}

// row returns c and the stones of the colour that touch it in an unbroken row.
func (b *Board) row(color byte, c Cell, d direction) (cells []Cell) {
	before, after := b.runs(color, c, d)
	for n := -before; n <= after; n++ {
		cells = append(cells, d.from(c, n))
	}
	return cells
}

// Wins reports whether a stone on c would be part of a winning row.
func (b *Board) Wins(color byte, c Cell) bool {
	return slices.ContainsFunc(directions, func(d direction) bool {
		before, after := b.runs(color, c, d)
		return b.isWinningLength(color, before+1+after)
	})
}

// Foul returns "overline", "double_four" or "double_three" if the empty cell c is
// forbidden to the colour, and else "".
func (b *Board) Foul(color byte, c Cell) string {
	if color != Black || !b.hasBans() || b.Wins(color, c) {
		return ""
	}
	next := b.With(color, c)
	var fours, candidates []Shape
	for _, d := range directions {
		if len(next.row(color, c, d)) > 5 {
			return "overline"
		}
		fours = append(fours, holding(c, next.fours(color, c, d))...)
		candidates = append(candidates, holding(c, next.extendable(color, c, d))...)
	}
	if len(fours) >= 2 {
		return "double_four"
	}
	if len(candidates) < 2 {
		return ""
	}
	threes := 0
	for _, s := range candidates {
		if slices.ContainsFunc(s.Points, func(e Cell) bool { return next.blocked(color, e) == "" }) {
			threes++
		}
	}
	if threes >= 2 {
		return "double_three"
	}
	return ""
}

// blocked returns the reason why an extension is blocked, or "".
func (b *Board) blocked(color byte, extension Cell) string {
	if b.Rules != "renju-plain" && b.Wins(color, extension) {
		return "five"
	}
	return b.Foul(color, extension)
}
