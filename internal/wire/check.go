package wire

import (
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
)

// A Check holds a request to the validate tags of its fields, and returns what it
// finds in their order. It is passed in, so that this package needs no validator.
type Check func(request any) []Finding

// A Finding is a rule of a validate tag that a field breaks.
type Finding struct {
	Pointer string // of the field
	Rule    string // required, min or max
	Bound   string // for min and max, with the Value that is beyond it
	Value   any
}

// problem is the one place where a finding is put into words.
func (f Finding) problem() error {
	if f.Rule == "required" {
		return referee.Under(f.Pointer, referee.Missing(jsontext.Pointer(f.Pointer).LastToken()))
	}
	limit := map[string]string{"min": "at least", "max": "at most"}[f.Rule]
	return referee.Under(f.Pointer, referee.Problemf(referee.InvalidValue,
		"%v is out of range: give %s %s, or leave the field out", f.Value, limit, f.Bound))
}

// whole returns the first finding in a request, as a problem.
func (check Check) whole(request any) error {
	if findings := check(request); len(findings) > 0 {
		return findings[0].problem()
	}
	return nil
}

// part checks a request that may still gain fields, so none of its own counts as missing.
func (check Check) part(request any) error {
	for _, f := range check(request) {
		if f.Rule != "required" || strings.Count(f.Pointer, "/") > 1 {
			return f.problem()
		}
	}
	if r, ok := request.(interface{ Vet() error }); ok {
		return r.Vet()
	}
	return nil
}

// checkMove is whole for a move request. The check costs a fifth as much as a verdict, and
// nearly every request is like the one before, so one passes if it has the outline of the last that did.
func (api *API) checkMove(request any) error {
	outline := outlineOf(make([]int64, 0, 8), request.(*referee.MoveRequest))
	if passed := api.passed.Load(); passed != nil && slices.Equal(outline, *passed) {
		return nil
	}
	err := api.Check.whole(request)
	if err == nil {
		api.passed.Store(new(slices.Clone(outline)))
	}
	return err
}

// checkedFields are those of a move request that have a validate tag. A test sees
// that each is a pointer, whose rules ask only for its presence or the size of its number.
var checkedFields = slices.DeleteFunc(fields(reflect.TypeFor[referee.MoveRequest]()),
	func(f reflect.StructField) bool { return f.Tag.Get("validate") == "" })

// outlineOf appends all that the rules look at: which checked fields are given, and their numbers.
func outlineOf(outline []int64, request *referee.MoveRequest) []int64 {
	const absent, given, number = 0, 1, 2
	all := reflect.ValueOf(request).Elem()
	for i := range checkedFields {
		switch field := all.FieldByIndex(checkedFields[i].Index).Elem(); {
		case field.CanInt():
			outline = append(outline, number, field.Int())
		case field.IsValid():
			outline = append(outline, given)
		default:
			outline = append(outline, absent)
		}
	}
	return outline
}
