package server_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

// until repeats a request until it gets the status.
func until(tb testing.TB, status int, send func() *answer) *answer {
	tb.Helper()
	for range 3000 {
		if a := send(); a.Status == status {
			return a
		}
		time.Sleep(10 * time.Millisecond)
	}
	require.FailNow(tb, "the status never came", status)
	return nil
}

func TestSolvesAreCappedAndStopWhenTheCallerGoes(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-solves=1", "--solve-queue=0", "--solve-timeout=1h")
	another := func() *answer { return c.post("/v1/solve", longSolve) }

	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	go func() {
		for ctx.Err() == nil { // again, if the other had the solver at that moment
			request, _ := http.NewRequestWithContext(ctx, http.MethodPost, c.http.URL+"/v1/solve", strings.NewReader(sample.HardPuzzle))
			if response, err := c.http.Client().Do(request); err == nil {
				_, _ = io.Copy(io.Discard, response.Body)
				_ = response.Body.Close()
			}
		}
	}()
	until(t, http.StatusServiceUnavailable, another).isProblem(t, "overloaded", "", "solver is busy")
	assert.Equal(t, http.StatusOK, c.post("/v1/move", firstMove).Status)
	c.post("/v1/solve", `{}`).isProblem(t, "invalid_value", "/position", "is missing")

	c.post("/v1/solve", `{"position":{"moves":"h8"}}`).has(t, `{"result":"none","color":"white","mode":"vcf","line":"absent"}`)
	c.post("/v1/solve", strings.Replace(longSolve, "200000", "20000", 1)).has(t, `{"result":"unknown","nodes":20000}`)

	leave()
	until(t, http.StatusOK, another).has(t, `{"result":"unknown","nodes":200000}`)
}

func TestABatchTakesTurnsWithALongSolve(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--queue-timeout=0s", "--solve-timeout=1h")
	conn := c.begin("/v1/solve", len(sample.HardPuzzle), sample.HardPuzzle)
	c.awaitMetric("renjud_http_requests_in_flight 2")
	assert.Len(t, list(t, c.post("/v1/batch", tinyItems(500)), "results"), 500)
	require.NoError(t, conn.Close())
	c.awaitMetric(`renjud_http_requests_total{code="499",route="/v1/solve"} 1`)
}

func TestAnAnswerIsThatOfOneSearchOnTheWholeBudget(t *testing.T) {
	t.Parallel()
	c, r, sizes := newClient(t), sample.Seeded(26), map[int]bool{}
	for range 40 {
		moves := sample.Game(r, 12+r.IntN(30))
		game, err := renju.Replay(renju.Options{}, moves)
		require.NoError(t, err)
		options := solve.Options{Mode: solve.VCT, MaxNodes: 40_000}
		request := object{"position": object{"moves": moves}, "mode": options.Mode, "max_nodes": options.MaxNodes}
		want := solve.Solve(t.Context(), game.Board(), game.ToMove(), options)
		got := c.post("/v1/solve", request).JSON(t)
		assert.Equal(t, []any{want.Result.String(), float64(want.Nodes)}, []any{got["result"], got["nodes"]}, moves)
		sizes[min(want.Nodes/1000, 1)+min(want.Nodes/20_000, 1)] = true

		request["find"] = "wins"
		c.post("/v1/solve/moves", request).has(t, fmt.Sprintf(`{"nodes":%d}`, solve.Find(t.Context(), game.Board(), game.ToMove(), solve.Wins, options).Nodes))
	}
	assert.Len(t, sizes, 3, "some end on each of the budgets")
}

