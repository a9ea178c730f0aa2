package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

// begin posts the start of a body, or all of it, and returns the open connection.
func (c *client) begin(path string, length int, start string) *net.TCPConn {
	c.tb.Helper()
	conn, err := net.Dial("tcp", c.http.Listener.Addr().String())
	require.NoError(c.tb, err)
	c.tb.Cleanup(func() { _ = conn.Close() })
	require.NoError(c.tb, conn.SetDeadline(time.Now().Add(2*time.Minute)))
	_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: renjud\r\nContent-Length: %d\r\n\r\n%s", path, length, start)
	require.NoError(c.tb, err)
	return conn.(*net.TCPConn)
}

// answerOn reads an answer. The error is for one that is not whole.
func answerOn(conn net.Conn) (*answer, error) {
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return &answer{response.StatusCode, response.Header, body}, err
}

func mustAnswerOn(tb testing.TB, conn net.Conn) *answer {
	tb.Helper()
	a, err := answerOn(conn)
	require.NoError(tb, err)
	return a
}

func (c *client) awaitMetric(line string) {
	c.tb.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		metrics := string(c.get("/metrics").Body)
		if strings.Contains(metrics, line+"\n") {
			return
		}
		require.True(c.tb, time.Now().Before(deadline), "%s never came in %s", line, regexp.MustCompile(`renjud_(http_requests|waiting).*`).FindAllString(metrics, -1))
	}
}

// tinyItems is a batch whose answer is some hundred times its size.
func tinyItems(n int) string {
	return `{"defaults":{"position":{"moves":"` + fork + `"},"move":"h8","include":["board"]},"requests":[` + strings.Repeat("{},", n-1) + `{}]}`
}

func smallRequestsAreServed(c *client) {
	c.tb.Helper()
	c.post("/v1/solve", `{"position":{"moves":"h8"}}`).has(c.tb, `{"result":"none"}`)
	assert.Len(c.tb, list(c.tb, c.post("/v1/batch", tinyItems(1)), "results"), 1)
	assert.Len(c.tb, list(c.tb, c.post("/v1/game", "h8 i9"), "games"), 1)
	c.post("/v1/move", firstMove).has(c.tb, `{"legal":true}`)
}

func TestPausedUploadsHarmNoSmallRequest(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--queue-timeout=0s", "--read-timeout=1h")
	for i := range 40 {
		c.begin([]string{"/v1/batch", "/v1/game"}[i%2], 16<<20, strings.Repeat(" ", 33_000))
	}
	c.awaitMetric("renjud_http_requests_in_flight 41")
	smallRequestsAreServed(c)
}

func TestIdleUploadsGiveUpTheirPlaces(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"/v1/batch", "/v1/game", "/v1/solve"} {
		c := newClient(t, "--max-connections=8", "--queue-timeout=0s", "--read-timeout=1h")
		var idle []net.Conn
		for i := range 6 {
			idle = append(idle, c.begin(route, 1000, `{"`))
			c.awaitMetric(fmt.Sprint("renjud_http_requests_in_flight ", i+2))
		}
		smallRequestsAreServed(c)
		mustAnswerOn(t, idle[0]).isProblem(t, "overloaded", "", "stopped arriving")
	}
}

func TestClientsThatDoNotReadHarmNoSmallRequest(t *testing.T) {
	t.Parallel()
	need.Time(t)
	c, batch := newClient(t, "--write-timeout=1h"), tinyItems(10_000)
	batch += strings.Repeat(" ", 720_000-len(batch))
	for range 24 {
		c.begin("/v1/batch", len(batch), batch)
	}
	c.awaitMetric("renjud_http_requests_in_flight 25")
	smallRequestsAreServed(c)
}

func TestACrowdOfSmallJobsThatDoNotReadIsPassed(t *testing.T) {
	t.Parallel()
	need.Time(t)
	c, batch := newClient(t, "--memory-budget=160MiB", "--queue-timeout=1h", "--write-timeout=1h"), tinyItems(3000)
	for range 200 {
		c.begin("/v1/batch", len(batch), batch)
	}
	until(t, http.StatusOK, func() *answer {
		if metrics := c.get("/metrics"); regexp.MustCompile(`resource="memory"} 1\d\d`).Match(metrics.Body) {
			return metrics
		}
		return &answer{}
	})
	assert.Len(t, list(t, c.post("/v1/game", "h8 i9"), "games"), 1)
	assert.NotContains(t, string(c.get("/metrics").Body), `resource="memory"} 0`, "it was served before the crowd")
}

// longSolve needs a seat, and all the memory that a solve can.
var longSolve = strings.Replace(sample.HardPuzzle, "50000000", "200000", 1)

