package referee

import (
	"errors"

	"github.com/renjud/renjud/pkg/renju"
)

// A History is the moves of a position.
type History struct {
	Points Points
	// late is set if the list's first number shows that moves came before it. Only a setup can stand for those.
	late error
}

// ParseHistory reads a move list. It keeps no part of the text.
func ParseHistory(list string) (History, error) {
	points, err := renju.ParseHistory(list)
	if err != nil && errors.Is(err, renju.ErrLateStart) {
		return History{points, err}, nil
	}
	return History{Points: points}, err
}

// VetStart fails if the moves cannot be a game from the empty board.
func (h *History) VetStart() error {
	if h.late == nil {
		return nil
	}
	return Problemf(BadPoint, "%v", h.late).advise(`give the game from move 1, or the earlier stones in "setup"`)
}
