// Package live builds the renjud binary and runs it, for tests that use it as a user does.
package live

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

var built struct {
	once      sync.Once
	dir, path string
	err       error
}

// Main runs a package's tests, and then removes the binary. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built.dir) // at worst a temporary folder stays
}

// Binary returns the path of renjud, which is built on first use.
func Binary(tb testing.TB) string {
	tb.Helper()
	source := need.Repo(tb, "cmd/renjud")
	built.once.Do(func() {
		if built.dir, built.err = os.MkdirTemp("", "renjud-test-"); built.err != nil {
			return
		}
		built.path = filepath.Join(built.dir, "renjud")
		if out, err := exec.Command("go", "build", "-o", built.dir, source).CombinedOutput(); err != nil {
			built.err = fmt.Errorf("%w: %s", err, out)
		}
	})
	require.NoError(tb, built.err)
	return built.path
}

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
	command := exec.Command(Binary(tb), append([]string{"serve"}, flags...)...)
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
