package opening

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A State is an opening in progress. It is a small, comparable value: copy one to try
// an action or to take it back. The zero State is the start of [RIF] under [ByShape].
type State struct {
	procedure Procedure
	symmetry  Symmetry
	taken     int // steps so far
	last      event
	swapped   bool // whether Second holds Black
	declared  int

	stones          [maxStones]renju.Point
	offers          [maxOffers]renju.Point
	placed, offered int
}

// New returns the start of a procedure, whose offers are compared by symmetry.
// It panics if either is not one of this package's constants.
func New(procedure Procedure, symmetry Symmetry) State {
	if int(procedure) >= len(procedures) || int(symmetry) >= len(symmetryNames) {
		panic(fmt.Sprintf("opening: there is no procedure %v with symmetry %v", procedure, symmetry))
	}
	return State{procedure: procedure, symmetry: symmetry}
}

// Apply takes the next action and returns nil, or says why it is illegal.
// A refused action changes nothing.
func (s *State) Apply(a Action) *Refusal {
	if refusal := s.judge(a); refusal != nil {
		return refusal
	}
	switch a.Type {
	case Move, Choose, Add:
		s.placed += copy(s.stones[s.placed:], a.points())
	case Swap:
		s.swapped = s.swapped != a.Swap
	case Declare:
		s.declared = a.Count
	case Offer:
		s.offered = copy(s.offers[:], a.Points)
	}
	s.last = event{action: a.Type, swapped: a.Type == Swap && a.Swap}
	s.taken++
	return nil
}

// Done reports whether the procedure is over, so that the game goes on by the usual rules.
func (s *State) Done() bool {
	return !slices.ContainsFunc(s.step().options, func(o option) bool { return o.openAfter(s.last) })
}

// Moves returns a copy of the stones placed so far, in order, Black's first.
func (s *State) Moves() []renju.Point { return slices.Clone(s.stones[:s.placed]) }

// Offers returns a copy of the fifth moves offered, in the order given, or nil until
// there are some. They remain after White has chosen.
func (s *State) Offers() []renju.Point { return append([]renju.Point(nil), s.offers[:s.offered]...) }

// BlackPlayer returns who holds Black now.
func (s *State) BlackPlayer() Player { return s.holder(renju.Black) }

func (s *State) holder(c renju.Color) Player {
	if (c == renju.Black) == s.swapped {
		return Second
	}
	return First
}

// step returns the step to take now, or one with no options.
func (s *State) step() step {
	if steps := procedures[s.procedure].steps; s.taken < len(steps) {
		return steps[s.taken]
	}
	return step{}
}
