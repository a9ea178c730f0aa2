package tests_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

// recipe matches a block of JavaScript, and the block of its output right after it.
var recipe = regexp.MustCompile("(?s)```js\n(.*?)```\n```text\n(.*?)```")

// The recipes run as one program, since the others use a function of the first.
func TestRecipesForSitesPrintWhatIsShown(t *testing.T) {
	node := need.Program(t, "node")
	recipes := recipe.FindAllStringSubmatch(readDoc(t, need.Repo(t, "docs/sites.md")), -1)
	require.Len(t, recipes, 3)
	var program, shown string
	for _, r := range recipes {
		program, shown = program+r[1], shown+r[2]
	}

	command := exec.Command(node, "--no-warnings", "--input-type=module")
	command.Stdin = strings.NewReader(strings.ReplaceAll(program, "http://127.0.0.1:8080", live.Start(t).URL))
	out, err := command.CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Equal(t, shown, string(out))
}
