// Package live builds the renjud binary and runs it, for tests that use it as a user does.
package live

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// A Server is a running renjud.
type Server struct {
	URL      string `json:"url"`
	AdminURL string `json:"admin_url"`
	Process  *os.Process

	exited chan struct{}
	status int
	log    strings.Builder
}

// Start runs renjud serve, on a free loopback port unless the flags name one, and
// waits until it listens. The end of the test kills it.
func Start(tb testing.TB, flags ...string) *Server {
	tb.Helper()
	return StartBinary(tb, Binary(tb), flags...)
}

// StartBinary is [Start] for a given build, such as the [Released] one.
func StartBinary(tb testing.TB, binary string, flags ...string) *Server {
	tb.Helper()
	command := exec.Command(binary, append([]string{"serve"}, flags...)...)
	command.Env = append(os.Environ(), "RENJUD_LISTEN=127.0.0.1:0")
	stderr, err := command.StderrPipe()
	require.NoError(tb, err)
	require.NoError(tb, command.Start())

	s := &Server{Process: command.Process, exited: make(chan struct{})}
	lines := bufio.NewReader(stderr)
	first, _ := lines.ReadString('\n') // if there is none, decoding it fails below
	s.log.WriteString(first)
	go func() {
		_, _ = lines.WriteTo(&s.log)
		_ = command.Wait() // the exit status tells all
		s.status = command.ProcessState.ExitCode()
		close(s.exited)
	}()
	tb.Cleanup(func() {
		_ = s.Process.Kill() // it may have stopped already
		<-s.exited
	})
	require.NoError(tb, json.Unmarshal([]byte(first), s), "renjud did not start: %s", first)
	return s
}

// Wait waits for the process to end, and returns its exit status and its log.
func (s *Server) Wait(tb testing.TB) (status int, log string) {
	tb.Helper()
	select {
	case <-s.exited:
	case <-time.After(time.Minute):
		require.FailNow(tb, "renjud did not stop")
	}
	return s.status, s.log.String()
}