// A search by fours splits what is left of its budget, and marking a move may begin one late.
func TestAMarkIsThatOfOneSearchOnTheWholeBudget(t *testing.T) {
	t.Parallel()
	c, r, late := newClient(t), sample.Seeded(27), 0
	for range 1500 {
		moves := sample.Game(r, 40+r.IntN(60))
		moves = moves[:max(len(moves)-3-r.IntN(6), 0)]
		game, err := renju.Replay(renju.Options{}, moves)
		require.NoError(t, err)
		for p := range game.Board().FourPoints(game.ToMove()).All() {
			if want := solve.Move(t.Context(), game.Board(), game.ToMove(), p, solve.Options{MaxNodes: 30_000}); want.Nodes > 500 {
				late++
				c.post("/v1/solve", object{"position": object{"moves": moves}, "move": p, "max_nodes": 30_000}).has(t, fmt.Sprintf(`{"nodes":%d}`, want.Nodes))
			}
		}
	}
	assert.Greater(t, late, 20)
}

func TestTheSolversMetrics(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.post("/v1/solve", strings.Replace(longSolve, "200000", "30000", 1))
	c.post("/v1/solve/moves", strings.Replace(longSolve, "200000", `7,"find":"wins"`, 1))
	c.awaitMetric(`renjud_solves_total{mode="vct",result="unknown"} 1`)
	c.awaitMetric(`renjud_solves_total{mode="vcf",result="win"} 0`)
	c.awaitMetric(`renjud_solver_nodes_total{route="/v1/solve"} 30000`)
	c.awaitMetric(`renjud_solver_nodes_total{route="/v1/solve/moves"} 7`)
}

func TestSolveLimits(t *testing.T) {
	t.Parallel()
	newClient(t, "--solve-timeout=1ms").post("/v1/solve", sample.HardPuzzle).has(t, `{"result":"unknown","line":"absent"}`)

	c := newClient(t, "--max-nodes=100")
	const fourThree = `{"position":{"black":"e8 f8 g8 h6 h7","white":"d8","to_move":"black"}`
	c.post("/v1/solve", fourThree+`}`).has(t, `{"result":"win","color":"black","shortest":true}`)
	c.post("/v1/solve", fourThree+`,"max_moves":2}`).has(t, `{"result":"none"}`)
	c.post("/v1/solve", fourThree+`,"max_nodes":101}`).isProblem(t, "invalid_value", "/max_nodes", "at most 100")
	c.post("/v1/solve", fourThree+`,"mode":"best"}`).isProblem(t, "invalid_value", "/mode", "vct")
	c.post("/v1/solve", `{"position":{"moves":"pass pass"}}`).has(t, `{"result":"none","color":null}`)
}

// trap is White's win by a four on g9, which Black can only block on h8, a double three.
const trap = `"position":{"black":"f8 g8 h6 h7 c13","white":"d12 e11 f10","to_move":"white"}`

func TestSolveMarksAMove(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const fourThree = `"position":{"black":"e8 f8 g8 h6 h7","white":"d8","to_move":"black"}`
	for request, want := range map[string]string{
		fourThree:                  `{"result":"win","end":"five","reply":"absent","why":"absent"}`,
		fourThree + `,"move":"h8"`: `{"result":"win","end":"five","reply":"i8","shortest":true}`,
		fourThree + `,"move":"7,7","notation":"xy"`:                       `{"result":"win","reply":"8,7"}`,
		fourThree + `,"move":"h8","max_moves":2`:                          `{"result":"none","why":"defended","refutation":"i8"}`,
		fourThree + `,"move":"i8"`:                                        `{"result":"none","why":"defended","refutation":"h8","end":"absent"}`,
		fourThree + `,"move":"a1"`:                                        `{"result":"none","why":"no_threat","refutation":"absent"}`,
		fourThree + `,"move":"pass","mode":"vct"`:                         `{"result":"none","why":"no_threat"}`,
		fourThree + `,"move":"d8"`:                                        `{"result":"none","why":"illegal"}`,
		fourThree + `,"move":"z99"`:                                       `{"result":"none","why":"illegal"}`,
		`"position":{"moves":"pass pass"},"move":"h8"`:                    `{"result":"none","why":"illegal","color":null}`,
		trap + `,"move":"g9"`:                                             `{"result":"win","line":["g9","h8"],"end":"forbidden_move","reply":"absent"}`,
		`"position":{"white":"a1b1c1e1f1","to_move":"white"},"move":"d1"`: `{"line":["d1"],"end":"overline","reply":"absent"}`,
	} {
		c.post("/v1/solve", "{"+request+"}").has(t, want)
	}
	c.post("/v1/solve", "{"+fourThree+`,"move":"soon"}`).isProblem(t, "bad_point", "/move", "not a point")
	c.post("/v1/solve", "{"+fourThree+`,"any_line":1}`).isProblem(t, "invalid_value", "/any_line", "true or false")
}

