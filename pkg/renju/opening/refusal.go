package opening

import (
	"fmt"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Refusal says why an action is illegal. Like a foul, it is a verdict and not an error.
type Refusal struct {
	Reason Reason
	// Message is a sentence to show to a player. It names no point, so it suits any
	// notation. Its wording is not promised.
	Message string
	// Symmetric has, for [SymmetricOffers], each group of two or more offers that are
	// the same. Groups and their points come in the order offered.
	Symmetric [][]renju.Point
}

func refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// A Reason is the rule that an action breaks. A [Refusal] gives the first below that
// applies to the action or to any of its points. The zero Reason is never given.
type Reason uint8

const (
	// OutOfTurn is an action that names the wrong player while the opening goes on.
	OutOfTurn Reason = iota + 1
	// NotAllowedNow is a type of action that the turn does not list, a pass, or
	// anything once the opening is done.
	NotAllowedNow
	// OffBoard is a point that the board does not have.
	OffBoard
	// Occupied is a point that holds a stone, or one that is added twice.
	Occupied
	// OutsideZone is a move too far from the centre, or too near it.
	OutsideZone
	// WrongCount is too many or too few points, or a declaration out of range.
	WrongCount
	// NotOffered is the choice of a point that Black did not offer.
	NotOffered
	// SymmetricOffers is an offer of points that are the same by the [Symmetry],
	// or of one point twice.
	SymmetricOffers
)

var reasonNames = []string{
	"none", "out_of_turn", "not_allowed_now", "off_board", "occupied",
	"outside_zone", "wrong_count", "not_offered", "symmetric_offers",
}

// String returns a name such as "outside_zone".
func (r Reason) String() string { return words.Name(r, reasonNames) }
