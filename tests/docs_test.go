package tests_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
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

func TestTheTableOfWrittenFormatsSaysWhatTheWriterDoes(t *testing.T) {
	_, page, _ := strings.Cut(readDoc(t, need.Repo(t, "docs/formats.md")), "\n## Writing")
	whole, err := record.NewReader(strings.NewReader("(;RU[Standard]PB[a]RE[B+T]EV[a]RO[a]DT[a]RJID[a]RJOPENING[center]"+
		"RJACTIONS[move h8]RJSYMMETRY[board]RJFOULS[ignore]RJDRAWAFTER[9];B[hh])"), record.SGF).Next()
	require.NoError(t, err)
	write := func(format record.Format, game record.Game) (dropped []string, held string) {
		writer := record.NewWriter(io.Discard, format)
		held = map[bool]string{true: "yes", false: "no"}[writer.Write(game) == nil]
		return writer.Dropped(), held
	}
	all, _ := write(record.Pos, whole)
	for _, target := range record.Targets() {
		dropped, _ := write(target.Format, whole)
		_, passes := write(target.Format, record.Game{Moves: []record.Move{{Point: renju.Pass}}})
		_, setups := write(target.Format, record.Game{ToMove: renju.White, Moves: []record.Move{{Point: renju.PointXY(0, 0)}}})
		kept := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(dropped, name) })
		keeps := cmp.Or(map[int]string{0: "nothing", len(all): "everything"}[len(kept)], "`"+strings.Join(kept, "`, `")+"`")
		games := map[bool]string{true: "one", false: "many"}[target.OneGame]
		assert.Regexp(t, fmt.Sprintf(`\| .%v. \| %s[^|]*\| %s \| %s \| %s \|`, target.Format, games, passes, setups, keeps), page)
	}
}
