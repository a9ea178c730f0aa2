//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/scripted"
)

// stubborn is an engine that has a child, and ignores END.
func stubborn(log scripted.Log, script ...string) string {
	return scripted.Line(append(script, log.Script(), "launch=spawn "+string(log), "END=sleep 10m")...)
}

func assertAllHaveEnded(t *testing.T, log scripted.Log) {
	t.Helper()
	pids, _ := log.Read()
	require.NotEmpty(t, pids)
	for _, pid := range pids {
		assert.Eventually(t, func() bool {
			stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)) // a container may never reap an orphan
			return syscall.Kill(pid, 0) != nil || strings.Contains(string(stat), ") Z ")
		}, time.Minute, 10*time.Millisecond)
	}
}

func TestInterruptingAMatchKeepsItsGamesAndLeavesNoChild(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		log, out := scripted.NewLog(t), filepath.Join(t.TempDir(), "games.sgf")
		args := renjudChild("match", "--json", "--turn-time=1h", "--games=9", "--out", out, fiveMaker, stubborn(log, "BEGIN=sleep 10m"))
		renjud := exec.CommandContext(t.Context(), args[0], args[1:]...)
		var stdout strings.Builder
		renjud.Stdout = &stdout
		require.NoError(t, renjud.Start())
		require.Eventually(t, func() bool { return len(log.Lines("BEGIN")) == 1 && log.Launches() >= 2 }, time.Minute, 10*time.Millisecond)
		invoke("", "check", out).says(t, 0, "1 game: 1 won by Black")

		require.NoError(t, renjud.Process.Signal(signal))
		require.ErrorContains(t, renjud.Wait(), "exit status 2")
		assert.Contains(t, outcome{out: stdout.String()}.lastLine(), `{"score":{"wins":1,"draws":0,"losses":0},"elo":null,"elo_margin":null,`)
		invoke("", "check", out).says(t, 0, "1 game: 1 won by Black")
		assertAllHaveEnded(t, log)
	}
}

func TestAMatchWhoseOutputIsClosedLeavesNoChild(t *testing.T) {
	log := scripted.NewLog(t)
	args := renjudChild("match", "--json", "--turn-time=1h", "--games=9", fiveMaker, stubborn(log))
	renjud := exec.CommandContext(t.Context(), args[0], args[1:]...)
	stdout, err := renjud.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, stdout.Close())
	require.ErrorContains(t, renjud.Run(), "exit status 2")
	assertAllHaveEnded(t, log)
}

func TestMatchHintsAtTheProgramThatWasMeant(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"my-engine", "my engine"} {
		require.NoError(t, os.WriteFile(name, nil, 0o700))
	}
	matchOf("my-engine", "x").refuses(t, "write ./my-engine")
	matchOf("./my engine", "x").refuses(t, "needs double quotes")
}

func TestAGameThatCannotBeSavedIsPrintedAndStopsTheMatch(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("needs /dev/full")
	}
	result := matchOf(fiveMaker, aimless, "--out=/dev/full")
	result.refuses(t, "--out: write /dev/full")
	result.says(t, 2, "Game 1: engine 1 wins", "after 1 game")
	assert.NotContains(t, result.out, "repeated")
}
