package opening

import "github.com/renjud/renjud/pkg/renju"

// A step is one turn of a procedure: whoever holds a colour takes one of the
// options. The procedure is done after its last step, or at one with no option open.
type step struct {
	by      renju.Color
	options []option
}

func black(options ...option) step { return step{renju.Black, options} }
func white(options ...option) step { return step{renju.White, options} }

// An option is a choice, which may be open only after a certain action.
type option struct {
	Choice
	needs func(last event) bool
}

// An event is what a step can know of the action before it.
type event struct {
	action  ActionType
	swapped bool
}

// asDeclared is the count of an offer whose size a player has declared.
const asDeclared = 0

func move(within int) option  { return option{Choice: Choice{Type: Move, Within: within}} }
func swap() option            { return unbounded(Choice{Type: Swap}) }
func declare(most int) option { return unbounded(Choice{Type: Declare, Min: 1, Max: most}) }
func offer(count int) option  { return unbounded(Choice{Type: Offer, Count: count}) }
func choose() option          { return unbounded(Choice{Type: Choose}) }
func add(count int) option    { return unbounded(Choice{Type: Add, Count: count}) }

func moveBeyond(reach int) option { return unbounded(Choice{Type: Move, Beyond: reach}) }

func unbounded(c Choice) option {
	c.Within = Anywhere
	return option{Choice: c}
}

// after opens the option only straight after an action of type t.
func (o option) after(t ActionType) option {
	o.needs = func(last event) bool { return last.action == t }
	return o
}

// afterDeclinedSwap opens the option only straight after a no to a swap.
func (o option) afterDeclinedSwap() option {
	o.needs = func(last event) bool { return last.action == Swap && !last.swapped }
	return o
}

func (o option) openAfter(last event) bool { return o.needs == nil || o.needs(last) }
