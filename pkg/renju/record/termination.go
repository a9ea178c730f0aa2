package record

import (
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Termination is how a game's result came about off the board. The zero Termination is not stated. More may be added.
type Termination uint8

const (
	// Resignation is a win because the loser gave up.
	Resignation Termination = iota + 1
	// Time is a win because the loser's time ran out.
	Time
	// Forfeit is a win because the loser was absent, broke a rule of the event or, as an engine, crashed.
	Forfeit
	// Agreement is a draw that the players agreed on.
	Agreement
)

var terminationNames = []string{"none", "resignation", "time", "forfeit", "agreement"}

// Fits reports whether a game with this result can have ended so. The zero Termination fits any.
func (t Termination) Fits(result renju.Status) bool {
	return t == 0 || t == Agreement && result == renju.Draw || t < Agreement && result.Winner() != renju.NoColor
}

// String returns "resignation", "time", "forfeit" or "agreement", and "none" for zero.
func (t Termination) String() string { return words.Name(t, terminationNames) }

// MarshalText returns the termination's name.
func (t Termination) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a termination's name, in any letter case.
func (t *Termination) UnmarshalText(text []byte) error {
	return words.Set(t, text, terminationNames, Resignation, "a termination")
}

// UnmarshalJSON reads a string as [Termination.UnmarshalText] does, and "none" as zero.
func (t *Termination) UnmarshalJSON(json []byte) error { return words.FromJSON(t, json, `"none"`) }
