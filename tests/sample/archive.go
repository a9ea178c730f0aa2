package sample

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

// GomocupFiles returns the text of each .psq file behind [Gomocup], by its base name.
func GomocupFiles(tb testing.TB) map[string]string {
	tb.Helper()
	packed, err := os.ReadFile(need.Shared(tb, "games/gomocup-2021-renju.tar.gz"))
	require.NoError(tb, err)
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(tb, err)
	files := map[string]string{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		require.NoError(tb, err)
		if path.Ext(header.Name) == ".psq" {
			text, err := io.ReadAll(archive)
			require.NoError(tb, err)
			files[path.Base(header.Name)] = string(text)
		}
	}
}
