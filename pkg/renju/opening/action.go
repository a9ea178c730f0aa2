package opening

import (
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// An ActionType is a kind of thing that a player does. The zero ActionType is [Move].
type ActionType uint8

const (
	// Move places the next stone on [Action.Point].
	Move ActionType = iota
	// Swap answers a chance to swap colours, with yes or no in [Action.Swap].
	Swap
	// Declare says in [Action.Count] how many fifth moves Black is to offer.
	Declare
	// Offer names [Action.Points] as candidates for the fifth move.
	Offer
	// Choose takes the offer [Action.Point] as the fifth move.
	Choose
	// Add places the next stones on [Action.Points], in order, as in [Swap2].
	Add
)

var actionNames = []string{"move", "swap", "declare", "offer", "choose", "add"}

// String returns "move", "swap", "declare", "offer", "choose" or "add".
func (t ActionType) String() string { return words.Name(t, actionNames) }

// MarshalText returns the type's name.
func (t ActionType) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a type's name, in any letter case.
func (t *ActionType) UnmarshalText(text []byte) error {
	return words.Set(t, text, actionNames, Move, "a type of action")
}

// An Action is what a player does on their turn. Of Point, Points, Swap and Count,
// only the one that its Type names is read. A place off the board is [renju.NoPoint].
type Action struct {
	Type ActionType
	// Player is who acts. It may be left out; if it is set, the turn is checked.
	Player Player
	Point  renju.Point
	Points []renju.Point
	Swap   bool
	Count  int
}

// points returns the points that the action names.
func (a Action) points() []renju.Point {
	switch a.Type {
	case Move, Choose:
		return []renju.Point{a.Point}
	case Offer, Add:
		return a.Points
	default:
		return nil
	}
}
