package record

import (
	"fmt"
)

// An Error reports a game, or a whole file, that cannot be read.
type Error struct {
	// Line is where the fault is, counted from 1.
	Line int
	// Column is counted in bytes from 1, after any UTF-16 is turned into UTF-8. It is
	// zero where the line says enough.
	Column int
	// Err is the cause. For a move off the board it wraps renju.ErrOffBoard.
	Err error
}

// Error returns the place and the cause.
func (e *Error) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// A place is a position in the text; see [Error].
type place struct{ line, column int }

func (p place) wrap(cause error) error { return &Error{Line: p.line, Column: p.column, Err: cause} }

// A firstFault keeps the first thing wrong with a game while the rest is passed over.
type firstFault struct{ err error }

// note records cause, which may be nil, unless there was a fault before it.
func (f *firstFault) note(at place, cause error) {
	if f.err == nil && cause != nil {
		f.err = at.wrap(cause)
	}
}

func boardSizeError(size string) error {
	return fmt.Errorf("the board is %s: only games on 15×15 can be read", size)
}
