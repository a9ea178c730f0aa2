package wire

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
)

func (v value) actions() (actions []opening.Action, err error) {
	if !v.isArray() {
		return nil, v.notA(`an array of actions, like [{"type":"move","point":"h8"}]`)
	}
	for i, element := range v.elements() {
		var reader actionReader
		if err = element.eachField(actionFields, reader.set); err == nil {
			err = reader.check()
		}
		if err != nil {
			return nil, underIndex(i, err)
		}
		actions = append(actions, reader.action)
	}
	return actions, nil
}

var actionFields = []string{"type", "player", "point", "points", "swap", "count"}

// payloads has the one field that each type of action carries, with an example.
var payloads = map[opening.ActionType]struct{ field, example string }{
	opening.Move:    {"point", `"h8"`},
	opening.Choose:  {"point", `"h8"`},
	opening.Swap:    {"swap", "false"},
	opening.Declare: {"count", "2"},
	opening.Offer:   {"points", `["g8","j9"]`},
	opening.Add:     {"points", `["g8","j9"]`},
}

type actionReader struct {
	action opening.Action
	given  []string
}

func (r *actionReader) set(name string, field value) (err error) {
	r.given = append(r.given, name)
	switch name {
	case "type":
		err = field.name(r.action.Type.UnmarshalText)
	case "player":
		err = field.name(r.action.Player.UnmarshalText)
	case "point":
		r.action.Point, err = field.point()
	case "points":
		r.action.Points, err = field.proposedPoints()
	case "swap":
		err = field.flag(&r.action.Swap)
	case "count":
		err = field.integer(&r.action.Count)
	}
	return err
}

// check sees that the action has the field of its type, and no other type's.
func (r *actionReader) check() error {
	if !slices.Contains(r.given, "type") {
		return missingField("type", `"move"`)
	}
	payload := payloads[r.action.Type]
	if !slices.Contains(r.given, payload.field) {
		return missingField(payload.field, payload.example)
	}
	for _, name := range r.given {
		if name != "type" && name != "player" && name != payload.field {
			return under(name, Problemf(InvalidValue,
				"an action of type %v has %q and no %q: send each action on its own", r.action.Type, payload.field, name))
		}
	}
	return nil
}

// proposedPoints is pointList for points about to be judged: in an array, those off
// the board get a verdict.
func (v value) proposedPoints() (points []renju.Point, err error) {
	if !v.isArray() {
		return v.pointList()
	}
	for i, element := range v.elements() {
		p, err := element.point()
		if err != nil {
			return nil, underIndex(i, err)
		}
		points = append(points, p)
	}
	return points, nil
}
