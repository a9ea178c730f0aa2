//go:build unix

package deploy

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/renjud/renjud/tests/sample"
)

const (
	clients = 8
	pause   = 2 * time.Millisecond // between one client's moves
)

// A load is clients that send the move vectors and check the verdicts. They never
// try again, and the first failure stops them all.
type load struct {
	answers atomic.Int64
	running context.Context
}

// underLoad runs a scene while the clients send, and fails the test if one of them failed.
// They have their last answers before it returns: a cleanup would come too late, after
// those that kill the replicas started during the scene.
func underLoad(t *testing.T, url string, scene func(*load)) {
	t.Helper()
	vectors := sample.Vectors(t, "moves")
	client := &http.Client{Timeout: timeout, Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	wanted, stop := context.WithCancel(t.Context())
	group, running := errgroup.WithContext(wanted)
	l := &load{running: running}
	for first := range clients {
		group.Go(func() error {
			for i := first; running.Err() == nil; i += clients {
				if err := judge(client, url, vectors[i%len(vectors)]); err != nil {
					return err
				}
				l.answers.Add(1)
				time.Sleep(pause)
			}
			return nil
		})
	}
	defer func() {
		stop()
		err := group.Wait()
		client.CloseIdleConnections()
		t.Logf("%d right verdicts", l.answers.Load())
		assert.NoError(t, err)
	}()
	scene(l)
}

func judge(client *http.Client, url string, vector sample.Vector) error {
	answer, err := client.Post(url+"/v1/move", "application/json", bytes.NewReader(vector.Request))
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if err != nil {
		return err
	}
	var got map[string]any
	if answer.StatusCode != http.StatusOK || json.Unmarshal(body, &got) != nil {
		return fmt.Errorf("%s: answered %s: %s", vector.Name, answer.Status, body)
	}
	for _, field := range []string{"legal", "reason", "status"} {
		if got[field] != vector.Expect[field] {
			return fmt.Errorf("%s: %s is %v, not %v", vector.Name, field, got[field], vector.Expect[field])
		}
	}
	return nil
}

// awaitAnswers waits for a few hundred more right verdicts.
func (l *load) awaitAnswers(t *testing.T) {
	t.Helper()
	goal := l.answers.Load() + 300
	await(t, "more answers", func() bool {
		require.NoError(t, context.Cause(l.running))
		return l.answers.Load() >= goal
	})
}

// awaitStall waits until all the clients are waiting.
func (l *load) awaitStall(t *testing.T) {
	t.Helper()
	await(t, "the clients to stall", func() bool {
		before := l.answers.Load()
		time.Sleep(100 * time.Millisecond)
		return l.answers.Load() == before
	})
}
