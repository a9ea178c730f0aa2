package referee

import (
	"strconv"

	"github.com/renjud/renjud/pkg/renju/opening"
)

// An OpeningRequest asks for the state of an opening procedure after some actions.
type OpeningRequest struct {
	Procedure *opening.Procedure `json:"procedure" validate:"required"`
	Actions   []Action           `json:"actions" validate:"dive"`
	Symmetry  opening.Symmetry   `json:"symmetry"`
	Options
}

// An Action is what a player did. It has the one of its last four fields that its type calls for.
type Action struct {
	Type   *opening.ActionType `json:"type" validate:"required"`
	Player opening.Player      `json:"player"`
	Point  *Candidate          `json:"point"`
	Points Candidates          `json:"points"`
	Swap   *bool               `json:"swap"`
	Count  *int                `json:"count"`
}

var payloads = map[opening.ActionType]string{
	opening.Move: "point", opening.Choose: "point", opening.Swap: "swap",
	opening.Declare: "count", opening.Offer: "points", opening.Add: "points",
}

// Vet returns the faults that the given fields have in themselves.
func (r *OpeningRequest) Vet() error {
	for i := range r.Actions {
		if err := r.Actions[i].vet(); err != nil {
			return Under("/actions/"+strconv.Itoa(i), err)
		}
	}
	return nil
}

func (a *Action) vet() error {
	payload := payloads[*a.Type]
	given := map[string]bool{"point": a.Point != nil, "points": a.Points != nil, "swap": a.Swap != nil, "count": a.Count != nil}
	if !given[payload] {
		return Under("/"+payload, Missing(payload))
	}
	for _, name := range []string{"point", "points", "swap", "count"} {
		if given[name] && name != payload {
			return Under("/"+name, Problemf(InvalidValue,
				"an action of type %v has %q and no %q: send each action on its own", a.Type, payload, name))
		}
	}
	return nil
}

// Taken returns an action that has been vetted, as package opening takes it.
func (a *Action) Taken() opening.Action {
	return opening.Action{Type: *a.Type, Player: a.Player, Point: orZero(a.Point).Point, Points: a.Points, Swap: orZero(a.Swap), Count: orZero(a.Count)}
}

// An OpeningAnswer answers an [OpeningRequest].
type OpeningAnswer struct {
	// State is after all the actions, or else before the one that was refused.
	State opening.State
	// Refusal is nil if all were legal. If not, it is of the action with the index At.
	Refusal *opening.Refusal
	At      int
	// Message tells the player of the refusal.
	Message string
}

// Opening applies the actions, up to the first that is illegal.
func Opening(r *OpeningRequest) (answer OpeningAnswer, err error) {
	if err := r.Vet(); err != nil {
		return answer, err
	}
	answer.State = opening.New(*r.Procedure, r.Symmetry)
	for i, a := range r.Actions {
		action := a.Taken()
		if refusal := answer.State.Apply(action); refusal != nil {
			answer.Refusal, answer.At, answer.Message = refusal, i, r.style().Refusal(&answer.State, action, refusal)
			break
		}
	}
	return answer, nil
}
