package speed_test

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

var rounds = flag.Int("rounds", 21, "how often each figure is measured")

const connections = 32

// BenchmarkHTTP compares renjud with the bare handler. Each round loads both, so a
// ratio comes from runs that lie seconds apart.
func BenchmarkHTTP(b *testing.B) {
	bareURL, barePID := startBare(b)
	server, moves := live.Start(b), sample.MoveRequests(b)
	var t table
	for range *rounds {
		bare := runWrk(b, bareURL, barePID, connections, moves)
		move := runWrk(b, server.URL+"/v1/move", server.Process.Pid, connections, moves)
		t.add("bare: requests a second", bare.perSecond)
		t.add("bare: µs of CPU a request", bare.cpuMicros)
		t.add("/v1/move: share of bare's requests a second", move.perSecond/bare.perSecond)
		t.add("/v1/move: µs of CPU a request", move.cpuMicros)
		for _, size := range []int{100, 1000, 10_000} {
			batch := runWrk(b, server.URL+"/v1/batch", server.Process.Pid, 4, batches(moves, size))
			perVerdict := batch.cpuMicros / float64(size)
			t.add(fmt.Sprintf("/v1/batch of %d: µs of CPU a verdict", size), perVerdict)
			t.add(fmt.Sprintf("/v1/batch of %d: verdicts for one bare request's CPU", size), bare.cpuMicros/perVerdict)
		}
	}
	peak, _ := live.PeakMemory(server.Process.Pid)
	t.add("peak resident MiB", float64(peak)/(1<<20))
	t.print()
}

// BenchmarkBesideTheRelease gives each load to the release and to the tree in turn.
func BenchmarkBesideTheRelease(b *testing.B) {
	released, ours, moves := live.StartBinary(b, live.Released(b)), live.Start(b), sample.MoveRequests(b)
	for _, load := range []struct {
		name, route string
		connections int
		bodies      []string
	}{
		{"move", "/v1/move", connections, moves},
		{"batch", "/v1/batch", 1, batches(moves, 1000)},
		{"four batch clients", "/v1/batch", 4, batches(moves, 1000)},
		{"batch with defaults", "/v1/batch", 1, everyPointOf(moves[:100])},
	} {
		b.Run(load.name, func(b *testing.B) {
			var t table
			for range *rounds {
				before := runWrk(b, released.URL+load.route, released.Process.Pid, load.connections, load.bodies)
				now := runWrk(b, ours.URL+load.route, ours.Process.Pid, load.connections, load.bodies)
				t.add(load.name+": share of the release's rate", now.perSecond/before.perSecond)
				t.add(load.name+": share of its rate for the same CPU", before.cpuMicros/now.cpuMicros)
			}
			t.print()
		})
	}
}

// everyPointOf makes of each request a batch that tries every point in its position.
func everyPointOf(requests []string) (bodies []string) {
	var items []string
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		items = append(items, fmt.Sprintf(`{"move":%q}`, p))
	}
	for _, request := range requests {
		bodies = append(bodies, `{"defaults":`+request+`,"requests":[`+strings.Join(items, ",")+`]}`)
	}
	return bodies
}

// batches deals all the requests into bodies of the given size.
func batches(requests []string, size int) (bodies []string) {
	for start := 0; start < len(requests); start += size {
		items := make([]string, size)
		for i := range items {
			items[i] = requests[(start+i)%len(requests)]
		}
		bodies = append(bodies, `{"requests":[`+strings.Join(items, ",")+`]}`)
	}
	return bodies
}

func post(ctx context.Context, url, body string) (status int) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return 0
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return response.StatusCode
}

func BenchmarkStart(b *testing.B) {
	live.Binary(b)
	var t table
	move := sample.MoveRequests(b)[0]
	for range *rounds {
		start := time.Now()
		require.Equal(b, http.StatusOK, post(b.Context(), live.Start(b).URL+"/v1/move", move))
		t.add("ms from start to first verdict", time.Since(start).Seconds()*1000)
	}
	t.print()
}
