package wire

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-playground/validator/v10"
)

var validate = validator.New()

// eachField calls set for each of an object's fields that is not null, and points any
// error at that field. A name that is not among the known ones is an error.
func (v value) eachField(known []string, set func(name string, field value) error) error {
	if !v.isObject() {
		return v.notA("an object, with fields from " + strings.Join(known, ", "))
	}
	for name, field := range v.members() {
		i := slices.IndexFunc(known, func(k string) bool { return k == string(name) })
		if i < 0 {
			return unknownField(string(name), known)
		}
		if field.isNull() {
			continue
		}
		if err := set(known[i], field); err != nil {
			return under(known[i], err)
		}
	}
	return nil
}

func unknownField(name string, known []string) error {
	advice := "the fields here are " + strings.Join(known, ", ")
	if slices.Contains(known, "position") && slices.Contains(positionFields, name) {
		advice = fmt.Sprintf(`it belongs inside "position", as in {"position":{%q:…}}`, name)
	} else if i := slices.IndexFunc(known, func(k string) bool { return resembles(name, k) }); i >= 0 {
		advice = fmt.Sprintf("did you mean %q? (%s)", known[i], advice)
	}
	return under(name, Problemf(UnknownField, "unknown field %q: %s", clip(name), advice))
}

// resembles reports whether two names are the same but for letter case, underscores
// and one slip of up to two letters.
func resembles(a, b string) bool {
	plain := strings.NewReplacer("_", "", "-", "", " ", "")
	a, b = plain.Replace(strings.ToLower(clip(a))), plain.Replace(b)
	shared := 0
	for ; a != "" && b != "" && a[0] == b[0]; shared++ {
		a, b = a[1:], b[1:]
	}
	for ; a != "" && b != "" && a[len(a)-1] == b[len(b)-1]; shared++ {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return shared >= 3 && len(a) <= 2 && len(b) <= 2
}

func missingField(name, example string) error {
	return under(name, Problemf(InvalidValue, "%q is missing: give it like %q:%s", name, name, example))
}

// notA returns the problem of a value of the wrong type.
func (v value) notA(wanted string) error {
	return Problemf(InvalidValue, "found %s where there must be %s", clip(string(v)), wanted)
}

// name reads a string with the UnmarshalText method of an enumeration.
func (v value) name(unmarshal func([]byte) error) error {
	text := []byte(v) // a value of another type is no name either, and gets the same advice
	if v.isString() {
		text = v.unquote()
	}
	if err := unmarshal(text); err != nil {
		return Problemf(InvalidValue, "%v", err)
	}
	return nil
}

func (v value) flag(into *bool) error {
	if v[0] != 't' && v[0] != 'f' {
		return v.notA("true or false")
	}
	*into = v[0] == 't'
	return nil
}

// integer reads a whole number. One that is huge becomes the largest of 32 bits.
func (v value) integer(into *int) error {
	n, err := strconv.ParseFloat(string(v), 64)
	if err != nil || n != math.Trunc(n) {
		return v.notA("a whole number")
	}
	*into = int(max(min(n, math.MaxInt32), math.MinInt32))
	return nil
}

// bounded reads a whole number that must pass the validator's min and max rules.
func (v value) bounded(into *int, rules string) error {
	if err := v.integer(into); err != nil {
		return err
	}
	if failed, ok := errors.AsType[validator.ValidationErrors](validate.Var(*into, rules)); ok {
		bound := map[string]string{"min": "at least", "max": "at most"}[failed[0].Tag()]
		return Problemf(InvalidValue, "%s is out of range: give %s %s, or leave the field out", clip(string(v)), bound, failed[0].Param())
	}
	return nil
}
