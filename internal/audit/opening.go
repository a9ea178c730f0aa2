package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
)

// openingFault says how a game breaks the procedure that its file names, if it does. A game may stop at any point.
func (r *Report) openingFault(notation message.Notation) string {
	game := &r.Record
	if game.Procedure == nil || r.hasSetup() {
		return ""
	}
	state, moves := opening.New(*game.Procedure, *cmp.Or(game.Symmetry, new(opening.Symmetry))), r.Points()
	fault := func(what string, stone int, why string) string {
		name := "not played"
		if stone < len(moves) {
			name = notation.Name(moves[stone])
		}
		return fmt.Sprintf("%sstone %d (%s) breaks the procedure %v. %s", what, stone+1, name, game.Procedure, why)
	}
	for i, action := range game.Actions {
		if refusal := state.Apply(action); refusal != nil {
			return fault(fmt.Sprintf("action %d, at ", i+1), len(state.Moves()), refusal.Message)
		}
	}
	for stone, p := range state.Moves() {
		if stone >= len(moves) || moves[stone] != p {
			return fault("", stone, fmt.Sprintf("The actions put it on %s.", notation.Name(p)))
		}
	}
	for stone := len(state.Moves()); stone < len(moves) && !state.Done(); stone = len(state.Moves()) {
		action := freestAction(state.Turn(), moves[stone])
		switch refusal := state.Apply(action); {
		case refusal == nil && action.Type != opening.Offer:
		case refusal == nil, refusal.Reason == opening.WrongCount: // the other offers are not known, and nothing follows the choice
			return ""
		case refusal.Reason == opening.Occupied: // which is a foul
			return ""
		default:
			return fault("", stone, refusal.Message)
		}
	}
	return ""
}

// freestAction returns the action that asks least of the next stone, for a turn that a file does not record.
func freestAction(turn opening.Turn, stone renju.Point) opening.Action {
	action := opening.Action{Point: stone, Points: []renju.Point{stone}, Count: 1}
	for _, action.Type = range []opening.ActionType{opening.Swap, opening.Declare, opening.Offer, opening.Choose, opening.Move} {
		if slices.ContainsFunc(turn.Choices, func(c opening.Choice) bool { return c.Type == action.Type }) {
			break
		}
	}
	return action
}
