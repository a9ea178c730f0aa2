// Package words names enumerated values, and tidies and quotes input, for the packages under pkg/renju.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Name returns the name of an enumerated value, or its number if it has none.
func Name[T ~uint8](value T, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}

// Set sets value to the one called text, in any letter case. Values below first cannot
// be chosen. The error says that text is not kind, as in "a colour".
func Set[T ~uint8](value *T, text []byte, names []string, first T, kind string) error {
	choices, want := names[first:], strings.TrimSpace(string(text))
	i := slices.IndexFunc(choices, func(name string) bool { return strings.EqualFold(name, want) })
	if i < 0 {
		return fmt.Errorf("%s is not %s: use %s", Quote(string(text)), kind, OneOf(choices))
	}
	*value = first + T(i)
	return nil
}

// OneOf joins alternatives as "a, b or c".
func OneOf(choices []string) string {
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// Quote quotes input for an error message, cutting it short if it is long.
func Quote(text string) string {
	const most = 24
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}
