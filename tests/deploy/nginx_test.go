//go:build unix

package deploy

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
)

func TestNoMoveIsLostInARollingRestart(t *testing.T) {
	c := startCluster(t)
	underLoad(t, c.url, func(load *load) {
		for range 2 {
			for i := range c.replicas {
				load.awaitAnswers(t)
				c.signal(t, i, syscall.SIGTERM)
				status, log := c.replicas[i].Wait(t)
				require.Zero(t, status, log)
				load.awaitAnswers(t)
				c.restart(t, i)
			}
		}
		load.awaitAnswers(t)
		for i := range c.replicas {
			c.awaitTraffic(t, i)
		}
	})
}

func TestNoMoveIsLostWhenAReplicaIsKilled(t *testing.T) {
	c := startCluster(t)
	underLoad(t, c.url, func(load *load) {
		c.awaitTraffic(t, 0)
		// Freezing it first makes sure that it dies with requests unanswered.
		c.signal(t, 0, syscall.SIGSTOP)
		load.awaitStall(t)
		c.signal(t, 0, syscall.SIGKILL)
		load.awaitAnswers(t)
	})
}

func TestNoMoveIsLostWhenAReplicaHangs(t *testing.T) {
	c := startCluster(t)
	underLoad(t, c.url, func(load *load) {
		c.awaitTraffic(t, 0)
		c.signal(t, 0, syscall.SIGSTOP)
		load.awaitAnswers(t)
	})
}

func TestARequestThatHangsIsSentTwiceAtMost(t *testing.T) {
	var tries atomic.Int32
	hanging := func() string {
		replica := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			tries.Add(1)
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}))
		t.Cleanup(replica.Close)
		return replica.Listener.Addr().String()
	}
	answer, err := http.Post(startProxy(t, hanging(), hanging())+"/v1/move", "application/json", strings.NewReader("{}"))
	require.NoError(t, err)
	defer answer.Body.Close()
	assert.Equal(t, http.StatusGatewayTimeout, answer.StatusCode)
	assert.EqualValues(t, 2, tries.Load())

	// The other routes take too long to try, and must keep the same proportions.
	settings := read(t, "deploy/nginx.conf")
	limits := regexp.MustCompile(`proxy_read_timeout (\d+)s;.*\s+proxy_next_upstream_timeout (\d+)s;`).FindAllStringSubmatch(settings, -1)
	require.Len(t, limits, strings.Count(settings, "proxy_pass"))
	for _, limit := range limits {
		once, _ := strconv.Atoi(limit[1])
		inAll, _ := strconv.Atoi(limit[2])
		assert.True(t, once < inAll && inAll < 2*once, limit[0])
	}
}

func TestNginxPassesTheLargestBatch(t *testing.T) {
	c := startCluster(t)
	const batch = `{"requests": [{"position": {"moves": ""}, "move": "h8"}]}`
	body := batch + strings.Repeat(" ", 16<<20-len(batch))
	answer, err := http.Post(c.url+"/v1/batch", "application/json", strings.NewReader(body))
	require.NoError(t, err)
	defer answer.Body.Close()
	require.Equal(t, http.StatusOK, answer.StatusCode)

	var got struct{ Results []struct{ Legal bool } }
	require.NoError(t, json.NewDecoder(answer.Body).Decode(&got))
	assert.Equal(t, []struct{ Legal bool }{{true}}, got.Results)
}

func TestNginxHidesTheMetrics(t *testing.T) {
	status, _ := get(t, startCluster(t).url+"/metrics")
	assert.Equal(t, http.StatusNotFound, status)
}

// exchange sends the start of a request in HTTP/1.0, and returns the whole answer.
func exchange(t *testing.T, url, start string) string {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	require.NoError(t, err)
	defer conn.Close()
	_, err = io.WriteString(conn, start+"\r\n\r\n")
	require.NoError(t, err)
	answer, err := io.ReadAll(conn)
	require.NoError(t, err)
	return string(answer)
}

func TestNginxPassesAProbeWithNoHostAndGivesEachRequestAnID(t *testing.T) {
	replica, log := live.Start(t, "--access-log", "--drain-delay=0s"), write(t, "access.log", "")
	address := strings.TrimPrefix(replica.URL, "http://")
	url := startProxy(t, address, address, accessLog, log)
	var ids []string
	for header, want := range map[string]string{"": `\w{32}`, "\r\nX-Request-Id: mine-1": "mine-1", "\r\nX-Request-Id: \"> <": `\w{32}`} {
		answer := exchange(t, url, "GET /healthz HTTP/1.0"+header)
		assert.Contains(t, answer, " 200 OK")
		found := regexp.MustCompile(`X-Request-Id: (`+want+`)\r`).FindAllStringSubmatch(answer, -1)
		require.Len(t, found, 1, answer)
		ids = append(ids, found[0][1])
	}
	require.NoError(t, replica.Process.Signal(syscall.SIGTERM))
	_, replicaLog := replica.Wait(t)
	for _, id := range ids {
		assert.Contains(t, replicaLog, id)
		await(t, "nginx to log "+id, func() bool {
			text, err := os.ReadFile(log)
			return err == nil && strings.Contains(string(text), id)
		})
	}
}

func TestNginxCanRequireAToken(t *testing.T) {
	address := strings.TrimPrefix(live.Start(t).URL, "http://")
	url := startProxy(t, address, address, "# if (", "if (", "CHANGE-ME", "secret")
	for start, status := range map[string]string{
		"GET /v1/diagram.svg HTTP/1.0":                                          "401",
		"POST /v1/move HTTP/1.0\r\nAuthorization: Bearer other":                 "401",
		"GET //%761/diagram.svg HTTP/1.0":                                       "401",
		"GET /v1/diagram.svg?moves=h8 HTTP/1.0\r\nAuthorization: Bearer secret": "200",
		"GET /readyz HTTP/1.0":                                                  "200",
		"OPTIONS /v1/move HTTP/1.0":                                             "405",
	} {
		assert.Regexp(t, `^HTTP/1.1 `+status, exchange(t, url, start), start)
	}
}
