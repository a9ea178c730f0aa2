// Package need finds what a test needs beyond Go. When something is missing the
// test is skipped with a message saying what, or fails if CI is set.
package need

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Missing skips the test for want of something, or fails it in CI.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("CI must provide %s", what)
	}
	tb.Skipf("needs %s", what)
}

// Program returns the path of the first of the named programs that is on PATH.
// Under -short it skips the test.
func Program(tb testing.TB, names ...string) string {
	tb.Helper()
	Time(tb)
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(tb, strings.Join(names, " or ")+" on PATH")
	return ""
}

// Repo returns the path of a file in the repository, given with slashes.
func Repo(tb testing.TB, name string) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return filepath.Join(dir, filepath.FromSlash(name))
		}
	}
	tb.Fatal("the test is not running inside the repository")
	return ""
}

// Shared returns the path of a file in ../shared, the folder beside the repository
// for real games and puzzles. Other people made those, so they are not copied in.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	path := Repo(tb, "../shared/"+name)
	if _, err := os.Stat(path); err != nil {
		Missing(tb, "../shared/"+name)
	}
	return path
}

// Time skips a slow test under -short.
func Time(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("needs more time than -short allows")
	}
}
