package server

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-playground/validator/v10"

	"github.com/renjud/renjud/internal/wire"
)

// newCheck returns the check of requests' validate tags, which allows a solve so many nodes.
func newCheck(maxNodes int) wire.Check {
	validate := validator.New()
	validate.RegisterAlias("node_cap", "max="+strconv.Itoa(maxNodes))
	validate.RegisterTagNameFunc(func(field reflect.StructField) string { return field.Tag.Get("json") })
	return func(request any) (findings []wire.Finding) {
		faults, _ := errors.AsType[validator.ValidationErrors](validate.Struct(request)) // any other error is for a request that is no struct
		for _, fault := range faults {
			findings = append(findings, wire.Finding{
				Pointer: pointerTo(fault.Namespace()), Rule: fault.ActualTag(), Bound: fault.Param(), Value: fault.Value(),
			})
		}
		return findings
	}
}

// pointerTo turns a path like "OpeningRequest.actions[5].type" into "/actions/5/type". The
// capitalised parts are Go's names for the request and the structs that it embeds.
func pointerTo(path string) string {
	var pointer strings.Builder
	for part := range strings.FieldsFuncSeq(path, func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		if !unicode.IsUpper(rune(part[0])) {
			pointer.WriteString("/" + part)
		}
	}
	return pointer.String()
}
