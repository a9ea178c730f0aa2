package tests_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

// begin sends the start of a request, and returns the open connection.
func begin(tb testing.TB, server *live.Server, start string) net.Conn {
	tb.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = conn.Close() })
	require.NoError(tb, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(conn, start)
	require.NoError(tb, err)
	return conn
}

func head(path string, length int) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: renjud\r\nContent-Length: %d\r\n\r\n", path, length)
}

func statusLine(tb testing.TB, conn net.Conn) string {
	tb.Helper()
	line, err := bufio.NewReader(conn).ReadString('\n')
	require.NoError(tb, err)
	return line
}

func eventually(tb testing.TB, condition func() bool) {
	tb.Helper()
	require.Eventually(tb, condition, time.Minute, 5*time.Millisecond)
}

func terminate(tb testing.TB, server *live.Server) {
	tb.Helper()
	if runtime.GOOS == "windows" {
		need.Missing(tb, "a system that has SIGTERM")
	}
	require.NoError(tb, server.Process.Signal(syscall.SIGTERM))
}

func TestReadinessFailsWhileMovesAreStillServed(t *testing.T) {
	server := live.Start(t, "--drain-delay=1h")
	terminate(t, server)
	eventually(t, func() bool {
		status, _, _ := call(http.DefaultClient, server.URL+"/readyz", "")
		return status == http.StatusServiceUnavailable
	})
	for path, body := range map[string]string{"/v1/move": firstMove, "/healthz": ""} {
		status, _ := mustCall(t, server.URL+path, body)
		assert.Equal(t, http.StatusOK, status)
	}
	terminate(t, server) // a second signal ends the wait
	status, _ := server.Wait(t)
	assert.Zero(t, status)
}

// beginMove leaves a move request one byte short, once its handler has begun.
func beginMove(t *testing.T, server *live.Server) net.Conn {
	t.Helper()
	conn := begin(t, server, head("/v1/move", len(firstMove)+1)+firstMove)
	eventually(t, func() bool {
		_, metrics, _ := call(http.DefaultClient, server.URL+"/metrics", "")
		return strings.Contains(metrics, "renjud_http_requests_in_flight 2")
	})
	return conn
}

func TestRequestsInFlightFinish(t *testing.T) {
	server := live.Start(t, "--drain-delay=0s")
	conn := beginMove(t, server)
	terminate(t, server)
	eventually(t, func() bool {
		_, _, err := call(http.DefaultClient, server.URL+"/healthz", "")
		return err != nil
	})
	_, err := io.WriteString(conn, "\n")
	require.NoError(t, err)
	assert.Contains(t, statusLine(t, conn), "200")

	status, log := server.Wait(t)
	assert.Zero(t, status)
	assert.Contains(t, log, `"msg":"stopped"`)
}

func TestAStalledClientCannotHoldUpTheExit(t *testing.T) {
	server := live.Start(t, "--drain-delay=0s", "--shutdown-timeout=50ms", "--read-timeout=1h")
	beginMove(t, server)
	terminate(t, server)
	status, log := server.Wait(t)
	assert.Zero(t, status)
	assert.Contains(t, log, "cutting off")
}

func TestStalledClientsAreTimedOut(t *testing.T) {
	server := live.Start(t, "--header-timeout=300ms", "--read-timeout=600ms")
	inHeader, inBody := begin(t, server, "POST /v1/move HTTP/1.1\r\n"), begin(t, server, head("/v1/batch", 100)+"{")
	_, err := io.ReadAll(inHeader)
	require.NoError(t, err, "the server should have closed the connection")
	answer, err := io.ReadAll(inBody)
	require.NoError(t, err)
	assert.Contains(t, string(answer), `"code":"timeout"`)
}

func TestAClientThatSendsAllBeforeReadingStillSeesTheRefusal(t *testing.T) {
	server := live.Start(t, "--read-timeout=1h")
	const size = 20 << 20
	assert.Contains(t, statusLine(t, begin(t, server, head("/v1/batch", size)+strings.Repeat(" ", size))), "413")
	assert.Contains(t, statusLine(t, begin(t, server, head("/v1/game", 1<<30))), "413", "and one that sends nothing")
}

func TestASlowClientStillSeesTheRefusal(t *testing.T) {
	t.Parallel()
	const size = 20 << 20
	conn := begin(t, live.Start(t, "--read-timeout=1h"), head("/v1/batch", size))
	for range 20 {
		time.Sleep(200 * time.Millisecond)
		_, err := conn.Write(make([]byte, size/20))
		require.NoError(t, err)
	}
	assert.Contains(t, statusLine(t, conn), "413")
}

func TestARefusedClientThatStallsIsTimedOut(t *testing.T) {
	answer, err := io.ReadAll(begin(t, live.Start(t, "--read-timeout=600ms"), head("/v1/game", 1<<30)))
	require.NoError(t, err, "the server should have closed the connection")
	assert.Contains(t, string(answer), `"code":"too_large"`)
}

func TestTheAdminListener(t *testing.T) {
	server := live.Start(t, "--admin-listen=127.0.0.1:0")
	for _, path := range []string{"/metrics", "/debug/pprof/heap"} {
		admin, _ := mustCall(t, server.AdminURL+path, "")
		public, _ := mustCall(t, server.URL+path, "")
		assert.Equal(t, [2]int{http.StatusOK, http.StatusNotFound}, [2]int{admin, public}, path)
	}
}
