package renju

import "github.com/renjud/renjud/pkg/renju/internal/words"

// A Status says who has won. The zero Status is [Ongoing].
type Status uint8

// The statuses.
const (
	Ongoing Status = iota
	BlackWins
	WhiteWins
	Draw
)

var statusNames = []string{"ongoing", "black_wins", "white_wins", "draw"}

// String returns "ongoing", "black_wins", "white_wins" or "draw".
func (s Status) String() string { return words.Name(s, statusNames) }

// Winner returns the player who has won, or [NoColor].
func (s Status) Winner() Color {
	switch s {
	case BlackWins:
		return Black
	case WhiteWins:
		return White
	default:
		return NoColor
	}
}

func winFor(c Color) Status { return BlackWins + Status(c.index()) }

// An End says how a game ended. The zero End is [NoEnd].
type End uint8

const (
	// NoEnd means that the game goes on.
	NoEnd End = iota
	// EndFive is a win by exactly five in a row.
	EndFive
	// EndOverline is a win by six or more in a row, where those win.
	EndOverline
	// EndForbiddenMove is White's win by Black's forbidden move, under [Lose].
	EndForbiddenMove
	// EndFullBoard is a draw because no empty point is left.
	EndFullBoard
	// EndPasses is a draw by two passes in a row.
	EndPasses
	// EndMoveLimit is a draw by [Options.DrawAfter].
	EndMoveLimit
)

var endNames = []string{"none", "five", "overline", "forbidden_move", "full_board", "passes", "move_limit"}

// String returns a name such as "five" or "full_board", or "none".
func (e End) String() string { return words.Name(e, endNames) }

// Unstoppable says why the side to move cannot stop the other from winning next.
// The zero value is [Stoppable].
type Unstoppable uint8

const (
	// Stoppable means that there is no such threat.
	Stoppable Unstoppable = iota
	// TwoPoints means that the opponent has more than one winning point.
	TwoPoints
	// ForbiddenBlock means that White's one winning point is forbidden to Black.
	ForbiddenBlock
)

var unstoppableNames = []string{"none", "two_points", "forbidden_block"}

// String returns "two_points", "forbidden_block" or "none".
func (u Unstoppable) String() string { return words.Name(u, unstoppableNames) }

// A Verdict is the judgement of one move.
type Verdict struct {
	// Foul is why the move is illegal, or [NoFoul].
	Foul Foul
	// Applied reports whether the move becomes part of the game. Legal moves do, and
	// so do forbidden ones unless the policy is [Reject].
	Applied bool
	// Status and End describe the game afterwards.
	Status Status
	End    End
}

// Legal reports whether the move is allowed.
func (v Verdict) Legal() bool { return v.Foul == NoFoul }
