package solve

import "github.com/renjud/renjud/pkg/renju"

const (
	// mostMoves is more stones than one side can play.
	mostMoves = renju.Size*renju.Size/2 + 2
	// never is the length of a win that does not exist.
	never = mostMoves + 1
)

// A task asks whether the attacker wins on one board, and holds what is known so far.
// Work on it can stop, and go on later.
type task struct {
	board     renju.Board
	defending bool // whether the defender is to move, after what may be a threat
	mode      Mode
	most      int // the stones that the attacker may play
	anyLine   bool

	line    []renju.Point // the shortest win so far, if any
	atLeast int           // no win takes fewer moves
	// refutation is the defender's first move, if atLeast rests on one.
	refutation renju.Point
	begun      bool  // whether a search by threats has had its first look for fours
	effort     uint8 // for the test of a threat on the board itself; see [vcf.attempt]
}

func newTask(board renju.Board, options Options) task {
	return task{board: board, mode: options.Mode, most: options.MaxMoves, anyLine: options.AnyLine, atLeast: 1}
}

// openTask asks for any win by threats. Its limit is more stones than the attacker has room
// for, and falls as they are played, so a position has the same limit from whichever board it is reached.
func openTask(board renju.Board, defending bool) task {
	room := board.Stones(renju.NoColor).Len()
	if !defending {
		room++
	}
	t := newTask(board, Options{Mode: VCT, MaxMoves: room/2 + 1, AnyLine: true})
	t.defending = defending
	return t
}

// movesIn counts the attacker's moves in a line that begins with one.
func movesIn(line []renju.Point) int { return (len(line) + 1) / 2 }

// movesFrom is movesIn for a line that either side may begin.
func movesFrom(attacking bool, line []renju.Point) int {
	if attacking {
		return movesIn(line)
	}
	return movesIn(line[1:])
}

// wanted returns the length of the longest win that would be news.
func (t *task) wanted() int {
	if t.line == nil {
		return t.most
	}
	return movesFrom(!t.defending, t.line) - 1
}

// exhausted reports whether it is proved that no win would be news.
func (t *task) exhausted() bool { return t.atLeast > t.wanted() }

// settled reports whether nothing is left to look for.
func (t *task) settled() bool { return t.exhausted() || t.anyLine && t.line != nil }

func (t *task) result() Result {
	switch {
	case t.line != nil:
		return Win
	case t.exhausted():
		return None
	}
	return Unknown
}
