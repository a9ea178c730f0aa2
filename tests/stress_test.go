package tests_test

import (
	"fmt"
	"io"
	"net/http"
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

// largestBodies returns bodies of nearly 16 MiB, by route, each costly in its own way.
func largestBodies() [][2]string {
	const size, items = 16<<20 - 100, 10_000
	moves := strings.Trim(fmt.Sprint(sample.Game(sample.Seeded(1), 200)), "[]")
	item := fmt.Sprintf(`{"position":{"moves":%q},"move":"a1","include":["board","forbidden","proof"]}`, moves)
	item += strings.Repeat(" ", size/items-len(item)-1)
	longGame := strings.Repeat("h8", size/items/2-2)
	return [][2]string{
		{"/v1/batch", `{"requests":[` + strings.Repeat(item+",", items-1) + item + `]}`},
		{"/v1/batch", `{"requests":[` + strings.Repeat("{},", size/3) + `{}]}`},
		{"/v1/game", strings.Repeat(longGame+"\n", items)},
		{"/v1/game", `{"record":"` + strings.Repeat(longGame+`\n`, items) + `"}`},
		{"/v1/game", strings.Repeat("(", size)},
	}
}

func TestTwoHundredOfTheLargestBodies(t *testing.T) {
	server := live.Start(t)
	if _, ok := live.PeakMemory(server.Process.Pid); !ok {
		need.Missing(t, "Linux, to read a process's memory")
	}
	bodies, statuses := largestBodies(), make([]int, 200)
	var clients sync.WaitGroup
	for i := range statuses {
		clients.Go(func() {
			route, body := bodies[i%len(bodies)][0], bodies[i%len(bodies)][1]
			response, err := http.Post(server.URL+route, "", strings.NewReader(body))
			if err != nil {
				t.Log(err)
				return
			}
			defer response.Body.Close()
			if _, err := io.Copy(io.Discard, response.Body); err == nil {
				statuses[i] = response.StatusCode
			}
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
	for _, status := range statuses {
		tally[status]++
	}
	peak, _ := live.PeakMemory(server.Process.Pid)
	t.Logf("statuses %v, peak %d MiB", tally, peak>>20)
	assert.Less(t, peak, int64(512<<20))
	assert.NotZero(t, tally[http.StatusOK])
	assert.Subset(t, []int{
		http.StatusOK, http.StatusRequestTimeout, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity, http.StatusServiceUnavailable,
	}, statuses, "every client gets an answer")
}
