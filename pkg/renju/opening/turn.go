package opening

import "github.com/renjud/renjud/pkg/renju"

// Anywhere is the [Choice.Within] of a choice that has no zone. It is the distance
// from the centre to the edge, so it can be compared like any other.
const Anywhere = renju.Size / 2

// A Turn says who acts next, and all that they may do.
type Turn struct {
	Player Player
	// Color is the colour that Player holds, which need not be that of the next stone.
	Color renju.Color
	// Choices has at most one of each type. There are none once the opening is done.
	Choices []Choice
}

// A Choice is a type of action that is allowed now, and its limits.
type Choice struct {
	Type ActionType
	// Color is the colour of the stone that a [Move] places.
	Color renju.Color
	// Within is how far from h8 a [Move] may go on each axis: 1 is the central 3×3.
	// It is [Anywhere] when there is no zone, as for all other types.
	Within int
	// Beyond, unless it is zero, is a distance from h8 that a [Move] must exceed on one
	// axis at least: 2 keeps it outside the central 5×5.
	Beyond int
	// Points are the offers to [Choose] from.
	Points []renju.Point
	// Min and Max are the least and the most that a player may [Declare].
	Min, Max int
	// Count is the number of points to [Offer] or [Add].
	Count int
}

// Turn returns who acts next and what they may do. Once the opening is done, it
// names the player who makes the next move of the game.
func (s *State) Turn() Turn { return s.turn(make([]Choice, 0, usualChoices)) }

// usualChoices is room for those of most turns. It keeps them off the heap, which the audit of a database would feel.
const usualChoices = 2

func (s *State) turn(choices []Choice) Turn {
	step := s.step()
	for i := range step.options {
		if o := &step.options[i]; o.openAfter(s.last) {
			choices = append(choices, o.Choice)
			s.complete(&choices[len(choices)-1])
		}
	}
	if len(choices) == 0 {
		step.by, choices = colorOfStone(s.placed), nil
	}
	return Turn{Player: s.holder(step.by), Color: step.by, Choices: choices}
}

// complete fills in what a procedure's table cannot know.
func (s *State) complete(c *Choice) {
	switch {
	case c.Type == Move:
		c.Color = colorOfStone(s.placed)
	case c.Type == Choose:
		c.Points = s.Offers()
	case c.Type == Offer && c.Count == asDeclared:
		c.Count = s.declared
	}
}

// colorOfStone returns the colour of stone i, counted from zero.
func colorOfStone(i int) renju.Color {
	if i%2 == 0 {
		return renju.Black
	}
	return renju.White
}
