package wire

import (
	"github.com/renjud/renjud/pkg/renju/opening"
)

type openingRequest struct {
	procedure    opening.Procedure
	hasProcedure bool
	symmetry     opening.Symmetry
	actions      []opening.Action
	notation     Notation
}

var openingFields = []string{"procedure", "actions", "symmetry", "notation"}

func (r *openingRequest) set(name string, field value) (err error) {
	switch name {
	case "procedure":
		r.hasProcedure = true
		return field.name(r.procedure.UnmarshalText)
	case "symmetry":
		return field.name(r.symmetry.UnmarshalText)
	case "notation":
		return field.name(r.notation.UnmarshalText)
	}
	r.actions, err = field.actions()
	return err
}

// Opening appends the answer to a /v1/opening request to dst.
func Opening(dst, body []byte) ([]byte, error) {
	var request openingRequest
	if err := readRequest(body, openingFields, request.set); err != nil {
		return dst, err
	}
	if !request.hasProcedure {
		return dst, missingField("procedure", `"taraguchi-10"`)
	}

	state := opening.New(request.procedure, request.symmetry)
	var refusal *opening.Refusal
	applied := 0
	for ; applied < len(request.actions); applied++ {
		if refusal = state.Apply(request.actions[applied]); refusal != nil {
			break
		}
	}

	w := writer{buf: dst, notation: request.notation}
	w.raw("{")
	w.key("legal").flag(refusal == nil)
	if refusal != nil {
		w.refusal(applied, refusal)
	}
	w.key("done").flag(state.Done())
	w.key("moves").points(state.Moves())
	if offers := state.Offers(); len(offers) > 0 {
		w.key("offers").points(offers)
	}
	w.key("black_player").word(state.BlackPlayer().String())
	w.openingName(opening.Identify(state.Moves()))
	w.key("turn").turn(state.Turn())
	w.raw("}")
	return w.finish(), nil
}

func (w *writer) refusal(at int, refusal *opening.Refusal) {
	w.key("at").number(at)
	w.key("reason").word(refusal.Reason.String())
	w.key("message").text(refusal.Message)
	if len(refusal.Symmetric) > 0 {
		w.key("symmetric").raw("[")
		for _, group := range refusal.Symmetric {
			w.next().points(group)
		}
		w.raw("]")
	}
}

// openingName writes the field opening, if there is one.
func (w *writer) openingName(named opening.Opening, ok bool) {
	if ok {
		w.key("opening").raw("{")
		w.key("code").word(named.Code)
		w.key("name").word(named.Name)
		w.raw("}")
	}
}

func (w *writer) turn(turn opening.Turn) {
	w.raw("{")
	w.key("player").word(turn.Player.String())
	w.key("color").color(turn.Color)
	w.key("actions").objects(len(turn.Choices), func(i int) { w.choice(turn.Choices[i]) })
	w.raw("}")
}

func (w *writer) choice(choice opening.Choice) {
	w.key("type").word(choice.Type.String())
	switch choice.Type {
	case opening.Move:
		w.key("color").color(choice.Color)
		if choice.Within != opening.Anywhere {
			w.key("within").number(choice.Within)
		}
	case opening.Choose:
		w.key("points").points(choice.Points)
	case opening.Declare:
		w.key("min").number(choice.Min)
		w.key("max").number(choice.Max)
	case opening.Offer, opening.Add:
		w.key("count").number(choice.Count)
	case opening.Swap:
	}
}
