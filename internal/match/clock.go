package match

import (
	"time"

	"github.com/renjud/renjud/internal/engine"
)

// Times are each engine's limits. None may be more than [engine.Unlimited].
type Times struct {
	// Turn is for one move.
	Turn time.Duration
	// Match is for one game, getting ready included. Zero sets no limit.
	Match time.Duration
	// Tolerance is how far a limit may be overdrawn. Engines are not told of it.
	Tolerance time.Duration
}

// startWait is how long an engine may take to answer START. It may have a network to
// load, however quick the games are.
func (t Times) startWait() time.Duration {
	const atLeast = 10 * time.Second
	return max(atLeast, max(t.Turn, t.Match)+t.Tolerance)
}

// A clock is one engine's time in one game.
type clock struct {
	Times
	spent time.Duration
}

// left is the time for the rest of the game. It is negative once the tolerance is drawn on.
func (c clock) left() time.Duration {
	if c.Match == 0 {
		return engine.Unlimited
	}
	return c.Match - c.spent
}

// moveWait is how long the next move may take.
func (c clock) moveWait() time.Duration {
	return (min(c.Turn, c.left()) + c.Tolerance).Round(time.Millisecond)
}

// overdrawn reports whether the time for the game is gone, and the tolerance too.
func (c clock) overdrawn() bool { return c.left()+c.Tolerance < 0 }
