package opening

import "github.com/renjud/renjud/pkg/renju/internal/words"

// A Player is one of the two at the board, whichever colour they hold.
// The zero Player is [NoPlayer].
type Player uint8

// The players. First opens, and holds Black until a swap.
const (
	NoPlayer Player = iota
	First
	Second
)

var playerNames = []string{"none", "first", "second"}

// String returns "first", "second" or "none".
func (p Player) String() string { return words.Name(p, playerNames) }

// MarshalText returns the player's name.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "first" or "second", in any letter case.
func (p *Player) UnmarshalText(text []byte) error {
	return words.Set(p, text, playerNames, First, "a player")
}

// UnmarshalJSON reads a string as [Player.UnmarshalText] does, and "none" as [NoPlayer].
func (p *Player) UnmarshalJSON(json []byte) error { return words.FromJSON(p, json, `"none"`) }
