package record

import (
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A Warning says that a game was read with a guess, or that something was passed over.
type Warning struct {
	Code WarningCode
	// Line is where the doubt is, counted from 1.
	Line    int
	Message string
}

// A WarningCode is a kind of [Warning]. More may be added.
type WarningCode uint8

const (
	// TextSkipped means that a line or a cell that might have held moves was passed over.
	TextSkipped WarningCode = iota + 1
	// MayContinue means that a line was read as a game, but looks like the rest of the one before.
	MayContinue
	// EncodingGuessed means that the encoding of a name is a close call.
	EncodingGuessed
)

var warningNames = []string{"none", "text_skipped", "may_continue", "encoding_guessed"}

// String returns "text_skipped", "may_continue" or "encoding_guessed", and "none" for zero.
func (c WarningCode) String() string { return words.Name(c, warningNames) }

// MarshalText returns the code's name.
func (c WarningCode) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a code's name, in any letter case.
func (c *WarningCode) UnmarshalText(text []byte) error {
	return words.Set(c, text, warningNames, 0, "a warning's code")
}

// warn adds warnings to a game. Four of a code are listed, and then one more says that there are others.
func (g *Game) warn(doubts ...source.Doubt) {
	const most = 4
	for _, doubt := range doubts {
		w, earlier := Warning{WarningCode(doubt.Kind), doubt.Line, doubt.Message}, 0
		for _, other := range g.Warnings {
			if other.Code == w.Code {
				earlier++
			}
		}
		if earlier == most {
			w.Message = "there is more of the same from this line on, which is not listed"
		}
		if earlier <= most {
			g.Warnings = append(g.Warnings, w)
		}
	}
}
