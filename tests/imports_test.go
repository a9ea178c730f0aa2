package tests_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

const module = "github.com/renjud/renjud/"

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"-C", need.Repo(t, "."), "list"}, args...)...).Output()
	require.NoError(t, err)
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestTheAPIStaysLightEnoughForWebAssembly(t *testing.T) {
	t.Parallel()
	dependencies := goList(t, "-deps", "./cmd/renju-wasm")
	require.Contains(t, dependencies, module+"internal/referee")
	for _, dependency := range dependencies {
		assert.NotRegexp(t, `^net/http|^encoding/json|^regexp|validator|prometheus|renju/record`, dependency)
	}
}

func TestImportsPointDownTheListInTheDocs(t *testing.T) {
	t.Parallel()
	rows := regexp.MustCompile("(?m)^\\| `((?:cmd|internal|pkg)/[\\w/-]+)` \\|").FindAllStringSubmatch(readDoc(t, need.Repo(t, "docs/architecture.md")), -1)
	level := func(path string) int {
		i := slices.IndexFunc(rows, func(row []string) bool { return strings.HasPrefix(path+"/", module+row[1]+"/") })
		require.NotEqual(t, -1, i, "%s is not in the list", path)
		return i
	}
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./cmd/...", "./internal/...", "./pkg/...") {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && imported != module+"api" {
				assert.GreaterOrEqual(t, level(imported), level(paths[0]), "%s imports %s", paths[0], imported)
			}
		}
	}
}
