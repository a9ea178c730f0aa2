//go:build unix

package deploy

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
