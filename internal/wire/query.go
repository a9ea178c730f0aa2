package wire

import (
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// readQuery calls set for each parameter of a URL's query, as if it were a field of a
// JSON object. The parameters named as numbers are passed as numbers if they are.
func readQuery(query string, known []string, set func(name string, field value) error, numbers ...string) error {
	parameters, err := url.ParseQuery(query)
	if err != nil {
		return Problemf(InvalidValue, "the query cannot be read (%s): percent-encode each value", clip(err.Error()))
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		switch texts := parameters[name]; {
		case !slices.Contains(known, name):
			err = unknownField(name, known)
		case len(texts) > 1:
			err = Problemf(InvalidValue, "it is given %d times: give it once", len(texts))
		default:
			err = set(name, queryValue(texts[0], slices.Contains(numbers, name)))
		}
		if p, ok := errors.AsType[*Problem](err); ok {
			return Problemf(p.Code, "query parameter %q: %s", clip(name), p.Detail)
		}
	}
	return nil
}

func queryValue(text string, isNumber bool) value {
	if n, err := strconv.Atoi(text); isNumber && err == nil {
		return strconv.AppendInt(nil, int64(n), 10)
	}
	quoted, _ := jsontext.AppendQuote(nil, text) // bytes that are not UTF-8 become U+FFFD, and fail later
	return quoted
}

// CheckStrayQuery refuses options in the query of a route that reads only its body,
// where they would have no effect. Other parameters may be a gateway's, and pass.
func CheckStrayQuery(query string) error {
	if query == "" {
		return nil
	}
	parameters, _ := url.ParseQuery(query) // what can be read of it is enough
	for _, name := range slices.Concat(moveFields, puzzleFields, openingFields) {
		if parameters.Has(name) {
			return Problemf(UnknownField, "this route reads no options from the query: put %q in the JSON body", name)
		}
	}
	return nil
}
