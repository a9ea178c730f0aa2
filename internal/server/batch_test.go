package server_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/sample"
)

func list(tb testing.TB, a *answer, field string) []any {
	tb.Helper()
	require.Equal(tb, http.StatusOK, a.Status, "%.500s", a.Body)
	elements, ok := a.JSON(tb)[field].([]any)
	require.True(tb, ok)
	return elements
}

func TestABatchGivesWhatSingleRequestsGive(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	var requests []json.RawMessage
	for _, v := range sample.Vectors(t, "deep") {
		requests = append(requests, v.Request)
	}
	results := list(t, c.post("/v1/batch", map[string]any{"requests": requests}), "results")
	require.Len(t, results, len(requests))
	for i, request := range requests {
		assert.Equal(t, c.post("/v1/move", request).JSON(t), results[i])
	}
}

func TestBatchDefaults(t *testing.T) {
	t.Parallel()
	results := list(t, newClient(t).post("/v1/batch", `{"requests":[
		{}, {"move":"e8","include":[],"notation":"xy"}, {"rules":"standard","position":null}, {"position":{"black":"a1"}},
		{"move":"here"}, 7, {"position":{"moves":"h8h8"}}, {"move":"i9"}
	], "defaults":{"position":{"moves":"`+fork+`","to_move":"black"},"move":"h8","include":["forbidden"]}}`), "results")
	require.Len(t, results, 8)
	const invalid = `{"legal":false,"applied":false,"reason":"invalid_request"}`
	for i, want := range []string{
		`{"reason":"double_three","forbidden":[]}`, `{"move":"4,7","legal":true,"forbidden":"absent"}`,
		`{"move":"h8","legal":true}`, `{"color":"white","legal":true}`,
		invalid, invalid, invalid, `{"move":"i9","rules":"renju"}`,
	} {
		hasFields(t, results[i], want)
	}
	hasFields(t, results[4].(map[string]any)["error"], `{"code":"bad_point","pointer":"/requests/4/move"}`)
	hasFields(t, results[6].(map[string]any)["error"], `{"code":"illegal_history","ply":2}`)
}

// A batch is read in one of two ways, by where its defaults stand and whether any item is bad.
func TestItemsNeitherChangeTheDefaultsNorEachOther(t *testing.T) {
	t.Parallel()
	const defaults = `"defaults":{"position":{"moves":"` + fork + `"},"move":"h8","rules":"standard","draw_after":9,"include":["board"]}`
	const items = `"requests":[{"position":{"moves":"a1"},"move":"a2","draw_after":50,"include":["forbidden"]},{},
		{"rules":"renju"},{"rules":"renju","on_forbidden":"reject"},{"draw_after":3},{"draw_after":0},
		{"position":null,"move":null,"rules":null,"draw_after":null,"include":null}`
	c := newClient(t)
	for _, body := range []string{defaults + "," + items + "]", items + "]," + defaults, defaults + "," + items + ",null]"} {
		results := list(t, c.post("/v1/batch", "{"+body+"}"), "results")
		for i, want := range []string{
			`{"move":"a2","status":"ongoing","board":"absent"}`, `{"move":"h8","rules":"standard","end":"move_limit","forbidden":"absent"}`,
			`{"end":"forbidden_move"}`, `{"status":"ongoing","applied":false}`, `{"reason":"invalid_request"}`, `{"reason":"invalid_request"}`,
		} {
			hasFields(t, results[i], want)
		}
		assert.Equal(t, results[1], results[6], "null leaves a field out")
	}
}

func TestBadBatches(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-items=3", "--max-bulk-bytes=100KiB", "--max-request-bytes=100")
	assert.Empty(t, list(t, c.post("/v1/batch", `{"requests":[]}`), "results"))
	assert.Len(t, list(t, c.post("/v1/batch", `{"requests":[{},{},{}]}`), "results"), 3)
	c.post("/v1/batch", `{"requests":[{},{},{},{}]}`).isProblem(t, "too_large", "/requests", "more than 3 requests")
	c.post("/v1/batch", `{}`).isProblem(t, "invalid_value", "/requests", "is missing")
	c.post("/v1/batch", `{"requests":{}}`).isProblem(t, "invalid_value", "/requests", "an array")
	c.post("/v1/batch", `{"requests":[],"defaults":{"rule":1}}`).isProblem(t, "unknown_field", "/defaults/rule", `"rules"`)
	c.post("/v1/batch", `{"requests":[{"move":"a1","move":"a2"}]}`).isProblem(t, "bad_json", "/requests/0/move", "duplicate")

	long := `{"move":"h8"` + strings.Repeat(" ", 100) + `}`
	hasFields(t, list(t, c.post("/v1/batch", `{"requests":[`+long+`]}`), "results")[0].(map[string]any)["error"], `{"code":"too_large"}`)

	// The limit is exact, whether or not the length is stated.
	fits := `{"requests":[]}` + strings.Repeat(" ", 100<<10-len(`{"requests":[]}`))
	for _, send := range []func(string) *answer{
		func(body string) *answer { return c.post("/v1/batch", body) },
		func(body string) *answer {
			return c.do(http.MethodPost, "/v1/batch", io.MultiReader(strings.NewReader(body)))
		},
	} {
		assert.Equal(t, http.StatusOK, send(fits).Status)
		send(fits+" ").isProblem(t, "too_large", "", "100 KiB")
	}
}
