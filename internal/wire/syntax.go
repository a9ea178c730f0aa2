package wire

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/transform"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
)

const spaces = " \t\r\n"

// document returns a body as UTF-8, without spaces round it.
func document(body []byte) []byte {
	if len(body) > 0 && body[0] >= utf8.RuneSelf { // else it has no byte-order mark, and need not be copied
		body, _, _ = transform.Bytes(text.Decoder(), body) // what cannot be decoded is replaced, and fails as JSON
	}
	return bytes.Trim(body, spaces)
}

// IsObject reports whether a body begins as a JSON object does.
func IsObject(body []byte) bool {
	return bytes.HasPrefix(document(body[:min(len(body), 1024)]), []byte("{"))
}

// checkSyntax sees that doc is one well-formed value, neither deep nor wide.
func checkSyntax(yield Yield, doc []byte) error {
	dec := jsontext.NewDecoder(bytes.NewBuffer(doc))
	_, err := (&source{yield: yield, doc: doc}).skip(dec)
	_, isProblem := errors.AsType[*referee.Problem](err)
	switch ended := yield(); {
	case isProblem || ended != nil:
		return cmp.Or(err, ended)
	case err != nil:
		return syntaxProblem(doc, err)
	case dec.InputOffset() < int64(len(doc)):
		return syntaxProblem(doc, trailingError{dec.InputOffset()})
	}
	return nil
}

// A trailingError is text after the end of the value.
type trailingError struct{ end int64 }

func (trailingError) Error() string { return "trailing text" }

// isForm reports whether a body starts as a form does: with name=, an escaped brace, or the boundary of a part.
func isForm(start string) bool {
	const inNames = "abcdefghijklmnopqrstuvwxyz0123456789_.%[]"
	start = strings.ToLower(start)
	name, _, hasValue := strings.Cut(start, "=")
	boundary, _, hasPart := strings.Cut(start, "\r\n")
	return hasValue && name != "" && strings.Trim(name, inNames) == "" ||
		strings.HasPrefix(start, "%7b") ||
		hasPart && len(boundary) > 2 && strings.HasPrefix(boundary, "--") && !strings.ContainsAny(boundary, spaces)
}

// syntaxProblem says what is wrong with a document that is not valid JSON.
func syntaxProblem(doc []byte, err error) error {
	bad := func(format string, args ...any) *referee.Problem {
		return referee.Problemf(referee.BadJSON, format, args...)
	}
	switch {
	case len(doc) == 0:
		return bad("the body is empty: send a JSON object")
	case isForm(string(doc[:min(len(doc), 200)])):
		return bad(`the body is form-encoded: send it as JSON, like {"position":{"moves":"h8"},"move":"i9"}`)
	case bytes.HasPrefix(doc, []byte("\x1F\x8B")):
		return bad("the body is compressed with gzip: send it as plain JSON, or say so in Content-Encoding")
	case doc[0] == '\'':
		return bad(`the body starts with a single quote: in cmd.exe, put it in double quotes and write \" inside`)
	}
	if trailing, ok := errors.AsType[trailingError](err); ok {
		return bad("there is more after the JSON value ends at byte %d: send one value only", trailing.end)
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok, errors.Is(err, io.ErrUnexpectedEOF):
		return bad("the JSON stops short after %d bytes: close every string, array and object", len(doc))
	case errors.Is(err, jsontext.ErrDuplicateName):
		return referee.Under(text.Echo(string(syntax.JSONPointer)),
			bad("duplicate key %q: give each field once", text.Echo(syntax.JSONPointer.LastToken())))
	}
	return bad("the body is not valid JSON at byte %d (%s): "+
		"send UTF-8, with names and text in double quotes and no comma before a closing bracket", syntax.ByteOffset+1, text.Echo(syntax.Err.Error()))
}
