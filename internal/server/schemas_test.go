package server_test

import (
	"encoding"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
)

// properties returns the fields of a schema, or of all its forms, and those that every form requires.
func properties(schema *openapi3.Schema) (all openapi3.Schemas, required []string) {
	all, required = openapi3.Schemas{}, schema.Required
	maps.Copy(all, schema.Properties)
	for i, form := range schema.OneOf {
		fields, needed := properties(form.Value)
		maps.Copy(all, fields)
		if i == 0 {
			required = slices.Clone(needed)
		}
		required = slices.DeleteFunc(required, func(name string) bool { return !slices.Contains(needed, name) })
	}
	for _, part := range schema.AllOf {
		fields, needed := properties(part.Value)
		maps.Copy(all, fields)
		required = append(required, needed...)
	}
	return all, required
}

// holdAgainst checks that a struct has a schema's fields, with its presence, bounds and names.
func holdAgainst(t *testing.T, request reflect.Type, all openapi3.Schemas, required []string) {
	t.Helper()
	var names []string
	for _, field := range reflect.VisibleFields(request) {
		name, rules := field.Tag.Get("json"), strings.Split(field.Tag.Get("validate"), ",")
		if name == "" {
			continue
		}
		names = append(names, name)
		if !assert.Contains(t, all, name, "%v has a field that the document lacks", request) {
			continue
		}
		schema := all[name].Value
		assert.Equal(t, slices.Contains(required, name), slices.Contains(rules, "required"), "whether %v needs %s", request, name)
		assert.Equal(t, schema.Min != nil && *schema.Min == 1, slices.Contains(rules, "min=1"), "the minimum of %s in %v", name, request)
		readsEveryName(t, field.Type, schema)
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(all)), names, "the fields of %v", request)
}

// readsEveryName checks that a field takes all the values that its schema lists.
func readsEveryName(t *testing.T, field reflect.Type, schema *openapi3.Schema) {
	t.Helper()
	if schema.Items != nil && field.Kind() == reflect.Slice {
		field, schema = field.Elem(), schema.Items.Value
	}
	if field.Kind() == reflect.Pointer {
		field = field.Elem()
	}
	for _, name := range schema.Enum {
		assert.NoError(t, reflect.New(field).Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(name.(string))))
	}
}

func TestRequestsMatchTheirSchemas(t *testing.T) {
	t.Parallel()
	spec, err := loadSpec()
	require.NoError(t, err)
	requests := map[string]any{
		"SolveMovesRequest": referee.SolveMovesRequest{}, "ReviewRequest": referee.ReviewRequest{}, "ForbiddenRequest": wire.ForbiddenRequest{},

		"MoveRequest": referee.MoveRequest{}, "BatchRequest": wire.BatchRequest{}, "PositionRequest": referee.PositionRequest{},
		"GameRequest": audit.GameRequest{}, "SolveRequest": referee.SolveRequest{}, "OpeningRequest": referee.OpeningRequest{},
		"Position": referee.Position{}, "Setup": referee.Setup{}, "Action": referee.Action{},
		"ConvertRequest": audit.ConvertRequest{}, "PlayerNames": audit.PlayerNames{},
	}
	for name, request := range requests {
		all, required := properties(spec.Components.Schemas[name].Value)
		if name == "BatchRequest" || name == "ForbiddenRequest" {
			required = nil // their readers see to that
		}
		holdAgainst(t, reflect.TypeOf(request), all, required)
	}

	queries := map[string]any{
		"/v1/game": audit.GameOptions{}, "/v1/convert": audit.ConvertOptions{},
		"/v1/diagram.svg": referee.DiagramRequest{}, "/v1/diagram.png": referee.DiagramRequest{},
	}
	for path, item := range spec.Paths.Map() {
		for _, operation := range item.Operations() {
			if body := operation.RequestBody; body != nil {
				assert.Contains(t, requests, strings.TrimPrefix(body.Value.Content.Get("application/json").Schema.Ref, "#/components/schemas/"))
			}
			parameters := openapi3.Schemas{}
			for _, parameter := range operation.Parameters {
				if parameter.Value.In == "query" {
					parameters[parameter.Value.Name] = parameter.Value.Schema
				}
			}
			if len(parameters) > 0 {
				require.Contains(t, queries, path)
				holdAgainst(t, reflect.TypeOf(queries[path]), parameters, nil)
			}
		}
	}
}