func TestAnyLineStopsAtTheFirstProof(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const long = `{"position":{"black":"f3c4e4c5f6","white":"g3e5","to_move":"black"},"mode":"vct"`
	c.post("/v1/solve", long+`}`).has(t, `{"result":"win","shortest":true}`)
	c.post("/v1/solve", long+`,"any_line":true}`).has(t, `{"result":"win","shortest":false}`)
}

func TestSolveMoves(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-nodes=100000")
	const three = `{"position":{"black":"g8 h8 i8","white":"a1 b1 c1","to_move":`
	for request, want := range map[string]string{
		three + `"black"},"find":"wins"}`:                       `{"moves":["f8","j8"],"forcing":[],"undecided":[]}`,
		three + `"black"},"find":"WINS","notation":"xy"}`:       `{"moves":["5,7","9,7"]}`,
		three + `"black"},"find":"wins","max_moves":1}`:         `{"moves":[],"undecided":[]}`,
		three + `"white"},"find":"defences"}`:                   `{"moves":["f8","j8"],"forcing":["d1","e1"],"undecided":[]}`,
		`{"position":{"moves":"h8 a1 i8 h9"},"find":"threats"}`: `{"moves":["f8","g8","j8","k8"],"forcing":[]}`,
		`{"position":{"moves":"pass pass"},"find":"defences"}`:  `{"moves":[],"forcing":[],"undecided":[],"nodes":0}`,
	} {
		c.post("/v1/solve/moves", request).has(t, want)
	}
	assert.NotEmpty(t, list(t, c.post("/v1/solve/moves", three+`"black"},"find":"threats","max_nodes":1}`), "undecided"))

	c.post("/v1/solve/moves", three+`"black"}}`).isProblem(t, "invalid_value", "/find", `"find":"wins"`)
	c.post("/v1/solve/moves", three+`"black"},"find":"all"}`).isProblem(t, "invalid_value", "/find", "wins, threats or defences")
	c.post("/v1/solve/moves", three+`"black"},"find":"wins","max_nodes":100001}`).isProblem(t, "invalid_value", "/max_nodes", "at most 100000")
	c.post("/v1/solve/moves", three+`"black"},"find":"wins","move":"f8"}`).isProblem(t, "unknown_field", "/move", "move")
}

func TestAnAnswerSaysWhenItReliesOnBansThatMayBeBroken(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const (
		trap  = `{"position":{"black":"f8 g8 h6 h7 d12","white":"e11 f10 g9","to_move":"white"}`
		four  = `{"position":{"white":"e8 f8 g8","to_move":"white"}`
		none  = `{"position":{"moves":"h8 i9"}`
		stand = `,"on_forbidden":"ignore"`
	)
	for _, request := range []string{trap + stand, four + stand + `,"mode":"vct"`, none + stand} {
		c.post("/v1/solve", request+"}").has(t, `{"relies_on_bans":true}`)
	}
	for _, request := range []string{trap, four + stand, none, none + stand + `,"rules":"standard"`} {
		c.post("/v1/solve", request+"}").has(t, `{"relies_on_bans":"absent"}`)
	}
	c.post("/v1/review", none+stand+"}").has(t, `{"relies_on_bans":true}`)
	c.post("/v1/solve/moves", trap+stand+`,"find":"wins"}`).has(t, `{"relies_on_bans":true}`)
	c.post("/v1/review", none+"}").has(t, `{"relies_on_bans":"absent"}`)
}
