package tests_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

func awaitMetric(t *testing.T, server *live.Server, line string) {
	t.Helper()
	eventually(t, func() bool {
		_, metrics, _ := call(http.DefaultClient, server.AdminURL+"/metrics", "")
		return strings.Contains(metrics, line+"\n")
	})
}

var patient = []string{"--admin-listen=127.0.0.1:0", "--header-timeout=1h", "--read-timeout=1h", "--write-timeout=1h", "--solve-timeout=1h"}

func TestAQuietConnectionMakesWayAtTheCap(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]string{
		"unused": "", "in the header": "POST /v1/move HTTP/1.1\r\n", "in a move": head("/v1/move", 100), "in a batch": head("/v1/batch", 1<<20),
		"idle": head("/v1/move", len(firstMove)) + firstMove,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := live.Start(t, append(patient, "--max-connections=1")...)
			quiet := begin(t, server, start)
			assert.Contains(t, statusLine(t, begin(t, server, head("/v1/move", len(firstMove))+firstMove)), "200")
			_, err := io.ReadAll(quiet)
			assert.NoError(t, err, "the server should have closed the connection")
		})
	}
}

func TestAConnectionWaitsWhileAllAreAtWork(t *testing.T) {
	t.Parallel()
	server := live.Start(t, append(patient, "--max-connections=1")...)
	solving := begin(t, server, head("/v1/solve", len(sample.HardPuzzle))+sample.HardPuzzle)
	waiting := begin(t, server, head("/v1/move", len(firstMove))+firstMove)
	awaitMetric(t, server, `renjud_waiting_requests{resource="connection"} 1`)
	require.NoError(t, solving.Close())
	assert.Contains(t, statusLine(t, waiting), "200")
	awaitMetric(t, server, `renjud_waiting_requests{resource="connection"} 0`)
}

func TestJobsLeaveConnectionsForMoves(t *testing.T) {
	t.Parallel()
	server := live.Start(t, append(patient, "--max-connections=4", "--queue-timeout=1h", "--max-solves=1")...)
	for range 3 {
		begin(t, server, head("/v1/solve", len(sample.HardPuzzle))+sample.HardPuzzle)
	}
	awaitMetric(t, server, `renjud_waiting_requests{resource="solver"} 2`)
	assert.Contains(t, statusLine(t, begin(t, server, head("/v1/game", 2)+"h8")), "503")
	assert.Contains(t, statusLine(t, begin(t, server, head("/v1/move", len(firstMove))+firstMove)), "200")
}

func fields(n int) string {
	var header strings.Builder
	for i := range n {
		fmt.Fprintf(&header, "%x:\r\n", i)
	}
	return header.String()
}

func TestManyTinyHeadersAreRefusedBeforeTheyEnd(t *testing.T) {
	t.Parallel()
	server := live.Start(t, patient...)
	const start = "GET /healthz HTTP/1.1\r\nHost: renjud\r\n"
	assert.Contains(t, statusLine(t, begin(t, server, start+fields(4000))), "431")
	assert.Contains(t, statusLine(t, begin(t, server, start+fields(300)+"\r\n")), "431")

	// Lines of a body are not counted, nor those of earlier requests.
	file := strings.Repeat("h8i9\n", 5000)
	conn := begin(t, server, strings.Repeat(start+fields(190)+"\r\n"+head("/v1/game", len(file))+file, 3))
	require.NoError(t, conn.(*net.TCPConn).CloseWrite())
	answers, err := io.ReadAll(conn)
	require.NoError(t, err)
	assert.Equal(t, 6, strings.Count(string(answers), "HTTP/1.1 200"))
}

func TestACutAnswerIsAnErrorInHTTP10(t *testing.T) {
	t.Parallel()
	server := live.Start(t, "--admin-listen=127.0.0.1:0", "--write-timeout=2s", "--max-items=100000")
	batch := `{"defaults":{"position":{"moves":""},"move":"h8","include":["board"]},"requests":[` + strings.Repeat("{},", 99_999) + `{}]}`
	conn := begin(t, server, strings.Replace(head("/v1/batch", len(batch)), "1.1", "1.0", 1)+batch)
	require.Contains(t, statusLine(t, conn), "200")
	awaitMetric(t, server, "renjud_http_requests_in_flight 0")
	_, err := io.ReadAll(conn)
	assert.Error(t, err)
}
