package tests_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func TestTheTypeScriptClientPlaysAWholeGame(t *testing.T) {
	npm, dir := need.Program(t, "npm"), need.Repo(t, "examples/site")
	if _, err := os.Stat(dir + "/node_modules"); err != nil {
		need.Missing(t, "npm ci to have been run in examples/site")
	}
	var out []byte
	for _, script := range [][]string{{"build"}, {"play", "--", live.Start(t).URL}} {
		command := exec.Command(npm, append([]string{"run", "--silent"}, script...)...)
		command.Dir = dir
		var err error
		out, err = command.CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	for _, want := range []string{
		`{"type":"choose","point":"f8","player":"first"}`, "Gingetsu: h8 i9 h7 k9 f8. The second player has Black.",
		"Black may not play g8: it makes two threes", "Result: black_wins (five).",
	} {
		assert.Contains(t, string(out), want)
	}
}
