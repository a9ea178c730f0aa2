package opening

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// nameOf returns the name of an enumerated value, or its number if it has none.
func nameOf[T ~uint8](value T, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}

// setByName sets value to the one called text, in any letter case. Values below
// first cannot be chosen.
func setByName[T ~uint8](value *T, text []byte, names []string, first T, kind string) error {
	choices, want := names[first:], strings.TrimSpace(string(text))
	i := slices.IndexFunc(choices, func(name string) bool { return strings.EqualFold(name, want) })
	if i < 0 {
		return fmt.Errorf("%s is not %s: use %s", quote(string(text)), kind, oneOf(choices))
	}
	*value = first + T(i)
	return nil
}

// oneOf joins alternatives as "a, b or c".
func oneOf(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// quote quotes input for an error message, cutting it short if it is long.
func quote(text string) string {
	const most = 24
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}
