package compat_test

import (
	"encoding/json"
	"slices"
	"strings"
)

// An object is a JSON object whose members keep their order, and may share a name.
type object []member

type member struct {
	name  string
	value any
}

// raw is JSON that is written as it stands.
type raw string

func write(value any) string {
	var parts []string
	switch value := value.(type) {
	case raw:
		return string(value)
	case object:
		for _, m := range value {
			parts = append(parts, write(m.name)+":"+write(m.value))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case []any:
		for _, element := range value {
			parts = append(parts, write(element))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	text, _ := json.Marshal(value) // only strings, numbers, flags and nil are left
	return string(text)
}

var junk = []any{
	nil, true, 0, -1, 2, 3, raw("1.5"), raw("1e99"), raw("-1e999"), 60_000_000,
	"", "none", "7", "h8", "h8h8", "z99", "pass", "7,7 8,6", "black", strings.Repeat("h9", 60), "h" + strings.Repeat("9", 90),
	raw("[]"), raw("[null]"), raw("[7,7]"), raw(`["h8","p1"]`), raw(`["pass"]`), raw(`[[0,1,2]]`), raw("{}"), raw(`{"a/b~":{}}`),
	raw(strings.Repeat("[", 40) + strings.Repeat("]", 40)),
}

// strays are members that are good in some object, and wrong in most.
var strays = []member{
	{"moves", "h8"}, {"black", "h8 g8"}, {"white", "h8 g8"}, {"to_move", "white"}, {"move", "h8"}, {"draw_after", 5},
	{"count", 2}, {"point", "a1"}, {"mode", "vct"}, {"colour", nil}, {strings.Repeat("x", 100), 1},
}

// spoil returns a copy of a value with one change, at any depth.
func (a author) spoil(value any) any {
	switch value := value.(type) {
	case object:
		if a.IntN(12) > 0 {
			return a.spoilObject(value)
		}
	case []any:
		if len(value) > 0 && a.IntN(5) > 0 {
			value, i := slices.Clone(value), a.IntN(len(value))
			if a.IntN(6) == 0 {
				return slices.Delete(value, i, i+1)
			}
			value[i] = a.spoil(value[i])
			return value
		}
	case string:
		if a.IntN(3) == 0 && !strings.ContainsAny(value, "\n(<") { // a damaged game file is the readers' own subject
			return a.damage(value, "hp19, x")
		}
	}
	return pick(a, junk...)
}

func (a author) spoilObject(o object) object {
	o = slices.Clone(o)
	if len(o) == 0 || a.IntN(6) == 0 {
		return slices.Insert(o, a.IntN(len(o)+1), pick(a, strays...))
	}
	switch i := a.IntN(len(o)); a.IntN(10) {
	case 0:
		return slices.Delete(o, i, i+1)
	case 1:
		o[i].name = pick(a, o[i].name+"s", strings.ToUpper(o[i].name), strings.ReplaceAll(o[i].name, "_", ""))
	default:
		o[i].value = a.spoil(o[i].value)
	}
	return o
}

// spoilTwice changes two of an object's members, so that the order of faults is compared too.
func (a author) spoilTwice(o object) object {
	half := len(o) / 2
	return slices.Concat(a.spoilObject(o[:half]), a.spoilObject(o[half:]))
}

// damage drops, adds or changes one byte.
func (a author) damage(text, symbols string) string {
	from := a.IntN(len(text) + 1)
	to := min(from+a.IntN(2), len(text))
	return text[:from] + symbols[a.IntN(len(symbols)):][:a.IntN(2)] + text[to:]
}

// garble spoils a body's syntax or its encoding.
func (a author) garble(body string) string {
	return pick(a, a.damage(body, "{}[]\",:\\ \x00\xff"), body[:a.IntN(len(body))], body+" {}", "\uFEFF"+body+"\r\n", "'"+body+"'",
		"\xFF\xFE"+strings.Join(strings.Split(body, ""), "\x00")+"\x00")
}
