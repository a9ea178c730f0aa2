package speed_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

func BenchmarkForbidden(b *testing.B) {
	const size = 1000
	bareURL, barePID := startBare(b)
	server, moves := live.Start(b), sample.MoveRequests(b)
	var bodies []string
	for boards := range slices.Chunk(sample.BenchmarkBoards(b), size) {
		bodies = append(bodies, `{"boards":["`+strings.Join(boards, `","`)+`"]}`)
	}
	var t table
	for range *rounds {
		bare := runWrk(b, bareURL, barePID, connections, moves)
		perBoard := runWrk(b, server.URL+"/v1/forbidden", server.Process.Pid, 4, bodies).cpuMicros / size
		t.add("/v1/forbidden: µs of CPU a board", perBoard)
		t.add("/v1/forbidden: boards for one bare request's CPU", bare.cpuMicros/perBoard)
	}
	t.print()
}

func BenchmarkMasks(b *testing.B) {
	python := live.Python(b, "testdata/time_masks.py", strconv.Itoa(*rounds))
	python.Stdin, python.Stderr = strings.NewReader(strings.Join(sample.BenchmarkBoards(b), "\n")), os.Stderr
	out, err := python.Output()
	require.NoError(b, err)
	var t table
	for round := range strings.Lines(string(out)) {
		var quick, slow float64
		_, err := fmt.Sscan(round, &quick, &slow)
		require.NoError(b, err)
		t.add("legal_masks: masks a second", quick)
		t.add("legal_masks: times as fast as bans in Python", quick/slow)
	}
	t.print()
}
