package opening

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
func (p Player) String() string { return nameOf(p, playerNames) }

// MarshalText returns the player's name.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "first" or "second", in any letter case.
func (p *Player) UnmarshalText(text []byte) error {
	return setByName(p, text, playerNames, First, "a player")
}
