package program

import (
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A Breakdown is a program's failure to answer, and what is known of the cause.
type Breakdown struct {
	engine.Failure
	// Board is the one that is to blame, if any is.
	Board *renju.Board
	// OutOfStep says that earlier answers may have been paired with the wrong boards or commands.
	OutOfStep bool
	// Stdout and Stderr are the last lines that the program wrote.
	Stdout, Stderr []string
}

func breakdownOf(p *engine.Process, failure *engine.Failure) *Breakdown {
	p.ExitsWithin(engine.Grace / 10) // for its last words
	b := &Breakdown{Failure: *failure}
	b.Stdout, b.Stderr = p.LastWords()
	return b
}
