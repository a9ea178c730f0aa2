package words

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"
)

// FromJSON reads a JSON string with a value's UnmarshalText. The JSON given as zero
// stands for the zero value, and null changes nothing.
//
// It spares the rules an import of encoding/json, which would weigh on every program
// that is built for WebAssembly.
func FromJSON[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](value P, json []byte, zero string) error {
	switch strings.Join(strings.Fields(string(json)), "") {
	case "null":
		return nil
	case zero:
		*value = *new(T)
		return nil
	}
	text, err := strconv.Unquote(string(json))
	if err != nil {
		return fmt.Errorf("found %s where there must be a string", Quote(string(json)))
	}
	return value.UnmarshalText([]byte(text))
}
