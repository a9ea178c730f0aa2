package wire

import (
	"bytes"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
)

// readInteger reads a whole number, however it is written. One that is huge becomes the largest of 32 bits.
func readInteger(value jsontext.Value) (int, error) {
	n, err := strconv.ParseFloat(string(value), 64)
	if err != nil || n != math.Trunc(n) {
		return 0, notA(value, "a whole number")
	}
	return int(max(min(n, math.MaxInt32), math.MinInt32)), nil
}

func readFlag(value jsontext.Value) (bool, error) {
	if kind := value.Kind(); kind != 't' && kind != 'f' {
		return false, notA(value, "true or false")
	}
	return value.Kind() == 't', nil
}

func readText(value jsontext.Value) (string, error) {
	if value.Kind() != '"' {
		return "", notA(value, "a string")
	}
	return string(unquote(value)), nil
}

// PlayerNames are those of a game that is to be written as a file.
type PlayerNames struct {
	Black string `json:"black"`
	White string `json:"white"`
}

// A File is the text of a game file.
type File []byte

func readFile(value jsontext.Value) (File, error) {
	if value.Kind() != '"' {
		return nil, notA(value, "the text of a game file, in a string")
	}
	return jsontext.AppendUnquote(make([]byte, 0, len(value)), value)
}

// unquote returns the text of a string, which the decoder has found well-formed.
func unquote(value jsontext.Value) []byte {
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	unquoted, _ := jsontext.AppendUnquote(nil, value)
	return unquoted
}

// notA returns the problem of a value of the wrong kind.
func notA(value jsontext.Value, wanted string) error {
	return referee.Problemf(referee.InvalidValue, "found %s where there must be %s", echo(value), wanted)
}

// echo is [text.Echo] for a value that may be too long to copy.
func echo(value jsontext.Value) string {
	return text.Echo(string(value[:min(len(value), text.MaxEcho+1)]))
}
