package literal

import (
	"fmt"
	"slices"
)

// A Shape is a five, overline, four, three or false_three.
type Shape struct {
	Kind      string
	Direction string
	Stones    []Cell
	Points    []Cell   // a four's completions, or a three's open extensions
	Blocked   []string // "point:reason"
}

func (s Shape) String() string {
	return fmt.Sprint(s.Kind, " ", s.Direction, s.Stones, s.Points, s.Blocked)
}

// MoveShapes returns the shapes that hold a stone played on the empty cell c.
func (b *Board) MoveShapes(color byte, c Cell) (shapes []Shape) {
	next := b.With(color, c)
	for _, d := range directions {
		shapes = append(shapes, next.shapesHolding(color, c, d)...)
	}
	return shapes
}

// Shapes returns all shapes of the colour, each once.
func (b *Board) Shapes(color byte) (shapes []Shape) {
	for _, c := range Cells() {
		if b.At(c) != color {
			continue
		}
		for _, d := range directions {
			for _, s := range b.shapesHolding(color, c, d) {
				if s.Stones[0] == c {
					shapes = append(shapes, s)
				}
			}
		}
	}
	return shapes
}

func (b *Board) shapesHolding(color byte, c Cell, d direction) (shapes []Shape) {
	if row := b.row(color, c, d); len(row) == 5 {
		shapes = append(shapes, Shape{Kind: "five", Direction: d.name, Stones: row})
	} else if len(row) > 5 {
		shapes = append(shapes, Shape{Kind: "overline", Direction: d.name, Stones: row})
	}
	shapes = append(shapes, holding(c, b.fours(color, c, d))...)
	for _, s := range holding(c, b.extendable(color, c, d)) {
		three := Shape{Kind: "false_three", Direction: d.name, Stones: s.Stones}
		for _, extension := range s.Points {
			if reason := b.blocked(color, extension); reason != "" {
				three.Blocked = append(three.Blocked, extension.String()+":"+reason)
			} else {
				three.Kind, three.Points = "three", append(three.Points, extension)
			}
		}
		shapes = append(shapes, three)
	}
	return shapes
}

func holding(c Cell, shapes []Shape) []Shape {
	return slices.DeleteFunc(shapes, func(s Shape) bool { return !slices.Contains(s.Stones, c) })
}

func without(c Cell, cells []Cell) []Cell {
	return slices.DeleteFunc(cells, func(other Cell) bool { return other == c })
}

func (b *Board) isCompletion(color byte, c Cell, d direction) bool {
	if b.At(c) != Empty {
		return false
	}
	before, after := b.runs(color, c, d)
	return before < 5 && after < 5 && b.isWinningLength(color, before+1+after)
}

// openFourAt returns the open four that the stone on c belongs to, if there is one.
func (b *Board) openFourAt(color byte, c Cell, d direction) (Shape, bool) {
	before, after := b.runs(color, c, d)
	low, high := d.from(c, -before-1), d.from(c, after+1)
	if b.At(c) != color || before+1+after != 4 || !b.isCompletion(color, low, d) || !b.isCompletion(color, high, d) {
		return Shape{}, false
	}
	return Shape{Kind: "four", Direction: d.name, Stones: b.row(color, c, d), Points: []Cell{low, high}}, true
}

// fours returns all fours on the line through c.
func (b *Board) fours(color byte, c Cell, d direction) (fours []Shape) {
	for n := -14; n <= 14; n++ {
		completion := d.from(c, n)
		if !b.isCompletion(color, completion, d) {
			continue
		}
		_, endsOne := b.openFourAt(color, d.from(completion, -1), d)
		if open, startsOne := b.openFourAt(color, d.from(completion, 1), d); startsOne {
			fours = append(fours, open)
		} else if !endsOne {
			stones := without(completion, b.row(color, completion, d))
			fours = append(fours, Shape{Kind: "four", Direction: d.name, Stones: stones, Points: []Cell{completion}})
		}
	}
	return fours
}

// extendable returns the threes and false threes on the line through c, not yet
// told apart, with all their extensions as Points.
func (b *Board) extendable(color byte, c Cell, d direction) (found []Shape) {
	for n := -14; n <= 14; n++ {
		extension := d.from(c, n)
		if b.At(extension) != Empty {
			continue
		}
		if before, after := b.runs(color, extension, d); before+after != 3 {
			continue
		}
		four, ok := b.With(color, extension).openFourAt(color, extension, d)
		if !ok {
			continue
		}
		s := without(extension, four.Stones)
		if len(holding(s[0], holding(s[1], holding(s[2], b.fours(color, c, d))))) > 0 {
			continue
		}
		if i := slices.IndexFunc(found, func(f Shape) bool { return slices.Equal(f.Stones, s) }); i >= 0 {
			found[i].Points = append(found[i].Points, extension)
		} else {
			found = append(found, Shape{Direction: d.name, Stones: s, Points: []Cell{extension}})
		}
	}
	return found
}
