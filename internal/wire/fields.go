package wire

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
)

// fields returns the fields that a request's type has in JSON, those of embedded structs included.
func fields(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return f.Tag.Get("json") == "" })
}

func fieldNames(t reflect.Type) (names []string) {
	for _, field := range fields(t) {
		names = append(names, field.Tag.Get("json"))
	}
	return names
}

func anObject(t reflect.Type) string {
	return "an object, with fields from " + strings.Join(fieldNames(t), ", ")
}

var positionFields = fieldNames(reflect.TypeFor[referee.Position]())

func unknownField(name string, known []string) error {
	advice := "the fields here are " + strings.Join(known, ", ")
	if slices.Contains(known, "position") && slices.Contains(positionFields, name) {
		advice = fmt.Sprintf(`it belongs inside "position", as in {"position":{%q:…}}`, name)
	} else if i := slices.IndexFunc(known, func(k string) bool { return resembles(name, k) }); i >= 0 {
		advice = fmt.Sprintf("did you mean %q? (%s)", known[i], advice)
	}
	return referee.Problemf(referee.UnknownField, "unknown field %q: %s", text.Echo(name), advice)
}

var withoutGaps = strings.NewReplacer("_", "", "-", "", " ", "")

// resembles reports whether two names are the same but for letter case, underscores
// and one slip of up to two letters.
func resembles(a, b string) bool {
	a, b = withoutGaps.Replace(strings.ToLower(text.Echo(a))), withoutGaps.Replace(b)
	shared := 0
	for ; a != "" && b != "" && a[0] == b[0]; shared++ {
		a, b = a[1:], b[1:]
	}
	for ; a != "" && b != "" && a[len(a)-1] == b[len(b)-1]; shared++ {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return shared >= 3 && len(a) <= 2 && len(b) <= 2
}
