// No Go code runs here for the race detector to watch.

//go:build !race

package browser_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
)

func serveFiles(t *testing.T, folder string) string {
	t.Helper()
	files := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(files.Close)
	return files.URL + "/"
}

func vite(t *testing.T, folder string, args ...string) *exec.Cmd {
	t.Helper()
	script := need.Repo(t, "examples/offline/node_modules/vite/bin/vite.js")
	if _, err := os.Stat(script); err != nil {
		need.Missing(t, "npm ci to have been run in examples/offline")
	}
	command := exec.CommandContext(t.Context(), need.Program(t, "node"), append([]string{script}, args...)...)
	command.Dir, command.Env = folder, append(os.Environ(), "NO_COLOR=1")
	return command
}

func buildWithVite(t *testing.T, folder string) string {
	t.Helper()
	out, err := vite(t, folder, "build").CombinedOutput()
	require.NoError(t, err, "%s", out)
	require.NotRegexp(t, "(?i)warn|externalized", string(out))
	return serveFiles(t, filepath.Join(folder, "dist"))
}

func developWithVite(t *testing.T, folder string) string {
	t.Helper()
	command := vite(t, folder, "--host", "127.0.0.1", "--port", "0")
	out, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has killed it
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if root := regexp.MustCompile(`http://\S+/`).FindString(lines.Text()); root != "" {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return root
		}
	}
	require.FailNow(t, "Vite did not start")
	return ""
}

func TestTheOfflineBoardNeedsNoReferee(t *testing.T) {
	startBrowser(t)
	for name, serve := range map[string]func(*testing.T, string) string{
		"with no bundler": serveFiles, "built by Vite": buildWithVite, "under Vite's server": developWithVite,
	} {
		t.Run(name, func(t *testing.T) {
			const example = "examples/offline/"
			p := newTab(t, serve(t, live.Installed(t, example+"index.html", example+"board.css", example+"board.js", example+"solver.js")))
			p.do(chromedp.Navigate(p.root))
			p.shows("#message", "Black to move.")
			click := func(selector string) { p.pressAt(p.find(selector, 0.5, 0.5)) }
			for _, point := range []string{"f8", "a1", "g8", "b1", "h6", "a2", "h7", "b3", "h8"} {
				click("[title=" + point + "]")
			}
			p.shows("#message", "Black may not play h8")
			p.equals("h8:3", `[...document.querySelectorAll("#board :not(:empty)")].map((cell) => cell.title + ":" + cell.textContent).join()`)

			p.equals(`"1","a"`, `["::before", "::after"].map(part => getComputedStyle(document.querySelector("[title=a1]"), part).content)`)

			click("[title=e8]")
			click("[title=o15]")
			click("#solve")
			p.shows("#message", "A forced win: ")
		})
	}
}

func TestTheOfflineBoardSaysWhenItCannotLoad(t *testing.T) {
	p := newTab(t, serveFiles(t, need.Repo(t, "examples/offline"))) // where the package is not installed
	p.expected = regexp.MustCompile("404|Failed to fetch")
	p.do(chromedp.Navigate(p.root))
	p.shows("#message", "The referee did not load")
}

// In a workspace the package lies above the folder that Vite serves.
func TestThePackageLoadsInAWorkspace(t *testing.T) {
	startBrowser(t)
	root := live.Installed(t)
	for name, content := range map[string]string{
		"package.json": `{"workspaces":["app"]}`, "app/package.json": `{"type":"module"}`,
		"app/index.html": `<link rel="icon" href="data:,"><p id="alone"></p><p id="helped"></p><script type="module">
			import { load } from "renjud";
			import wasm from "renjud/renju.wasm?url";
			alone.textContent = await load().catch((error) => error.message);
			helped.textContent = (await load(wasm)).position({ position: { moves: "h8" } }).status;
		</script>`,
	} {
		require.NoError(t, os.MkdirAll(filepath.Join(root, "app"), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(content), 0o644))
	}
	p := newTab(t, developWithVite(t, filepath.Join(root, "app")))
	p.do(chromedp.Navigate(p.root))
	p.shows("#helped", "ongoing")
	p.shows("#alone", "renjud/renju.wasm?url")
}
