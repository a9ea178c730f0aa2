package wire

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/sample"
)

const plainSeed = `{"a": [0, 12, true, false, null, "h8 i9", {}, []], "b":{"a":"", "c":1}, "":2}`

func TestOrdinaryRequestsArePlain(t *testing.T) {
	assert.True(t, isPlain([]byte(plainSeed)))
	for _, names := range [][]string{moveFields, positionFields, batchFields, puzzleFields, openingFields, actionFields} {
		assert.True(t, isPlain([]byte(`{"`+strings.Join(names, `":0,"`)+`":0}`)), "two of %v share a bit", names)
	}
}

// walk rebuilds a value from its members and elements.
func walk(t *testing.T, v value) (decoded any) {
	t.Helper()
	switch {
	case v.isObject():
		object := map[string]any{}
		for name, member := range v.members() {
			object[string(name)] = walk(t, member)
		}
		return object
	case v.isArray():
		array := []any{}
		for _, element := range v.elements() {
			array = append(array, walk(t, element))
		}
		return array
	case v.isString():
		return string(v.unquote())
	}
	require.NoError(t, json.Unmarshal(v, &decoded))
	return decoded
}

// agreeWithTheLibraries checks that nothing invalid passes for plain, and that walking
// a document finds what decoding it does.
func agreeWithTheLibraries(t *testing.T, body []byte) {
	t.Helper()
	if isPlain(body) && (!jsontext.Value(body).IsValid() || checkExtent(body) != nil) {
		require.Fail(t, "wrongly taken for plain", "%q", body)
	}
	var want any
	if document, err := parseDocument(body); err == nil && json.Unmarshal(document, &want) == nil {
		require.Equal(t, want, walk(t, document), "%q", body)
	}
}

func TestDamagedDocuments(t *testing.T) {
	const symbols = "{}[]\",:\\ \t\n\x00\x7f\xff0129-.eatn"
	r := sample.Seeded(1)
	for range 50_000 {
		body := []byte(plainSeed)
		for range 1 + r.IntN(3) {
			i, symbol := r.IntN(len(body)), []byte{symbols[r.IntN(len(symbols))]}
			body = slices.Replace(body, i, i+r.IntN(2), symbol[:r.IntN(2)]...)
		}
		agreeWithTheLibraries(t, body)
	}
}

func FuzzDocument(f *testing.F) {
	for _, seed := range []string{
		plainSeed, `{"a":1,"a" :2}`, `["\\","\"]",-1.5e3,"\u0078●"]`, strings.Repeat("[", 33) + strings.Repeat("]", 33),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(agreeWithTheLibraries)
}
