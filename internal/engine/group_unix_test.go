//go:build unix

package engine

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const patient = 30 * time.Second

func TestNoDescendantIsLeftBehind(t *testing.T) {
	t.Parallel()
	process, err := Start([]string{"sh", "-c", "sleep 600 & echo $! >&2; wait"}, patient, nil)
	require.NoError(t, err)
	require.Eventually(t, func() bool { return len(process.stderr.lines()) > 0 }, patient, 10*time.Millisecond)
	grandchild, err := strconv.Atoi(process.stderr.lines()[0])
	require.NoError(t, err)
	require.True(t, isRunning(grandchild))

	process.Kill()
	assert.False(t, isRunning(process.cmd.Process.Pid))
	assert.Eventually(t, func() bool { return !isRunning(grandchild) }, patient, 10*time.Millisecond)
}

// isRunning is false for a zombie too, as a container may have nothing to reap orphans.
func isRunning(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return syscall.Kill(pid, 0) == nil && !strings.Contains(string(stat), ") Z ")
}
