package match

import "fmt"

// The ends of a game that is forfeited.
const (
	Time        = "time"
	Crash       = "crash" // the engine exited, closed its output, or answered ERROR or UNKNOWN
	IllegalMove = "illegal_move"
)

// A Fault is something that an engine did wrong. Its text is printable and of bounded length.
type Fault struct {
	// Engine is 1 or 2.
	Engine int
	// Detail completes the sentence "The engine …".
	Detail string
	// Stdout and Stderr are the last lines that it wrote.
	Stdout, Stderr []string
}

func (f *Fault) Error() string { return fmt.Sprintf("engine %d %s", f.Engine, f.Detail) }

// A Forfeit is a fault that loses a game.
type Forfeit struct {
	Fault
	end string
}

// Unfit is a fault that stops the match: the engine cannot be started, or refuses the rules.
type Unfit struct{ Fault }
