package wire

import (
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
)

// ReadQuery is [Read] for a URL's query, whose parameters are the fields.
func ReadQuery(query string, request any, check Check) error {
	parameters, err := url.ParseQuery(query)
	if err != nil {
		return referee.Problemf(referee.InvalidValue, "the query cannot be read (%s): percent-encode each value", text.Echo(err.Error()))
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		if err := readParameter(name, parameters[name], request, check); err != nil {
			problem := referee.AsProblem(err)
			return referee.Problemf(problem.Code, "query parameter %q: %v", text.Echo(name), problem)
		}
	}
	return nil
}

func readParameter(name string, values []string, request any, check Check) error {
	t := reflect.TypeOf(request).Elem()
	i := slices.Index(fieldNames(t), name)
	switch {
	case i < 0:
		return unknownField(name, fieldNames(t))
	case len(values) > 1:
		return referee.Problemf(referee.InvalidValue, "it is given %d times: give it once", len(values))
	}
	return readMember(quote(name), asJSON(values[0], fields(t)[i].Type), request, check)
}

// asJSON writes a parameter as the value that a field of type t would have in a body.
func asJSON(parameter string, t reflect.Type) jsontext.Value {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if n, err := strconv.Atoi(parameter); err == nil && t.Kind() == reflect.Int {
		return strconv.AppendInt(nil, int64(n), 10)
	}
	if flag, err := strconv.ParseBool(parameter); err == nil && t.Kind() == reflect.Bool {
		return strconv.AppendBool(nil, flag)
	}
	return quote(parameter)
}

func quote(s string) jsontext.Value {
	quoted, _ := jsontext.AppendQuote(nil, s) // bytes that are not UTF-8 become U+FFFD, and fail later
	return quoted
}

// isTracker reports whether a name=value is one that chat apps and mailers add to a link. They do not always encode the value.
func isTracker(parameter string) bool {
	name, _, _ := strings.Cut(parameter, "=")
	return strings.HasPrefix(name, "utm_") || strings.HasSuffix(name, "clid")
}

// Diagram returns the figure that the query of a picture asks for.
func Diagram(query string) (*diagram.Figure, error) {
	var request referee.DiagramRequest
	query = strings.Join(slices.DeleteFunc(strings.Split(query, "&"), isTracker), "&")
	if err := ReadQuery(query, &request, func(any) []Finding { return nil }); err != nil { // it has no validate tags
		return nil, err
	}
	figure, err := referee.Diagram(&request)
	if err != nil {
		problem := *referee.AsProblem(err)
		problem.Pointer = "" // there is no body to point into
		return nil, &problem
	}
	return figure, nil
}

// bodyFields are refused in a query. A field that is added to a request is not added
// here, since a gateway may be putting that name in queries already.
var bodyFields = []string{
	"position", "move", "rules", "on_forbidden", "draw_after", "color", "include", "notation",
	"mode", "max_moves", "max_nodes", "procedure", "actions", "symmetry",
}

// CheckStrayQuery refuses options in the query of a route that reads only its body,
// where they would have no effect. Other parameters may be a gateway's, and pass.
func CheckStrayQuery(query string) error {
	if query == "" {
		return nil
	}
	parameters, _ := url.ParseQuery(query) // what can be read of it is enough
	if i := slices.IndexFunc(bodyFields, parameters.Has); i >= 0 {
		return referee.Problemf(referee.UnknownField, "this route reads no options from the query: put %q in the JSON body", bodyFields[i])
	}
	return nil
}
