package wire

import (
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
