package live

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/renjud/renjud/tests/need"
)

// Python returns a command of python3 that finds renjud on its PATH, and can import examples/python.
func Python(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	command := exec.CommandContext(tb.Context(), need.Program(tb, "python3"), args...)
	command.Env = append(os.Environ(), "PYTHONDONTWRITEBYTECODE=1", "PYTHONPATH="+need.Repo(tb, "examples/python"),
		"PATH="+filepath.Dir(Binary(tb))+string(filepath.ListSeparator)+os.Getenv("PATH"))
	return command
}
