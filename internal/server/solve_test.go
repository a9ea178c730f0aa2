package server_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	easy := func() *answer { return c.post("/v1/solve", `{"position":{"moves":"h8"}}`) }

	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	go func() {
		for ctx.Err() == nil { // again, if an easy one had the solver at that moment
			request, _ := http.NewRequestWithContext(ctx, http.MethodPost, c.http.URL+"/v1/solve", strings.NewReader(sample.HardPuzzle))
			if response, err := c.http.Client().Do(request); err == nil {
				_, _ = io.Copy(io.Discard, response.Body)
				_ = response.Body.Close()
			}
		}
	}()
	until(t, http.StatusServiceUnavailable, easy).isProblem(t, "overloaded", "", "solver is busy")
	assert.Equal(t, http.StatusOK, c.post("/v1/move", firstMove).Status)
	c.post("/v1/solve", `{}`).isProblem(t, "invalid_value", "/position", "is missing")

	leave()
	until(t, http.StatusOK, easy).has(t, `{"result":"none","color":"white","mode":"vcf","line":"absent"}`)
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
