// No Go code runs here for the race detector to watch.

//go:build !race

package browser_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func TestTheMainFlowInFirefox(t *testing.T) {
	firefox, node := need.Program(t, "firefox-esr", "firefox"), need.Program(t, "node")
	if _, err := os.Stat(need.Repo(t, "node_modules/puppeteer-core")); err != nil {
		need.Missing(t, "npm ci to have been run")
	}
	out, err := exec.CommandContext(t.Context(), node, "testdata/firefox.js", firefox, live.Start(t).URL).CombinedOutput()
	require.NoError(t, err, "%s", out)
}
