package server_test

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/go-chi/chi/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/api"
)

func loadSpec() (*openapi3.T, error) { return openapi3.NewLoader().LoadFromData([]byte(api.OpenAPI)) }

// strictSpec is the OpenAPI document with every object closed. The real one leaves
// answers open to new fields, but a field that we send must be documented.
var strictSpec = sync.OnceValues(func() (*openapi3.T, error) {
	spec, err := loadSpec()
	if err != nil {
		return nil, err
	}
	seen := map[*openapi3.Schema]bool{}
	for _, schema := range spec.Components.Schemas {
		closeSchema(schema, seen)
	}
	return spec, nil
})

func closeSchema(ref *openapi3.SchemaRef, seen map[*openapi3.Schema]bool) {
	if ref == nil || seen[ref.Value] {
		return
	}
	schema := ref.Value
	seen[schema] = true
	if len(schema.AllOf) > 0 {
		schema.Type, schema.Properties = &openapi3.Types{"object"}, openapi3.Schemas{}
		for _, part := range schema.AllOf {
			maps.Copy(schema.Properties, part.Value.Properties)
			schema.Required = append(schema.Required, part.Value.Required...)
		}
		schema.AllOf = nil
	}
	if len(schema.Properties) > 0 {
		schema.AdditionalProperties = openapi3.AdditionalProperties{Has: new(false)}
	}
	for _, child := range slices.Concat(slices.Collect(maps.Values(schema.Properties)), schema.OneOf, openapi3.SchemaRefs{schema.Items}) {
		closeSchema(child, seen)
	}
}

// checkAgainstSpec fails unless the OpenAPI document allows the answer.
func checkAgainstSpec(tb testing.TB, request *http.Request, a *answer) {
	tb.Helper()
	spec, err := strictSpec()
	require.NoError(tb, err)
	path := request.URL.Path
	path = regexp.MustCompile(`^/assets/[^/]+$`).ReplaceAllLiteralString(path, "/assets/{file}")
	path = regexp.MustCompile(`^/assets/[^/]+/[^/]+$`).ReplaceAllLiteralString(path, "/assets/{folder}/{file}")
	item := spec.Paths.Value(path)
	if item == nil || item.Operations()[request.Method] == nil {
		if request.Method != http.MethodHead && request.Method != http.MethodOptions {
			require.Contains(tb, []int{http.StatusNotFound, http.StatusMethodNotAllowed}, a.Status, "%s is not documented", path)
			require.Equal(tb, "application/problem+json", a.Header.Get("Content-Type"))
			require.NoError(tb, spec.Components.Schemas["Problem"].Value.VisitJSON(a.JSON(tb)))
		}
		return
	}
	route := &routers.Route{Spec: spec, Path: path, PathItem: item, Method: request.Method, Operation: item.GetOperation(request.Method)}
	mediaType, _, _ := strings.Cut(a.Header.Get("Content-Type"), ";")
	if !strings.HasSuffix(mediaType, "json") && len(a.Body) > 0 {
		response := route.Operation.Responses.Status(a.Status)
		require.NotNil(tb, response, "%s does not document %d", path, a.Status)
		require.NotNil(tb, response.Value.Content.Get(mediaType), "%s does not document %s", path, mediaType)
		return
	}
	// The library's validator for 3.1 compiles the schema anew for every answer. The
	// older one is quick, and knows every keyword that the document uses.
	older := *spec
	older.OpenAPI = "3.0.3"
	route.Spec = &older
	require.NoError(tb, openapi3filter.ValidateResponse(tb.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
		Status:                 a.Status, Header: a.Header, Body: io.NopCloser(bytes.NewReader(a.Body)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	}), "%.2000s", a.Body)
}

func TestTheDocumentIsValidAndServed(t *testing.T) {
	t.Parallel()
	spec, err := loadSpec()
	require.NoError(t, err)
	require.NoError(t, spec.Validate(t.Context()))
	assert.Equal(t, api.OpenAPI, string(newClient(t).get("/openapi.yaml").Body))
}

func TestTheStrictDocumentCatchesWrongAnswers(t *testing.T) {
	t.Parallel()
	spec, err := strictSpec()
	require.NoError(t, err)
	verdict := spec.Components.Schemas["Verdict"].Value
	good := newClient(t).post("/v1/move", `{"position":{"moves":""},"move":"h8"}`).JSON(t)
	require.NoError(t, verdict.VisitJSON(good))
	for field, value := range map[string]any{"surprise": 1.0, "status": "won", "fours": nil, "legal": "yes", "to_move": "red"} {
		bad := maps.Clone(good)
		bad[field] = value
		assert.Error(t, verdict.VisitJSON(bad), field)
	}
}

func TestRoutesAndDocumentListTheSame(t *testing.T) {
	t.Parallel()
	spec, err := loadSpec()
	require.NoError(t, err)
	var documented, served []string
	for path, item := range spec.Paths.Map() {
		for method := range item.Operations() {
			documented = append(documented, method+" "+path)
		}
	}
	require.NoError(t, chi.Walk(newClient(t).server.Routes(), func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if method != http.MethodHead {
			served = append(served, method+" "+path)
		}
		return nil
	}))
	assert.ElementsMatch(t, documented, served)
}

func TestTheDocumentsExamplesAreTrue(t *testing.T) {
	t.Parallel()
	spec, err := loadSpec()
	require.NoError(t, err)
	c, compared := newClient(t), 0
	for path, item := range spec.Paths.Map() {
		if item.Post == nil {
			continue
		}
		examples := item.Post.RequestBody.Value.Content.Get("application/json").Examples
		require.NotEmpty(t, examples, path)
		for name, example := range examples {
			got := c.post(path, example.Value.Value)
			require.Equal(t, http.StatusOK, got.Status, "%s %s: %s", path, name, got.Body)
			if answers := item.Post.Responses.Status(http.StatusOK).Value.Content.Get("application/json"); answers != nil && answers.Examples[name] != nil {
				want, err := json.Marshal(answers.Examples[name].Value.Value)
				require.NoError(t, err)
				assert.JSONEq(t, string(want), string(got.Body))
				compared++
			}
		}
	}
	assert.NotZero(t, compared)
}