// solveUntil asks for solves, which need much memory, until one is served and the condition holds.
func solveUntil(c *client, condition func() bool) {
	c.tb.Helper()
	until(c.tb, http.StatusOK, func() *answer {
		if solved := c.post("/v1/solve", longSolve); condition() {
			return solved
		}
		return &answer{}
	})
}

func TestAPausedUploadIsDroppedWhenAnotherNeedsItsMemory(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--memory-budget=72MiB", "--queue-timeout=2s", "--read-timeout=1h")
	hog := c.begin("/v1/batch", 16<<20, strings.Repeat(" ", 15<<20))
	answers := make(chan *answer, 1)
	go func() { a, _ := answerOn(hog); answers <- a }()
	solveUntil(c, func() bool { return len(answers) > 0 })
	dropped := <-answers
	require.NotNil(t, dropped)
	dropped.isProblem(t, "overloaded", "", "stopped arriving")
	assert.Equal(t, "1", dropped.Header.Get("Retry-After"))
}

func TestAClientThatDoesNotReadIsCutOffWhenAnotherNeedsItsMemory(t *testing.T) {
	t.Parallel()
	need.Time(t)
	c, batch := newClient(t, "--memory-budget=65MiB", "--max-items=100000", "--queue-timeout=2s", "--write-timeout=1h"), tinyItems(100_000)
	hog := c.begin("/v1/batch", len(batch), batch)
	solveUntil(c, func() bool { return strings.Contains(string(c.get("/metrics").Body), `code="499"`) })
	_, err := answerOn(hog)
	assert.Error(t, err, "half an answer must not pass for a whole one")
}

func TestWhatFindsNoMemoryIsShed(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--memory-budget=65MiB", "--queue-timeout=100ms", "--solve-timeout=1h")
	shed := until(t, http.StatusServiceUnavailable, func() *answer {
		c.begin("/v1/solve", len(sample.HardPuzzle), sample.HardPuzzle) // again, in case a batch had the memory first
		return c.post("/v1/batch", tinyItems(1)+strings.Repeat(" ", 1<<20))
	})
	shed.isProblem(t, "overloaded", "", "large requests")
	assert.Equal(t, "1", shed.Header.Get("Retry-After"))
	assert.Equal(t, http.StatusOK, c.post("/v1/batch", tinyItems(250)+strings.Repeat(" ", 100_000)).Status, "small ones have a share of their own")

	halfClosed := c.begin("/v1/solve", len(longSolve), longSolve)
	require.NoError(t, halfClosed.CloseWrite())
	mustAnswerOn(t, halfClosed).isProblem(t, "overloaded", "", "busy")
}

func TestAClientThatHasClosedItsSendingHalfGetsAWholeAnswer(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--solve-timeout=1h", "--write-timeout=1h")
	for path, body := range map[string]string{
		"/v1/batch": tinyItems(1000),
		"/v1/game":  strings.Repeat("h8i9j10\n", 1000),
		"/v1/solve": longSolve,
	} {
		conn := c.begin(path, len(body), body)
		require.NoError(t, conn.CloseWrite())
		got := mustAnswerOn(t, conn)
		require.True(t, json.Valid(got.Body), path)
		assert.Equal(t, "application/json", got.Header.Get("Content-Type"))
		assert.Equal(t, string(c.post(path, body).Body), strings.TrimLeft(string(got.Body), " "), path)
		c.awaitMetric(`renjud_http_requests_total{code="200",route="` + path + `"} 2`)
	}
}

func TestClientsThatHangUpAreCountedApart(t *testing.T) {
	t.Parallel()
	c, batch := newClient(t, "--max-solves=1", "--queue-timeout=1h", "--solve-timeout=1h", "--access-log"), tinyItems(10_000)
	running := c.begin("/v1/solve", len(sample.HardPuzzle), sample.HardPuzzle)
	queued := c.begin("/v1/solve", len(sample.HardPuzzle), sample.HardPuzzle)
	c.awaitMetric(`renjud_waiting_requests{resource="solver"} 1`)
	for _, conn := range []net.Conn{queued, running, c.begin("/v1/batch", len(batch), batch), c.begin("/v1/game", 1<<20, "h8")} {
		require.NoError(t, conn.Close())
	}
	for route, count := range map[string]int{"/v1/solve": 2, "/v1/batch": 1, "/v1/game": 1} {
		c.awaitMetric(fmt.Sprintf(`renjud_http_requests_total{code="499",route=%q} %d`, route, count))
		c.awaitMetric(fmt.Sprintf(`renjud_http_requests_total{code="200",route=%q} 0`, route))
	}
	assert.NotContains(t, string(c.get("/metrics").Body), `code="503"`)
	assert.NotContains(t, c.log.String(), `"level":"ERROR"`)
	smallRequestsAreServed(c)
}
