//go:build unix

package deploy

import (
	"encoding/json"
	"net/http"
	"strings"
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
