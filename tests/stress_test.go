package tests_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

// A bulk is a large request, and the status that it gets unless it is shed.
type bulk struct {
	route, body string
	status      int
}

// largestBodies returns requests of nearly 16 MiB, each costly in its own way.
func largestBodies() []bulk {
	const size, items = 16<<20 - 100, 10_000
	moves := strings.Trim(fmt.Sprint(sample.Game(sample.Seeded(1), 200)), "[]")
	item := fmt.Sprintf(`{"position":{"moves":%q},"move":"a1","include":["board","forbidden","proof"]}`, moves)
	item += strings.Repeat(" ", size/items-len(item)-1)
	longGame := strings.Repeat("h8", size/items/2-2)
	return []bulk{
		{"/v1/batch", `{"requests":[` + strings.Repeat(item+",", items-1) + item + `]}`, http.StatusOK},
		{"/v1/batch", `{"requests":[` + strings.Repeat("{},", size/3) + `{}]}`, http.StatusRequestEntityTooLarge},
		{"/v1/game", strings.Repeat(longGame+"\n", items), http.StatusOK},
		{"/v1/game", `{"record":"` + strings.Repeat(longGame+`\n`, items) + `"}`, http.StatusOK},
		{"/v1/game", strings.Repeat("(", size), http.StatusUnprocessableEntity},
	}
}

// send returns the status of the whole answer, which it does not keep.
func (b bulk) send(server *live.Server) (int, error) {
	response, err := http.Post(server.URL+b.route, "", strings.NewReader(b.body))
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, err
}

func TestTwoHundredOfTheLargestBodies(t *testing.T) {
	server := live.Start(t, "--read-timeout=1h", "--write-timeout=1h") // so that a slow machine can move 3 GiB
	if _, ok := live.PeakMemory(server.Process.Pid); !ok {
		need.Missing(t, "Linux, to read a process's memory")
	}
	bodies, statuses := largestBodies(), make([]int, 200)
	var clients sync.WaitGroup
	for i := range statuses {
		clients.Go(func() {
			status, err := bodies[i%len(bodies)].send(server)
			assert.NoError(t, err, "every client gets a whole answer")
			statuses[i] = status
		})
	}
	finished := make(chan struct{})
	go func() { clients.Wait(); close(finished) }()
	for running := true; running; {
		select {
		case <-finished:
			running = false
		case <-time.After(10 * time.Millisecond):
			status, _ := mustCall(t, server.URL+"/v1/move", firstMove)
			require.Equal(t, http.StatusOK, status)
		}
	}

	tally := map[int]int{}
	for i, status := range statuses {
		assert.Contains(t, []int{bodies[i%len(bodies)].status, http.StatusServiceUnavailable}, status)
		tally[status]++
	}
	assert.Less(t, tally[http.StatusServiceUnavailable], len(statuses), "some are served")
	for _, b := range bodies {
		status, err := b.send(server)
		require.NoError(t, err)
		assert.Equal(t, b.status, status, "once the crowd has gone")
	}
	peak, _ := live.PeakMemory(server.Process.Pid)
	t.Logf("statuses %v, peak %d MiB", tally, peak>>20)
	assert.Less(t, peak, int64(512<<20))
}

func TestNoHeavyFileTakesMuchMemory(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(need.Shared(t, "games/heavy"), "*"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		if unzipped, err := gzip.NewReader(bytes.NewReader(text)); err == nil {
			text, err = io.ReadAll(unzipped)
			require.NoError(t, err)
		}
		for _, route := range []string{"/v1/game?variations=true", "/v1/convert?variations=true&to=lib"} {
			server := live.Start(t)
			status, err := bulk{route: route, body: string(text)}.send(server)
			require.NoError(t, err)
			assert.Less(t, status, http.StatusInternalServerError, file)
			peak, ok := live.PeakMemory(server.Process.Pid)
			if !ok {
				need.Missing(t, "Linux, to read a process's memory")
			}
			assert.Less(t, peak, int64(128<<20), file)
		}
	}
}
