// Package numbering reads the move numbers of a list, for the packages under pkg/renju.
//
// Numbers count either moves or pairs of moves. Where they fit neither, a move is lost,
// which would give every later stone the wrong colour.
package numbering

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Number is a move number.
type Number struct {
	Value int
	// Half says that it stands before the second move of a pair, as "3..." does.
	Half bool
}

// Of returns the number that some digits give. One too large for an int is as wrong as any other.
func Of(digits string) Number {
	value, _ := strconv.Atoi(digits)
	return Number{Value: value}
}

// Cut reads a number such as "12.", "12)" or "12..." from the start of text.
func Cut(text string) (n Number, rest string, ok bool) {
	stops := strings.TrimLeft(text, "0123456789")
	rest = strings.TrimLeft(stops, ".)")
	if len(stops) == len(text) || len(rest) == len(stops) {
		return n, text, false
	}
	n = Of(text[:len(text)-len(stops)])
	n.Half = strings.HasPrefix(stops, "..")
	return n, rest, true
}

// String returns the number as it is usually written.
func (n Number) String() string {
	if n.Half {
		return strconv.Itoa(n.Value) + "..."
	}
	return strconv.Itoa(n.Value) + "."
}

// Follows reports whether n is the number of the next move, or of its pair, after so many moves.
func (n Number) Follows(moves int) bool { return n.Value == moves+1 || n.Value == moves/2+1 }

// ErrLate is wrapped by the error of [Number.CheckFirst].
var ErrLate = errors.New("earlier moves are missing and the colours are unknown")

// CheckFirst fails if a list's first number, with so many moves before it, shows that the list has lost its start.
func (n Number) CheckFirst(moves int) error {
	if moves == 0 && n.Half || n.Value > moves/2+1 && !n.Follows(moves) {
		return fmt.Errorf("the first move number is %q, so %w", n, ErrLate)
	}
	return nil
}

// A Count follows the numbers of one list. The zero Count has seen none.
type Count struct {
	last               Number
	movesBefore        int // the last number
	seen               bool
	notMoves, notPairs bool
	// unused is the first number that the next has followed with no move between them, and unusedAt counts the moves before it.
	unused   *Number
	unusedAt int
}

// FromOne returns a Count for a list whose first moves have no number.
func FromOne() Count { return Count{last: Number{Value: 1}, seen: true} }

// OfPairs returns a Count for a list whose numbers count pairs, from 1.
func OfPairs() Count { return Count{last: Number{Value: 1}, seen: true, notMoves: true} }

// Add takes in the next number, which has so many moves before it.
func (c *Count) Add(n Number, movesBefore int) error {
	numbers, moves := n.Value-c.last.Value, movesBefore-c.movesBefore
	switch {
	case !c.seen:
	case moves > 0:
		n.Half = n.Half || numbers == 0
		c.notMoves = c.notMoves || moves != numbers
		c.notPairs = c.notPairs || moves != 2*numbers+n.half()-c.last.half()
	case numbers > 0 && c.unused == nil:
		c.unused, c.unusedAt = new(c.last), movesBefore
	}
	if c.notMoves && c.notPairs {
		return fmt.Errorf("the number %d does not fit the moves before it: restore what is missing, or correct the number", n.Value)
	}
	c.last, c.movesBefore, c.seen = n, movesBefore, true
	return nil
}

// End takes in the number of moves in the list. Numbers may be left unused at its end, as on a score sheet, but not before a move.
func (c *Count) End(moves int) error {
	if c.unused != nil && moves > c.unusedAt {
		return fmt.Errorf("the number %d has no move: restore what is missing, or write pass", c.unused.Value)
	}
	return nil
}

func (n Number) half() int {
	if n.Half {
		return 1
	}
	return 0
}
