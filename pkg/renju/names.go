package renju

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
		last := len(choices) - 1
		return fmt.Errorf("%s is not a %s: use %s or %s",
			quote(string(text)), kind, strings.Join(choices[:last], ", "), choices[last])
	}
	*value = first + T(i)
	return nil
}
