package audit

import (
	"cmp"
	"fmt"
	"strconv"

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
	state := opening.New(*game.Procedure, *cmp.Or(game.Symmetry, new(opening.Symmetry)))
	fault := func(stone int, why string) string {
		name := "not played"
		if stone < len(game.Moves) {
			name = notation.Name(game.Moves[stone].Point)
		}
		return "stone " + strconv.Itoa(stone+1) + " (" + name + ") breaks the procedure " + game.Procedure.String() + ". " + why
	}
	for i, action := range game.Actions {
		if refusal := state.Apply(action); refusal != nil {
			return fmt.Sprintf("action %d, at %s", i+1, fault(len(state.Moves()), refusal.Message))
		}
	}
	placed := state.Moves()
	for stone, p := range placed {
		if stone >= len(game.Moves) || game.Moves[stone].Point != p {
			return fault(stone, fmt.Sprintf("The actions put it on %s.", notation.Name(p)))
		}
	}
	for stone := len(placed); stone < len(game.Moves); {
		turn, p := state.Turn(), game.Moves[stone].Point
		action := opening.Action{Type: freestType(turn), Point: p, Count: 1}
		if action.Type == opening.Offer && p == renju.Pass {
			action.Points = []renju.Point{p}
		} else if action.Type == opening.Offer || turn.Choices == nil { // an offer may be anywhere, and nothing follows the choice
			break
		}
		switch refusal := state.Apply(action); {
		case refusal != nil && refusal.Reason == opening.Occupied: // which is a foul
			return ""
		case refusal != nil:
			return fault(stone, refusal.Message)
		case action.Type == opening.Move, action.Type == opening.Choose:
			stone++
		}
	}
	return ""
}

// freestType returns the type of action that asks least of the next stone, for a turn that a file does not record.
func freestType(turn opening.Turn) opening.ActionType {
	for _, t := range [...]opening.ActionType{opening.Swap, opening.Declare, opening.Offer, opening.Choose} {
		for i := range turn.Choices {
			if turn.Choices[i].Type == t {
				return t
			}
		}
	}
	return opening.Move
}
