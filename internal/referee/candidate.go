package referee

import (
	"errors"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A Candidate is a move that is about to be judged. Unlike one in a history, it may be
// off the board, and still gets a verdict.
type Candidate struct {
	Point renju.Point
	// OffBoard is what the caller wrote, if Point is [renju.NoPoint].
	OffBoard string
}

// ParseCandidate reads a point or a pass. One off the board is an error only if it is too long to repeat.
func ParseCandidate(name string) (Candidate, error) {
	switch p, err := renju.ParsePoint(name); {
	case err == nil:
		return Candidate{Point: p}, nil
	case errors.Is(err, renju.ErrOffBoard) && len(name)+len(`""`) <= text.MaxEcho:
		return Candidate{OffBoard: name}, nil
	default:
		return Candidate{}, Problemf(BadPoint, "%v", err)
	}
}

// Candidates are the points of moves that are about to be judged. Nil means that none were given.
type Candidates []renju.Point
