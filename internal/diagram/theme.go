package diagram

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/renjud/renjud/internal/text"
)

// A Theme is a choice of colours and lines. The zero Theme is [Wood].
type Theme uint8

// The themes.
const (
	Wood Theme = iota
	Print
)

// UnmarshalText reads a theme's name, in any letter case.
func (t *Theme) UnmarshalText(name []byte) error {
	i := slices.IndexFunc(looks[:], func(l look) bool { return l.name == text.Fold(name) })
	if i < 0 {
		return fmt.Errorf("%q is not a theme: use wood or print", text.Echo(string(name)))
	}
	*t = Theme(i)
	return nil
}

// A look is what a theme stands for. Shapes differ in their line as well as in their colour.
type look struct {
	name                                      string
	ground, gridLine, ink, black, white, foul color.NRGBA
	five, overline, four, three, falseThree   Line
	moveRing                                  Line
	tint                                      uint8 // the opacity of a shape's colour inside its line
}

var looks = [...]look{
	Wood: {
		name:   "wood",
		ground: rgb(0xecca8f), gridLine: rgb(0x866b41), ink: rgb(0x5b4320), black: rgb(0x1b1d21), white: rgb(0xfbfaf6), foul: rgb(0xb3141c),
		five:       Line{rgb(0x11732f), 6, 0},
		overline:   Line{rgb(0xb3141c), 6, 12},
		four:       Line{rgb(0x7a2fc0), 4, 0},
		three:      Line{rgb(0x0a5fc2), 2, 0},
		falseThree: Line{rgb(0x3f4650), 2, 5.5},
		moveRing:   Line{rgb(0xf26b0f), 4, 0},
		tint:       36,
	},
	Print: {
		name:   "print",
		ground: rgb(0xffffff), gridLine: rgb(0x999999), ink: rgb(0x000000), black: rgb(0x000000), white: rgb(0xffffff), foul: rgb(0x000000),
		five:       Line{rgb(0x000000), 7, 0},
		overline:   Line{rgb(0x000000), 7, 12},
		four:       Line{rgb(0x444444), 4, 0},
		three:      Line{rgb(0x000000), 1.5, 0},
		falseThree: Line{rgb(0x000000), 1.5, 5.5},
		moveRing:   Line{rgb(0x8c8c8c), 4, 0},
		tint:       20,
	},
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}
