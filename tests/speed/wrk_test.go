package speed_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

// script makes wrk send the lines of a file in turn, and end with one line of figures.
const script = `
local requests, i = {}, 0
function init(args)
  for body in io.lines(args[1]) do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request()
  i = i % #requests + 1
  return requests[i]
end
function done(summary, latency)
  local e = summary.errors
  print("result", summary.requests, summary.duration, latency:percentile(99), e.connect + e.read + e.write + e.status + e.timeout)
end`

// A load is what one run of wrk saw.
type load struct {
	perSecond float64
	cpuMicros float64 // the server's, for each request
	p99Micros float64
}

// runWrk loads a server for two seconds. No request may fail.
func runWrk(b *testing.B, url string, pid, connections int, bodies []string) load {
	b.Helper()
	dir := b.TempDir()
	scriptFile, bodyFile := filepath.Join(dir, "post.lua"), filepath.Join(dir, "bodies")
	require.NoError(b, os.WriteFile(scriptFile, []byte(script), 0o600))
	require.NoError(b, os.WriteFile(bodyFile, []byte(strings.Join(bodies, "\n")), 0o600))

	before := cpuMicros(b, pid)
	out, err := exec.Command(need.Program(b, "wrk"), "-t1", "-c"+strconv.Itoa(connections), "-d2s", "-s", scriptFile, url, "--", bodyFile).Output()
	require.NoError(b, err)
	var requests, micros, p99, failures float64
	_, result, _ := strings.Cut(string(out), "result")
	_, err = fmt.Sscan(result, &requests, &micros, &p99, &failures)
	require.NoError(b, err, "%s", out)
	require.Zero(b, failures, "%s", out)
	return load{perSecond: requests / micros * 1e6, cpuMicros: (cpuMicros(b, pid) - before) / requests, p99Micros: p99}
}

// cpuMicros returns the user and system time that a process has used.
func cpuMicros(b *testing.B, pid int) float64 {
	b.Helper()
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		need.Missing(b, "Linux, to read a process's CPU time")
	}
	var user, system float64
	_, afterName, _ := strings.Cut(string(stat), ") ")
	_, err = fmt.Sscan(strings.Join(strings.Fields(afterName)[11:13], " "), &user, &system)
	require.NoError(b, err)
	const microsPerTick = 10_000
	return (user + system) * microsPerTick
}
