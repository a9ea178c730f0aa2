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

func boardSizeError(size string) error {
	return fmt.Errorf("the board is %s: only games on 15×15 can be read", size)
}
