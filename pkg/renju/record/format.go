package record

import "github.com/renjud/renjud/pkg/renju/internal/words"

// A Format is a kind of game file. The zero Format is [Auto].
type Format uint8

const (
	// Auto tells the format from the content.
	Auto Format = iota
	// Moves is move lists such as "h8 i9 j6": a game a line, or one down the page.
	Moves
	// PSQ is the .psq of Piskvork and Gomocup.
	PSQ
	// SGF is the Smart Game Format. Only the main line of each game is read.
	SGF
	// RIF is the XML of the RenjuNet database.
	RIF
	// SAV is the .sav of Yixin-Board.
	SAV
)

var formatNames = []string{"auto", "moves", "psq", "sgf", "rif", "sav"}

// String returns "auto", "moves", "psq", "sgf", "rif" or "sav".
func (f Format) String() string { return words.Name(f, formatNames) }

// MarshalText returns the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a format's name, in any letter case.
func (f *Format) UnmarshalText(text []byte) error {
	return words.Set(f, text, formatNames, Auto, "a format")
}
