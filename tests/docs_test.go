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

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func readDoc(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	require.NoError(tb, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func docPaths(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob(need.Repo(tb, "docs/*.md"))
	require.NoError(tb, err)
	return append(paths, need.Repo(tb, "README.md"))
}

// curlExample matches a block with one curl call, and the block of JSON right after it.
var curlExample = regexp.MustCompile("```sh\n(curl [^`]*)```\n+```json\n([^`]*)```")

func TestCurlCallsInTheDocsGiveTheAnswersShown(t *testing.T) {
	shell := need.Program(t, "sh")
	need.Program(t, "curl")
	server := live.Start(t)
	require.Regexp(t, curlExample, readDoc(t, need.Repo(t, "README.md")))
	for _, path := range docPaths(t) {
		for _, example := range curlExample.FindAllStringSubmatch(readDoc(t, path), -1) {
			address := regexp.MustCompile(`(http://)?(127\.0\.0\.1|localhost):8080`)
			require.Regexp(t, address, example[1])
			out, err := exec.Command(shell, "-c", address.ReplaceAllString(example[1], server.URL)).Output()
			require.NoError(t, err, example[1])
			assert.JSONEq(t, example[2], string(out), path)
		}
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	for _, path := range docPaths(t) {
		for _, match := range link.FindAllStringSubmatch(readDoc(t, path), -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), match[1]))
			assert.NoError(t, err, "a link in %s", path)
		}
	}
}

func TestEveryFlagOfTheServiceIsDocumentedWithItsDefault(t *testing.T) {
	help, err := exec.Command(live.Binary(t), "serve", "--help").Output()
	require.NoError(t, err)
	flags := regexp.MustCompile(`(?m)^  (--[a-z-]+)(?:="?([0-9a-z][^" ]*))?`).FindAllStringSubmatch(string(help), -1)
	require.Greater(t, len(flags), 20)
	page := readDoc(t, need.Repo(t, "docs/operations.md"))
	for _, flag := range flags {
		assert.Contains(t, page, "| `"+flag[1]+"` | "+flag[2])
	}
}
