package server_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// fuzzRoute holds a route to its contract for any body: no panic, no 5xx, and an answer
// that the OpenAPI document allows. The document's examples are among the seeds.
func fuzzRoute(f *testing.F, path string, seeds ...string) {
	f.Helper()
	spec, err := loadSpec()
	require.NoError(f, err)
	for _, example := range spec.Paths.Value(path).Post.RequestBody.Value.Content.Get("application/json").Examples {
		body, err := json.Marshal(example.Value.Value)
		require.NoError(f, err)
		f.Add(body)
	}
	for _, seed := range append(seeds, "", "{}", `[[{"a":"\\"}]]`, "\xff\xfe{\x00}\x00") {
		f.Add([]byte(seed))
	}
	server := newClient(f, "--max-nodes=2000").server
	f.Fuzz(func(t *testing.T, body []byte) {
		request, recorder := httptest.NewRequest(http.MethodPost, path, bytes.NewReader(body)), httptest.NewRecorder()
		server.ServeHTTP(recorder, request)
		require.Less(t, recorder.Code, http.StatusInternalServerError)
		checkAgainstSpec(t, request, &answer{recorder.Code, recorder.Header(), recorder.Body.Bytes()})
	})
}

var (
	boardSeed   = `{"board":"` + strings.Repeat("..x.x..xo.x", 20) + `.....","to_move":"black"}`
	numbersSeed = `{"board":[` + strings.Repeat("[0,0,1,0,0,0,0,2,0,0,0,0,0,0,0],", 14) + `"1 ● . . . . . . . . . . . . ○"]}`
)

func FuzzMove(f *testing.F) {
	fuzzRoute(f, "/v1/move",
		`{"position":`+boardSeed+`,"move":"3,3","include":["proof","board","forbidden"],"notation":"xy","on_forbidden":"ignore"}`,
		`{"position":{"moves":"1. h8 pass"},"move":"p3","draw_after":3,"color":"black","rules":"freestyle"}`)
}

func FuzzBatch(f *testing.F) {
	fuzzRoute(f, "/v1/batch", `{"requests":[null,{"position":`+numbersSeed+`,"move":"pass"},{"x":1}]}`)
}

func FuzzPosition(f *testing.F) {
	fuzzRoute(f, "/v1/position", `{"position":`+boardSeed+`}`, `{"position":`+numbersSeed+`,"rules":"standard"}`)
}

func FuzzGame(f *testing.F) {
	fuzzRoute(f, "/v1/game", foulSGF, "(;AB[aa][bb]AW[cc];W[])", "black h8i9j6\n# note\n1. h8 h9 0-1\n", "15\n15\n1\n7 7\n",
		"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\nA.zip\nB.zip\n-1\n0,Renju\n",
		`<database><games><game id="7" bresult="0.5"><move>h8 i9 j6</move></game></games></database>`)
}

func FuzzSolve(f *testing.F) {
	fuzzRoute(f, "/v1/solve", `{"position":`+boardSeed+`,"mode":"vct","max_moves":4,"max_nodes":500,"rules":"renju-plain"}`)
}

func FuzzOpening(f *testing.F) {
	fuzzRoute(f, "/v1/opening", `{"procedure":"swap2","symmetry":"board","actions":[{"type":"move","point":"a1"},{"type":"move","point":"a2"},
		{"type":"move","point":"a3"},{"type":"add","points":["b1","b2"]},{"type":"offer","points":"c1c2"},{"type":"choose","point":"c1"}]}`)
}
