package program

import (
	"fmt"

	"github.com/renjud/renjud/pkg/renju"
)

// A Kind is a way to break down.
type Kind string

// The kinds of breakdown.
const (
	Crash     Kind = "crash"     // it died, or exited with a status other than 0
	Silence   Kind = "silence"   // it exited with status 0, or closed its output
	Hang      Kind = "hang"      // it ran out of time
	Malformed Kind = "malformed" // it wrote something that is no answer
)

// A Breakdown is a failure to answer. All its text is printable and of bounded length.
type Breakdown struct {
	Kind Kind
	// Detail completes the sentence "The program …".
	Detail string
	// Board is the one that is to blame, if any is.
	Board *renju.Board
	// OutOfStep says that earlier answers may have been paired with the wrong boards.
	OutOfStep bool
	// Stdout and Stderr are the last lines that the program wrote.
	Stdout, Stderr []string
}

func (b *Breakdown) Error() string { return "the program " + b.Detail }

func broke(kind Kind, format string, args ...any) *Breakdown {
	return &Breakdown{Kind: kind, Detail: fmt.Sprintf(format, args...)}
}
