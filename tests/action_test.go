package tests_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

// manualBlock returns the block of docs/conformance.md in a language that holds some words.
func manualBlock(t *testing.T, language, words string) string {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(readDoc(t, need.Repo(t, "docs/conformance.md")), -1) {
		if strings.Contains(block[1], words) {
			return block[1]
		}
	}
	require.FailNow(t, "the manual has no such block", words)
	return ""
}

// actionlint checks an action through a workflow that uses it.
func TestTheManualsStepPassesActionlint(t *testing.T) {
	t.Parallel()
	project := t.TempDir()
	step := strings.ReplaceAll(manualBlock(t, "yaml", "your-name/renjud@"), "your-name/renjud@your-chosen-commit", "./renjud")
	for name, content := range map[string]string{
		".git/HEAD": "", "renjud/action.yml": readDoc(t, need.Repo(t, "action.yml")),
		".github/workflows/ci.yml": "on: push\njobs:\n test:\n  runs-on: ubuntu-latest\n  steps:\n  " + strings.ReplaceAll(step, "\n", "\n  "),
	} {
		require.NoError(t, os.MkdirAll(filepath.Join(project, filepath.Dir(name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(project, name), []byte(content), 0o644))
	}
	lint := exec.Command(need.Program(t, "actionlint"))
	lint.Dir = project
	assert.Empty(t, output(t, lint))
}

// runAction runs the last step of action.yml as a runner would, in a folder of its own.
func runAction(t *testing.T, inputs map[string]string) (folder, out string, status int) {
	t.Helper()
	var action struct {
		Runs struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(readDoc(t, need.Repo(t, "action.yml"))), &action))
	step := action.Runs.Steps[len(action.Runs.Steps)-1]
	require.NotContains(t, step.Run, "${{", "an input would be read as shell code")

	command := exec.Command(need.Program(t, "bash"), "-c", step.Run)
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), "GITHUB_ACTION_PATH="+need.Repo(t, "."))
	for name, expression := range step.Env {
		command.Env = append(command.Env, name+"="+inputs[strings.Trim(expression, "${ }")])
	}
	printed, _ := command.CombinedOutput()
	return command.Dir, string(printed), command.ProcessState.ExitCode()
}

func TestTheActionRunsTheKit(t *testing.T) {
	t.Parallel()
	const report = "$(touch made); `a` *.xml"
	renjud := `"` + live.Binary(t) + `"`
	folder, out, status := runAction(t, map[string]string{"inputs.command": renjud + " forbidden", "inputs.flags": "--quick\n--junit '" + report + "'"})
	assert.Zero(t, status, out)
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	require.Len(t, files, 1)
	assert.Equal(t, report, files[0].Name())

	_, out, status = runAction(t, map[string]string{"inputs.command": renjud + " \\\n  forbidden --rules renju-plain"})
	assert.Equal(t, 1, status)
	assert.Contains(t, out, "lets a winning stone extend a three")

	_, out, status = runAction(t, map[string]string{"inputs.command": renjud + " 'forbidden"})
	assert.Equal(t, 2, status)
	assert.Contains(t, out, "quote")
}

func TestTheManualsHTTPAdapterPasses(t *testing.T) {
	t.Parallel()
	adapter := need.Repo(t, "examples/conformance/http_adapter.py")
	assert.Equal(t, readDoc(t, adapter), manualBlock(t, "python", "urlopen"))
	assert.Contains(t, output(t, exec.Command(live.Binary(t), "conform", "--protocol=game", "--quick", "--opening=h8i9j6", "--timeout=1m",
		"--", need.Program(t, "python3"), adapter, live.Start(t).URL+"/v1/move")), "PASS")
}
