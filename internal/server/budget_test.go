package server_test

import (
	"context"
	"fmt"
	"io"
	"net"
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

func TestLargeRequestsShareABudget(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--memory-budget=24MiB", "--queue-timeout=300ms")
	const empty = `{"requests":[]}`
	batch := func() *answer { return c.post("/v1/batch", empty+strings.Repeat(" ", 100_000)) }
	require.Equal(t, http.StatusOK, batch().Status)

	// The start of a large body takes all the room for such bodies, for as long as the rest is awaited.
	hog, err := net.Dial("tcp", c.http.Listener.Addr().String())
	require.NoError(t, err)
	_, err = fmt.Fprintf(hog, "POST /v1/batch HTTP/1.1\r\nHost: x\r\nContent-Length: 16000000\r\n\r\n%100000s", "")
	require.NoError(t, err)

	shed := until(t, http.StatusServiceUnavailable, batch)
	shed.isProblem(t, "overloaded", "", "large requests")
	assert.Equal(t, "1", shed.Header.Get("Retry-After"))
	c.post("/v1/game", strings.Repeat("h8i9\n", 1<<20)).isProblem(t, "overloaded", "", "large requests")
	c.post("/v1/solve", `{"position":{"moves":"h8"}}`).isProblem(t, "overloaded", "", "large requests")
	assert.Equal(t, http.StatusOK, c.post("/v1/move", firstMove).Status)
	assert.Equal(t, http.StatusOK, c.post("/v1/batch", empty).Status, "small ones have a share of their own")

	require.NoError(t, hog.Close())
	until(t, http.StatusOK, batch)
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
