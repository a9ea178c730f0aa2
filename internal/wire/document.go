package wire

import (
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
)

// No request comes near these. They bound what it costs to check a document.
const (
	maxDepth  = 32
	maxFields = 64
)

// parseDocument checks that body is one well-formed JSON value, and returns it.
func parseDocument(body []byte) (value, error) {
	if isPlain(body) {
		return bytes.TrimRight(body, spaces), nil
	}
	body = bytes.Trim(asUTF8(body), spaces)
	if len(body) == 0 {
		return nil, Problemf(BadJSON, "the body is empty: send a JSON object")
	}
	if err := checkExtent(body); err != nil {
		return nil, err
	}
	if !jsontext.Value(body).IsValid() {
		return nil, syntaxProblem(body)
	}
	return body, nil
}

// asUTF8 drops a byte-order mark, and converts the UTF-16 that Windows tools write.
func asUTF8(body []byte) []byte {
	if bytes.HasPrefix(body, []byte("\xFF\xFE")) || bytes.HasPrefix(body, []byte("\xFE\xFF")) {
		if text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(body); err == nil {
			return text
		}
	}
	return bytes.TrimPrefix(body, []byte("\uFEFF"))
}

// checkExtent refuses deep nesting and wide objects. It runs before the syntax is
// checked, since looking for duplicates among millions of keys takes much memory.
func checkExtent(body []byte) error {
	var fields [maxDepth + 1]int
	for i, depth := 0, 0; i < len(body); i++ {
		switch body[i] {
		case '"':
			i += stringLength(body[i:]) - 1
		case '{', '[':
			if depth++; depth > maxDepth {
				return Problemf(BadJSON, "the JSON is nested more than %d deep, which no request needs", maxDepth)
			}
			fields[depth] = 0
		case '}', ']':
			depth = max(depth-1, 0)
		case ':':
			if fields[depth]++; depth > 0 && fields[depth] > maxFields {
				return Problemf(BadJSON, "an object has more than %d fields, which no request needs", maxFields)
			}
		}
	}
	return nil
}

var formBody = regexp.MustCompile(`^([\w.%\[\]]+=|%7[Bb]|--\S+\r\n)`)

// syntaxProblem says what is wrong with a body that is not valid JSON.
func syntaxProblem(body []byte) *Problem {
	switch {
	case formBody.Match(body[:min(len(body), 200)]):
		return Problemf(BadJSON, `the body is form-encoded: send it as JSON, like {"position":{"moves":"h8"},"move":"i9"}`)
	case bytes.HasPrefix(body, []byte("\x1F\x8B")):
		return Problemf(BadJSON, "the body is compressed with gzip: send it as plain JSON")
	case body[0] == '\'':
		return Problemf(BadJSON, `the body starts with a single quote: in cmd.exe, put it in double quotes and write \" inside`)
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(body))
	err := decoder.SkipValue()
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok:
		return Problemf(BadJSON, "there is more after the JSON value ends at byte %d: send one value only", decoder.InputOffset())
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Problemf(BadJSON, "the JSON stops short after %d bytes: close every string, array and object", len(body))
	case errors.Is(err, jsontext.ErrDuplicateName):
		p := Problemf(BadJSON, "duplicate key %q: give each field once", clip(syntax.JSONPointer.LastToken()))
		p.Pointer = clip(string(syntax.JSONPointer))
		return p
	}
	return Problemf(BadJSON, "the body is not valid JSON at byte %d (%s): "+
		"send UTF-8, with names and text in double quotes and no comma before a closing bracket", syntax.ByteOffset+1, clip(syntax.Err.Error()))
}
