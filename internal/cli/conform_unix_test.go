//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

func TestInterruptingConformKillsTheProgramsChildren(t *testing.T) {
	need.Program(t, "sh")
	need.Program(t, "sleep")
	// The grandchild holds a named pipe open, so the pipe ends only when it does.
	fifo := filepath.Join(t.TempDir(), "alive")
	require.NoError(t, syscall.Mkfifo(fifo, 0o600))
	args := renjudChild("conform", "--timeout=1h", "--", "sh", "-c", `(echo up; sleep 60; echo survived) >"$0" & wait`, fifo)
	renjud := exec.CommandContext(t.Context(), args[0], args[1:]...)
	require.NoError(t, renjud.Start())
	pipe, err := os.Open(fifo)
	require.NoError(t, err)
	defer pipe.Close()
	alive := bufio.NewReader(pipe)
	_, err = alive.ReadString('\n')
	require.NoError(t, err)

	require.NoError(t, renjud.Process.Signal(os.Interrupt))
	require.ErrorContains(t, renjud.Wait(), "exit status 2")
	rest, err := io.ReadAll(alive)
	require.NoError(t, err)
	assert.Empty(t, string(rest))
}
