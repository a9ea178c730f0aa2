package wire

import (
	"bytes"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// A value is a piece of a document that [parseDocument] has found well-formed, with
// no space round it. Walking it therefore needs no checks and makes no copies.
type value []byte

const spaces = " \t\r\n"

func (v value) isObject() bool { return v[0] == '{' }
func (v value) isArray() bool  { return v[0] == '[' }
func (v value) isString() bool { return v[0] == '"' }
func (v value) isNull() bool   { return v[0] == 'n' }

// members yields an object's names and values.
func (v value) members() iter.Seq2[[]byte, value] {
	return func(yield func([]byte, value) bool) {
		for name, rest := cutValue(v[1:]); name != nil; name, rest = cutValue(rest) {
			var member value
			if member, rest = cutValue(rest); !yield(name.unquote(), member) {
				return
			}
		}
	}
}

// elements yields an array's indexes and values.
func (v value) elements() iter.Seq2[int, value] {
	return func(yield func(int, value) bool) {
		element, rest := cutValue(v[1:])
		for i := 0; element != nil && yield(i, element); i++ {
			element, rest = cutValue(rest)
		}
	}
}

// unquote returns the text of a string.
func (v value) unquote() []byte {
	if bytes.IndexByte(v, '\\') < 0 {
		return v[1 : len(v)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, v) // it is known to be well-formed
	return text
}

// cutValue returns the next value inside an object or array, and all that follows
// it. The value is nil at the closing bracket.
func cutValue(json []byte) (v value, rest []byte) {
	for isSeparator(json[0]) {
		json = json[1:]
	}
	n := 0
	switch json[0] {
	case '}', ']':
		return nil, nil
	case '"':
		n = stringLength(json)
	case '{', '[':
		n = nestedLength(json)
	default:
		for !isSeparator(json[n]) && json[n] != '}' && json[n] != ']' {
			n++
		}
	}
	return json[:n], json[n:]
}

func isSeparator(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

// nestedLength returns the length of the object or array that starts json.
func nestedLength(json []byte) int {
	for i, depth := 0, 0; ; i++ {
		switch json[i] {
		case '"':
			i += stringLength(json[i:]) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
}

// stringLength returns the length, with both quotes, of the string that starts json.
// A string that is never closed takes the rest.
func stringLength(json []byte) int {
	for n := 1; ; {
		i := bytes.IndexByte(json[n:], '"')
		if i < 0 {
			return len(json)
		}
		n += i + 1
		backslashes := 0
		for json[n-2-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return n
		}
	}
}
