package tests_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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
		"Black could force a win: ",
	} {
		assert.Contains(t, string(out), want)
	}
}

func TestTheGeneratedGoClientTellsFormsApart(t *testing.T) {
	server, scratch := live.Start(t), t.TempDir()
	for _, folder := range []string{"api", "examples/client"} {
		require.NoError(t, os.CopyFS(filepath.Join(scratch, folder), os.DirFS(need.Repo(t, folder))))
	}
	var out []byte
	for _, args := range [][]string{{"generate"}, {"run", ".", server.URL}} {
		var err error
		out, err = exec.Command("go", append([]string{"-C", filepath.Join(scratch, "examples/client")}, args...)...).CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	assert.Contains(t, string(out), "вилка 3×3 (f8-g8-h8 и h6-h7-h8). (double_three, and black is to move)\n"+
		"Line 1: 2 moves, ongoing.\nLine 2: unreadable_record.\nAfter [h8 h9 j10], the second player has Black.\n")

	generated := readDoc(t, filepath.Join(scratch, "examples/client/api/api.go"))
	assert.Empty(t, regexp.MustCompile(`(?m)^type \w+\d .*|\w*LessThan\w*|^\t\w+ +\*?(\[\])?struct \{\n\t\t.*json:.*`).FindAllString(generated, -1),
		"these need a name in the document")
}
