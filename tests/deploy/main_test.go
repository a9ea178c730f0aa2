// Package deploy tests the files under deploy/ against the real binary.
package deploy

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func TestMain(m *testing.M) { live.Main(m) }

// read returns the text of a file in the repository.
func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(need.Repo(t, name))
	require.NoError(t, err)
	return string(text)
}

// decode reads a YAML or JSON file in the repository.
func decode(t *testing.T, name string, into any) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte(read(t, name)), into), name)
}

// write puts text in a temporary file, and returns its path.
func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// run runs a command that must succeed, and returns its standard output.
func run(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	var remarks bytes.Buffer
	command.Stderr = &remarks
	out, err := command.Output()
	require.NoError(t, err, "%s\n%s%s", command, out, &remarks)
	return string(out)
}

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	answer, err := http.Get(url)
	require.NoError(t, err)
	defer answer.Body.Close()
	text, err := io.ReadAll(answer.Body)
	require.NoError(t, err)
	return answer.StatusCode, string(text)
}
