package speed_test

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

// BenchmarkNpm times the npm package under Node, beside the portable core and a server on loopback.
func BenchmarkNpm(b *testing.B) {
	folder, server := live.Installed(b, "tests/speed/testdata/npm.js"), live.Start(b)
	var results table
	for b.Loop() {
		out, err := exec.Command("go", "-C", need.Repo(b, "."), "test", "-tags=purego", "-run=^$", "-bench=ReadAndList", "./pkg/renju").Output()
		require.NoError(b, err)
		native, err := strconv.ParseFloat(regexp.MustCompile(`([\d.]+) ns/board`).FindStringSubmatch(string(out))[1], 64)
		require.NoError(b, err)

		node := exec.Command("node", "npm.js", server.URL)
		node.Dir, node.Stdin = folder, strings.NewReader(strings.Join(sample.BenchmarkBoards(b), "\n"))
		out, err = node.Output()
		require.NoError(b, err)
		var ns struct{ Forbidden, Move, Fetch, HTTP float64 }
		require.NoError(b, json.Unmarshal(out, &ns))

		results.add("forbidden, ns", ns.Forbidden)
		results.add("forbidden, over the portable core's time", ns.Forbidden/native)
		results.add("move, ns", ns.Move)
		results.add("a call with fetch, over move's time", ns.Fetch/ns.Move)
		results.add("a call with node:http, over move's time", ns.HTTP/ns.Move)
	}
	results.print()
}
