package renju

import "github.com/renjud/renjud/pkg/renju/internal/words"

// A Color is a player, or the stone on a point. The zero Color is [NoColor].
type Color uint8

// The colours. NoColor is an empty point, or nobody's turn.
const (
	NoColor Color = iota
	Black
	White
)

var colorNames = []string{"none", "black", "white"}

// Opponent returns the other player. [NoColor] has none.
func (c Color) Opponent() Color {
	if !c.isPlayer() {
		return NoColor
	}
	return Black + White - c
}

func (c Color) isPlayer() bool { return c-Black < 2 }

// index is 0 for Black and 1 for White.
func (c Color) index() int { return int(c>>1) & 1 }

// String returns "black", "white" or "none".
func (c Color) String() string { return words.Name(c, colorNames) }

// MarshalText returns the colour's name.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "black" or "white", in any letter case.
func (c *Color) UnmarshalText(text []byte) error {
	return words.Set(c, text, colorNames, Black, "a colour")
}
