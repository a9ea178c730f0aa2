package main

import (
	"encoding/json"
	"log/slog"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	document "github.com/renjud/renjud/api"
	"github.com/renjud/renjud/internal/server"
)

// goodRequests are in the order of the routes.
var goodRequests = []struct{ path, body string }{
	{"/v1/move", `{"position":{"moves":"h8"},"move":"h9"}`},
	{"/v1/position", `{"position":{"moves":"h8"}}`},
	{"/v1/opening", `{"procedure":"rif","actions":[{"type":"move","point":"h8"}]}`},
	{"/v1/solve", `{"position":{"moves":"h8"}}`},
	{"/v1/solve/moves", `{"position":{"moves":"h8"},"find":"wins"}`},
	{"/v1/review", `{"position":{"moves":"h8"}}`},
}

var oddValues = []string{
	`null`, `0`, `-1`, `1`, `50000000`, `50000001`, `1.5`, `""`, `"h8"`, `true`, `{}`, `[]`, `[{}]`, `[null]`,
	`[{"type":"move","point":"h8"},{"point":"h9"}]`, `{"setup":{}}`, `{"moves":"h8h8"}`,
}

func fieldsOf(schema *openapi3.Schema) []string {
	names := slices.Collect(maps.Keys(schema.Properties))
	for _, part := range schema.AllOf {
		names = append(names, fieldsOf(part.Value)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// This holds the plain check, which batches use too, to validator. Each documented field gets each odd value, and then seeded pairs of them do.
func TestTheModuleRefusesWhatTheServerDoes(t *testing.T) {
	var config server.Config
	_, err := kong.Must(&config).Parse(nil)
	require.NoError(t, err)
	require.EqualValues(t, maxRequestBytes, config.MaxRequestBytes)
	service, err := server.New(config, slog.New(slog.DiscardHandler), prometheus.NewRegistry())
	require.NoError(t, err)
	spec, err := openapi3.NewLoader().LoadFromData([]byte(document.OpenAPI))
	require.NoError(t, err)

	r := rand.New(rand.NewPCG(1, 1))
	for i, good := range goodRequests {
		compare := func(changes ...string) {
			var request map[string]json.RawMessage
			require.NoError(t, json.Unmarshal([]byte(good.body), &request))
			for change := range slices.Chunk(changes, 2) {
				request[change[0]] = json.RawMessage(change[1])
			}
			body, err := json.Marshal(request)
			require.NoError(t, err)
			want := httptest.NewRecorder()
			service.ServeHTTP(want, httptest.NewRequest(http.MethodPost, good.path, strings.NewReader(string(body))))
			got, ok := routes[i].answer(nil, body)
			require.Equal(t, want.Body.String(), string(got), "%s %s", good.path, body)
			require.Equal(t, want.Code == http.StatusOK, ok)
		}
		names := fieldsOf(spec.Paths.Value(good.path).Post.RequestBody.Value.Content.Get("application/json").Schema.Value)
		for _, name := range names {
			for _, value := range oddValues {
				compare(name, value)
			}
		}
		for range 300 {
			compare(names[r.IntN(len(names))], oddValues[r.IntN(6)], names[r.IntN(len(names))], oddValues[r.IntN(len(oddValues))])
		}
	}
}

func TestALongRequestIsTooLarge(t *testing.T) {
	atTheLimit := goodRequests[0].body + strings.Repeat(" ", maxRequestBytes-len(goodRequests[0].body))
	_, ok := routes[0].answer(nil, []byte(atTheLimit))
	assert.True(t, ok)
	problem, ok := routes[0].answer(nil, []byte(atTheLimit+" "))
	assert.False(t, ok)
	assert.Contains(t, string(problem), `"code":"too_large"`)
}
