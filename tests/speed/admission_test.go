package speed_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

// A crowd is clients that send one large request over and over.
type crowd struct {
	name, route, body string
	clients           int
}

// press keeps a crowd on a server while during runs, and returns how many requests it had answered and shed.
func (c crowd) press(b *testing.B, server *live.Server, during func()) (answered, shed int64) {
	b.Helper()
	ctx, stop := context.WithCancel(b.Context())
	var clients sync.WaitGroup
	var oks, sheds atomic.Int64
	for range c.clients {
		clients.Go(func() {
			for ctx.Err() == nil {
				switch post(context.WithoutCancel(ctx), server.URL+c.route, c.body) {
				case http.StatusOK:
					oks.Add(1)
				case http.StatusServiceUnavailable:
					sheds.Add(1)
					time.Sleep(100 * time.Millisecond)
				default:
					b.Error("a request of the crowd failed")
				}
			}
		})
	}
	time.Sleep(time.Second) // for the crowd to arrive
	during()
	stop()
	clients.Wait()
	return oks.Load(), sheds.Load()
}

// BenchmarkMarksBesideSolves marks a puzzle's move, one request after another, while 24 clients ask for long solves.
func BenchmarkMarksBesideSolves(b *testing.B) {
	const mark = `{"position":{"black":"e8 f8 g8 h6 h7","white":"d8","to_move":"black"},"move":"h8"}`
	server := live.Start(b)
	timed := func(body string) (ms float64, status int) {
		start := time.Now()
		status = post(b.Context(), server.URL+"/v1/solve", body)
		return time.Since(start).Seconds() * 1000, status
	}
	var t table
	for range *rounds {
		for _, nodes := range []string{"200000", "2000000"} {
			long := strings.Replace(sample.HardPuzzle, "50000000", nodes, 1)
			alone, _ := timed(long)
			var times []float64
			refused := 0
			crowd{route: "/v1/solve", body: long, clients: 24}.press(b, server, func() {
				for range 200 {
					ms, status := timed(mark)
					if times = append(times, ms); status != http.StatusOK {
						refused++
					}
					time.Sleep(5 * time.Millisecond)
				}
			})
			slices.Sort(times)
			t.add(nodes+" nodes: one such solve alone, in ms", alone)
			t.add(nodes+" nodes: the median mark, in ms", times[len(times)/2])
			t.add(nodes+" nodes: that as a percentage of the solve", 100*times[len(times)/2]/alone)
			t.add(nodes+" nodes: marks refused", float64(refused))
		}
	}
	t.print()
}

// BenchmarkMovesBesideJobs loads /v1/move while a crowd presses on the same server. In the
// control the crowd goes to a second server, so the machine is just as busy.
func BenchmarkMovesBesideJobs(b *testing.B) {
	server, other, moves := live.Start(b), live.Start(b), sample.MoveRequests(b)
	var file strings.Builder
	for games, i := sample.BenchmarkGames(b), 0; i < 10_000; i++ {
		fmt.Fprintln(&file, strings.Trim(fmt.Sprint(games[i%len(games)]), "[]"))
	}
	batch := batches(moves, 10_000)[0]
	var t table
	for range *rounds {
		for _, c := range []crowd{
			{"8 batch clients", "/v1/batch", batch, 8},
			{"60 batch clients", "/v1/batch", batch, 60},
			{"8 file clients", "/v1/game", file.String(), 8},
			{"24 solve clients", "/v1/solve", strings.Replace(sample.HardPuzzle, "50000000", "200000", 1), 24},
		} {
			var beside, control load
			c.press(b, other, func() { control = runWrk(b, server.URL+"/v1/move", server.Process.Pid, 8, moves) })
			answered, shed := c.press(b, server, func() { beside = runWrk(b, server.URL+"/v1/move", server.Process.Pid, 8, moves) })
			t.add(c.name+": p99 of a move, in ms", beside.p99Micros/1000)
			t.add(c.name+": the control's", control.p99Micros/1000)
			t.add(c.name+": their ratio", beside.p99Micros/control.p99Micros)
			t.add(c.name+": share of the crowd's requests shed", float64(shed)/float64(answered+shed))
		}
	}
	t.print()
}
