package source

import (
	"fmt"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

const (
	// MaxMoves leaves room for a full board with a pass after every stone, twice over.
	MaxMoves = 1000
	// MaxDepth is as large because some programs put each move in a variation of its own.
	MaxDepth = 1000
	// MaxToken bounds any one piece of text that is held in memory.
	MaxToken = 64 << 10
)

// The errors of the limits that several formats share.
var (
	ErrTooManyMoves = fmt.Errorf("the game is longer than the limit of %d moves", MaxMoves)
	ErrTooDeep      = fmt.Errorf("the nesting is deeper than the limit of %d levels", MaxDepth)
)

// TooLong returns the error for something that is over [MaxToken].
func TooLong(what string) error {
	return fmt.Errorf("%s is longer than the limit of %d KiB", what, MaxToken>>10)
}

// A Place is a line and a column, counted from 1. The column is zero where the line says enough.
type Place struct{ Line, Column int }

// A Fault is what is wrong at a place.
type Fault struct {
	Place
	Cause error
}

func (f *Fault) Error() string { return f.Cause.Error() }
func (f *Fault) Unwrap() error { return f.Cause }

// Wrap returns a [*Fault], or nil if there is no cause.
func (p Place) Wrap(cause error) error {
	if cause == nil {
		return nil
	}
	return &Fault{p, cause}
}

// A FirstFault keeps the first thing wrong with a game while the rest is passed over.
type FirstFault struct{ Err error }

// Note records cause, which may be nil, unless there was a fault before it.
func (f *FirstFault) Note(at Place, cause error) {
	if f.Err == nil {
		f.Err = at.Wrap(cause)
	}
}

// A Doubt is a guess that was made in reading.
type Doubt struct {
	Kind    DoubtKind
	Line    int
	Message string
}

// A DoubtKind has the value of the record.WarningCode of the same name.
type DoubtKind uint8

// The kinds of doubt.
const (
	TextSkipped DoubtKind = iota + 1
	MayContinue
	EncodingGuessed
)

// Skipped returns the doubt about text that was passed over, and what it was taken for.
func Skipped(line int, text, takenFor string) Doubt {
	return Doubt{TextSkipped, line, fmt.Sprintf("%s was passed over as %s, but may hold moves", words.Quote(text), takenFor)}
}

// Guessed returns the doubt about text that may have been decoded wrongly.
func Guessed(line int, text string) Doubt {
	return Doubt{EncodingGuessed, line, words.Quote(text) + " is a guess at the encoding: name the encoding, or save the file as UTF-8"}
}
