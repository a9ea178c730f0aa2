package opening

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// judge holds an action to the very turn that callers are shown, so the two cannot disagree.
func (s *State) judge(a Action) *Refusal {
	turn := s.Turn()
	i := slices.IndexFunc(turn.Choices, func(c Choice) bool { return c.Type == a.Type })
	switch {
	case len(turn.Choices) == 0:
		return refuse(NotAllowedNow, "The opening is over, and the game goes on with ordinary moves.")
	case a.Player != NoPlayer && a.Player != turn.Player:
		return refuse(OutOfTurn, "It is the %v player's turn, to %s.", turn.Player, s.describe(turn))
	case i < 0:
		return refuse(NotAllowedNow, "That is not allowed now: the %v player must %s.", turn.Player, s.describe(turn))
	}
	if refusal := s.judgePoints(a); refusal != nil {
		return refusal
	}
	return s.judgeLimits(a, turn.Choices[i])
}

// judgePoints checks that a stone could go on each point that the action names.
func (s *State) judgePoints(a Action) *Refusal {
	points := a.points()
	if slices.Contains(points, renju.Pass) {
		return refuse(NotAllowedNow, "Nobody may pass during the opening.")
	}
	if slices.ContainsFunc(points, func(p renju.Point) bool { return !p.OnBoard() }) {
		return refuse(OffBoard, "A stone cannot go off the board.")
	}
	for i, p := range points {
		// Added stones all go on the board; of offered ones, only one will.
		if slices.Contains(s.stones[:s.placed], p) || a.Type == Add && slices.Contains(points[:i], p) {
			return refuse(Occupied, "A stone cannot go on a point that already has one.")
		}
	}
	return nil
}

// judgeLimits checks an action against the choice of its type.
func (s *State) judgeLimits(a Action, c Choice) *Refusal {
	switch {
	case a.Type == Move && offsetOf(a.Point).distance() > c.Within:
		return refuse(OutsideZone, "Stone %d must go %s.", s.placed+1, describeZone(c.Within))
	case a.Type == Move && c.Beyond > 0 && offsetOf(a.Point).distance() <= c.Beyond:
		return refuse(OutsideZone, "Stone %[1]d must go outside the central %[2]d×%[2]d square.", s.placed+1, 2*c.Beyond+1)
	case a.Type == Declare && (a.Count < c.Min || a.Count > c.Max):
		return refuse(WrongCount, "The number of fifth moves must be from %d to %d, not %d.", c.Min, c.Max, a.Count)
	case (a.Type == Offer || a.Type == Add) && len(a.Points) != c.Count:
		return refuse(WrongCount, "The player must %s, not %d.", s.describeChoice(c), len(a.Points))
	case a.Type == Choose && !slices.Contains(c.Points, a.Point):
		return refuse(NotOffered, "White must choose one of the fifth moves that Black offered.")
	case a.Type == Offer:
		return s.judgeSymmetry(a.Points)
	default:
		return nil
	}
}

func (s *State) judgeSymmetry(offers []renju.Point) *Refusal {
	groups := s.symmetry.repeats(s.stones[:s.placed], offers)
	if len(groups) == 0 {
		return nil
	}
	refusal := refuse(SymmetricOffers, "The fifth moves must all differ, but some are repeated or symmetric.")
	refusal.Symmetric = groups
	return refusal
}

// describe says what a turn allows, in words that can follow "must".
func (s *State) describe(turn Turn) string {
	var phrases []string
	for _, c := range turn.Choices {
		phrases = append(phrases, s.describeChoice(c))
	}
	return words.OneOf(phrases)
}

func (s *State) describeChoice(c Choice) string {
	switch {
	case c.Type == Move:
		return fmt.Sprintf("place stone %d", s.placed+1)
	case c.Type == Swap:
		return "say whether to swap"
	case c.Type == Declare:
		return "declare the number of fifth moves"
	case c.Type == Offer && c.Count == 1:
		return "offer 1 fifth move"
	case c.Type == Offer:
		return fmt.Sprintf("offer %d fifth moves", c.Count)
	case c.Type == Add:
		return fmt.Sprintf("add %d stones", c.Count)
	default:
		return "choose one of the offers"
	}
}

func describeZone(within int) string {
	if within == 0 {
		return "on the centre point"
	}
	side := strconv.Itoa(2*within + 1)
	return "in the central " + side + "×" + side + " square"
}
