package engine

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// Unlimited is the time left on a clock that has no limit. It is the longest that the protocol can state.
const Unlimited = math.MaxInt32 * time.Millisecond

// SetLimits states the time for each move, and for all of a game's moves, where 0 is no limit. Memory has none.
func (g Gomocup) SetLimits(turn, match time.Duration) {
	g.tell(fmt.Sprintf("INFO timeout_turn %d\nINFO timeout_match %d\nINFO max_memory 0", turn.Milliseconds(), match.Milliseconds()))
}

// A Setting is a key and a value of the user's, for an INFO line.
type Setting struct{ key, value string }

// UnmarshalText reads KEY=VALUE.
func (s *Setting) UnmarshalText(setting []byte) error {
	key, value, _ := strings.Cut(string(setting), "=")
	if key == "" || value == "" || strings.ContainsFunc(key, unicode.IsSpace) || bytes.ContainsFunc(setting, unicode.IsControl) {
		return fmt.Errorf("%q is not KEY=VALUE on one line, like max_depth=8", text.Echo(string(setting)))
	}
	*s = Setting{key, value}
	return nil
}

// Set sends a setting.
func (g Gomocup) Set(s Setting) { g.tell("INFO " + s.key + " " + s.value) }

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

// moveLine lets text follow a move, but for a number such as that in "1,000 nodes".
var moveLine = regexp.MustCompile(`^(SUGGEST\s+)?([-+]?\d+)\s*,\s*([-+]?(?:\d+$|\d\d?\b))`)

// Move returns the engine's move, and its "x,y". A move off the board is [renju.NoPoint].
func (g Gomocup) Move(ctx context.Context, r Request) (move renju.Point, xy string, err error) {
	lines, command := r.lines()
	left := fmt.Sprint(r.Left.Milliseconds())
	g.tell("INFO time_left " + left + "\n" + lines)
	// A complaint about a limit that the engine does not know is no answer to the request.
	aboutLimit := func(upper string) bool {
		return strings.Contains(upper, "TIME_LEFT") || strings.Contains(upper, "MAX_MEMORY") || strings.HasSuffix(upper, " "+left)
	}
	suggested := false
	for deadline := time.Now().Add(r.Wait); ; {
		line, err := g.ReadLine(ctx, deadline)
		upper := normalize(line)
		switch parts := moveLine.FindStringSubmatch(upper); {
		case err != nil:
			return renju.NoPoint, "", g.missingAfter(r.Wait, "answer to "+command, err)
		case isRefusal(upper) && !aboutLimit(upper):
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
