//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCheckPassesOverPipesInAFolder(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, syscall.Mkfifo(filepath.Join(dir, "pipe.sgf"), 0o600))
	require.NoError(t, os.Symlink("pipe.sgf", filepath.Join(dir, "link.sgf")))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "game.txt"), []byte("h8i9"), 0o600))
	require.NoError(t, os.Symlink("game.txt", filepath.Join(dir, "same.txt")))
	invoke("", "check", dir).says(t, 0, "2 games", "Skipped 2 files")
}
