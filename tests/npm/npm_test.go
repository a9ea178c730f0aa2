// No Go code runs here for the race detector to watch.

//go:build !race

// Package npm_test packs the npm package, installs it in an empty folder, and uses it from Node.
package npm_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

func TestMain(m *testing.M) { live.Main(m) }

func node(t *testing.T, folder, input string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command(need.Program(t, "node"), args...)
	command.Dir, command.Stdin, command.Stderr = folder, strings.NewReader(input), &stderr
	out, err := command.Output()
	require.NoError(t, err, "%s%s", out, &stderr)
	assert.Empty(t, stderr.String())
	return string(out)
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return content
}

func TestEveryVectorGetsTheServersAnswer(t *testing.T) {
	folder, server := live.Installed(t, "tests/npm/testdata/answer.js"), live.Start(t)
	var calls, want []string
	ask := func(method, path string, request []byte) {
		response, err := http.Post(server.URL+path, "application/json", bytes.NewReader(request))
		require.NoError(t, err)
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		calls, want = append(calls, fmt.Sprintf("[%q,%s]", method, request)), append(want, string(answer))
	}
	for _, file := range []struct{ name, method string }{
		{"examples", "move"}, {"moves", "move"}, {"deep", "move"}, {"positions", "position"}, {"puzzles", "solve"},
	} {
		for _, v := range sample.Vectors(t, file.name) {
			ask(file.method, "/v1/"+file.method, v.Request)
			if file.method == "solve" {
				ask("solveMoves", "/v1/solve/moves", slices.Concat([]byte(`{"find":"wins","max_nodes":20000,`), v.Request[1:]))
			}
			if board, _, _ := v.Position(t); board.Rules().String() == "renju" {
				calls, want = append(calls, fmt.Sprintf(`["forbidden","%v"]`, board)), append(want, fmt.Sprintf("%q", diagram.Marks(board)))
			}
		}
	}
	ask("opening", "/v1/opening", []byte(`{"procedure":"rif","language":"ja","actions":[{"type":"move","point":"a1"}]}`))
	ask("review", "/v1/review", []byte(`{"position":{"moves":"h8 h9 i8 i9 g8 a1 a15 j8 f8 e8 o15 g9 f9 j9 o1 k9"},"max_nodes":50000}`))
	ask("move", "/v1/move", []byte(`{"position":{"moves":"h8h8"},"move":"h9"}`))

	got := slices.Collect(strings.Lines(node(t, folder, strings.Join(calls, "\n"), "answer.js")))
	require.Len(t, got, len(want))
	for i := range want {
		require.JSONEq(t, want[i], got[i], calls[i])
	}
}

func TestItBehavesInNode(t *testing.T) {
	node(t, live.Installed(t, "tests/npm/testdata/package.test.js"), "", "package.test.js")
}

// esbuild does not copy the file that a URL names.
func TestABundleSaysWhatToPass(t *testing.T) {
	folder, esbuild := live.Installed(t), need.Repo(t, "examples/offline/node_modules/.bin/esbuild")
	if _, err := os.Stat(esbuild); err != nil {
		need.Missing(t, "npm ci to have been run in examples/offline")
	}
	run := func(source string, flags ...string) string {
		command := exec.Command(esbuild, append(flags, "--bundle", "--platform=node", "--outfile=out/main.cjs", "--log-level=error")...)
		command.Dir, command.Stdin = folder, strings.NewReader(`import { load } from "renjud";`+source)
		out, err := command.CombinedOutput()
		require.NoError(t, err, "%s", out)
		return node(t, folder, "", "out/main.cjs")
	}
	assert.Contains(t, run(`load().catch((error) => console.log(error.message))`), "--loader:.wasm=binary")
	assert.Equal(t, "ongoing\n", run(`import wasm from "renjud/renju.wasm";
		load(wasm).then((renju) => console.log(renju.position({ position: { moves: "h8" } }).status))`, "--loader:.wasm=binary", "--target=es2022"))
}

func TestItsTypesTellGoodRequestsFromBad(t *testing.T) {
	node(t, live.Installed(t, "tests/npm/testdata/types.ts"), "",
		need.Repo(t, "npm/node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "types.ts")
}

func TestItIsSmallAndCarriesItsLicences(t *testing.T) {
	installed := filepath.Join(live.Installed(t), "node_modules/renjud")
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err := zipper.Write(read(t, installed, "renju.wasm"))
	require.NoError(t, err)
	require.NoError(t, zipper.Close())
	assert.Less(t, zipped.Len(), 1_650_000)

	var manifest struct{ Dependencies map[string]string }
	require.NoError(t, json.Unmarshal(read(t, installed, "package.json"), &manifest))
	assert.Empty(t, manifest.Dependencies)
	assert.Equal(t, read(t, need.Repo(t, "LICENSE")), read(t, installed, "LICENSE"))
	assert.Regexp(t, `(?s)==== github.com/go-json-experiment/json .*==== golang.org/x/text `, string(read(t, installed, "THIRD_PARTY_NOTICES")))
}

func TestTheManualsCodeRuns(t *testing.T) {
	manual := regexp.MustCompile("```js\n([^`]*)```\n+```text\n([^`]*)```").FindSubmatch(read(t, need.Repo(t, "docs/npm.md")))
	require.NotNil(t, manual)
	assert.Equal(t, string(manual[2]), node(t, live.Installed(t), string(manual[1]), "--input-type=module"))
}
