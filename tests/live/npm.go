package live

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

// Installed returns a new folder with the given files of the repository in it, and the
// npm package installed from its tarball.
func Installed(tb testing.TB, files ...string) (folder string) {
	tb.Helper()
	need.Program(tb, "npm")
	if _, err := os.Stat(need.Repo(tb, "npm/node_modules")); err != nil {
		need.Missing(tb, "npm ci to have been run in npm, which shows that its tools can be fetched")
	}
	packed.once.Do(func() {
		if packed.dir, packed.err = os.MkdirTemp("", "renjud-test-"); packed.err == nil {
			packed.err = pack(need.Repo(tb, "."), packed.dir)
		}
	})
	require.NoError(tb, packed.err)
	tarballs, err := filepath.Glob(filepath.Join(packed.dir, "npm", "renjud-*.tgz"))
	require.NoError(tb, err)
	require.Len(tb, tarballs, 1)

	folder = tb.TempDir()
	require.NoError(tb, os.WriteFile(filepath.Join(folder, "package.json"), []byte(`{"type":"module"}`), 0o644))
	_, err = runIn(folder, "npm", "install", "--offline", "--no-audit", tarballs[0])
	require.NoError(tb, err)
	for _, file := range files {
		require.NoError(tb, copyFile(need.Repo(tb, file), filepath.Join(folder, filepath.Base(file))))
	}
	return folder
}

// pack runs npm pack in a copy of the repository that, like a fresh clone, lacks what git ignores.
func pack(repo, clone string) error {
	names, err := runIn(repo, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return err
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(names, "\x00"), "\x00") {
		if err := copyFile(filepath.Join(repo, name), filepath.Join(clone, name)); err != nil && !os.IsNotExist(err) {
			return err
		}
	}
	_, err = runIn(filepath.Join(clone, "npm"), "npm", "pack", "--prefer-offline")
	return err
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o644)
}

func runIn(folder, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir = folder
	out, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w: %s", program, args[0], err, out)
	}
	return string(out), nil
}
