package tests_test

import (
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	out, err := command.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

func TestThePythonClients(t *testing.T) {
	t.Parallel()
	assert.Regexp(t, `Ran [1-9]`, output(t, live.Python(t, "-m", "unittest", "testdata/test_clients.py")))
	assert.Regexp(t, `^(black|white)_wins by (five|overline) at move \d+\s*$`, output(t, live.Python(t, "-m", "referee")))
}

func TestTheManualsPythonPrintsWhatIsShown(t *testing.T) {
	t.Parallel()
	manual := regexp.MustCompile("```python\n([^`]*)```\n```text\n([^`]*)```").FindStringSubmatch(readDoc(t, need.Repo(t, "docs/bots.md")))
	require.NotNil(t, manual)
	assert.Equal(t, manual[2], output(t, live.Python(t, "-c", manual[1])))
}

func TestThePythonEnginePlaysAMatchWithNoFoul(t *testing.T) {
	t.Parallel()
	const bot = "python3 mybot.py"
	match := exec.Command(live.Binary(t), "match", bot, bot, "--openings=standard", "--games=12", "--tolerance=1m", "--concurrency=2", "--json")
	match.Dir, match.Env = need.Repo(t, "examples/python"), live.Python(t).Env
	out := output(t, match)
	assert.Len(t, regexp.MustCompile(`"end":"(five|overline|full_board)"`).FindAllString(out, -1), 12, out)
}
