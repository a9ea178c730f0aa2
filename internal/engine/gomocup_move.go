package engine

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

// Unlimited is the time left on a clock that has no limit. It is the longest that the protocol can state.
const Unlimited = math.MaxInt32 * time.Millisecond

// SetClocks states the time for each move, and for all of a game's moves, where 0 is no limit.
func (g Gomocup) SetClocks(turn, match time.Duration) {
	g.tell(fmt.Sprintf("INFO timeout_turn %d\nINFO timeout_match %d", turn.Milliseconds(), match.Milliseconds()))
}

// A Request asks an engine for a move.
type Request struct {
	// Moves are the game so far.
	Moves []renju.Point
	// Board has all of them sent. Without it the engine must know all but the last.
	Board bool
	// Left is the time that the engine is told it has for the rest of the game, or [Unlimited].
	Left time.Duration
	// Wait is how long the answer may take.
	Wait time.Duration
}

// lines returns the request as it is sent, and the name of its command.
func (r Request) lines() (lines, command string) {
	switch {
	case len(r.Moves) == 0:
		return "BEGIN", "BEGIN"
	case !r.Board:
		x, y := r.Moves[len(r.Moves)-1].XY()
		turn := fmt.Sprintf("TURN %d,%d", x, y)
		return turn, turn
	}
	var stones strings.Builder
	for i, move := range r.Moves {
		x, y := move.XY()
		owner := 1 + (len(r.Moves)-i)%2 // 1 is the engine, and 2 its opponent, who moved last
		fmt.Fprintf(&stones, "%d,%d,%d\n", x, y, owner)
	}
	return "BOARD\n" + stones.String() + "DONE", "BOARD"
}

var moveLine = regexp.MustCompile(`^(SUGGEST\s+)?([-+]?\d+)\s*,\s*([-+]?\d+)$`)

// Move returns the engine's move, and its "x,y". A move off the board is [renju.NoPoint].
func (g Gomocup) Move(ctx context.Context, r Request) (move renju.Point, xy string, err error) {
	lines, command := r.lines()
	left := fmt.Sprint(r.Left.Milliseconds())
	g.tell("INFO time_left " + left + "\n" + lines)
	// A complaint about that INFO is no answer to the request.
	aboutClock := func(upper string) bool {
		return strings.Contains(upper, "TIME_LEFT") || strings.HasSuffix(upper, " "+left)
	}
	suggested := false
	for deadline := time.Now().Add(r.Wait); ; {
		line, err := g.ReadLine(ctx, deadline)
		upper := normalize(line)
		switch parts := moveLine.FindStringSubmatch(upper); {
		case err != nil:
			return renju.NoPoint, "", g.missingAfter(r.Wait, "answer to "+command, err)
		case isRefusal(upper) && !aboutClock(upper):
			return renju.NoPoint, "", refusal(line, command)
		case parts == nil: // chatter
		case parts[1] == "":
			return renju.PointXY(coordinate(parts[2]), coordinate(parts[3])), parts[2] + "," + parts[3], nil
		case !suggested: // only once, or an engine that never reads could fill the memory
			suggested = true
			g.tell("PLAY " + parts[2] + "," + parts[3])
		}
	}
}

// coordinate reads a whole number. One that overflows is clamped, and so stays off the board.
func coordinate(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
