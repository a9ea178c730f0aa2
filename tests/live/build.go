package live

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

// A build is a binary that is made on first use, in a temporary folder.
type build struct {
	once sync.Once
	dir  string
	err  error
}

var (
	current, packed build
	released        sync.Map // a *build for each commit
)

// Main runs a package's tests, and then removes the binaries. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	dirs := []string{current.dir, packed.dir}
	for _, b := range released.Range {
		dirs = append(dirs, b.(*build).dir)
	}
	for _, dir := range dirs {
		_ = os.RemoveAll(dir) // at worst a temporary folder stays
	}
}

// Binary returns the path of renjud as it is in the tree. Under -short it skips the test.
func Binary(tb testing.TB) string {
	tb.Helper()
	need.Time(tb)
	repo := need.Repo(tb, ".")
	path, err := current.from(func() (string, error) { return repo, nil })
	require.NoError(tb, err)
	return path
}

// EachRelease runs a subtest with the path of each released renjud.
func EachRelease(t *testing.T, test func(t *testing.T, binary string)) {
	t.Helper()
	for _, commit := range releases(t) {
		t.Run(commit, func(t *testing.T) { test(t, release(t, commit)) })
	}
}

// Released returns the path of renjud as it was at the last release.
func Released(tb testing.TB) string {
	tb.Helper()
	commits := releases(tb)
	return release(tb, commits[len(commits)-1])
}

func releases(tb testing.TB) (commits []string) {
	tb.Helper()
	text, err := os.ReadFile(need.Repo(tb, "tests/compat/releases.txt"))
	require.NoError(tb, err)
	return strings.Fields(string(text))
}

func release(tb testing.TB, commit string) string {
	tb.Helper()
	need.Time(tb)
	stored, _ := released.LoadOrStore(commit, new(build))
	repo, b := need.Repo(tb, "."), stored.(*build)
	path, err := b.from(func() (string, error) {
		source := filepath.Join(b.dir, "source")
		return source, export(repo, commit, source)
	})
	if err != nil {
		need.Missing(tb, fmt.Sprintf("git, commit %s and its modules, to build the release (%v)", commit, err))
	}
	return path
}

func (b *build) from(source func() (folder string, err error)) (path string, err error) {
	b.once.Do(func() {
		if b.dir, b.err = os.MkdirTemp("", "renjud-test-"); b.err != nil {
			return
		}
		var folder string
		if folder, b.err = source(); b.err != nil {
			return
		}
		if out, err := exec.Command("go", "-C", folder, "build", "-o", b.dir, "./cmd/renjud").CombinedOutput(); err != nil {
			b.err = fmt.Errorf("%w: %s", err, out)
		}
	})
	return filepath.Join(b.dir, "renjud"), b.err
}

// export writes the files of a commit into a new folder.
func export(repo, commit, folder string) error {
	archive, err := exec.Command("git", "-C", repo, "archive", "--format=zip", "-0", commit).Output()
	if err != nil {
		return fmt.Errorf("git archive: %w", err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}
