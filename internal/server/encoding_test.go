package server_test

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func gzipped(t *testing.T, body string) string {
	t.Helper()
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, body)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.String()
}

func TestCompressedBodies(t *testing.T) {
	t.Parallel()
	const encoding = "Content-Encoding"
	c := newClient(t, "--max-bulk-bytes=1MiB")
	for path, body := range map[string]string{
		"/v1/move": firstMove, "/v1/position": `{"position":{"moves":"h8"}}`, "/v1/solve": `{"position":{"moves":"h8"}}`,
		"/v1/opening": `{"procedure":"rif"}`, "/v1/batch": tinyItems(3) + strings.Repeat(" ", 500_000), "/v1/game": foulSGF,
	} {
		want, packed := string(c.post(path, body).Body), gzipped(t, body)
		assert.Equal(t, want, string(c.post(path, packed, encoding, "gzip").Body), path)
		assert.Equal(t, want, string(c.post(path, packed, encoding, "identity, X-GZIP").Body), path)
		for _, mislabelled := range []string{"gzip", "UTF-8"} {
			assert.Equal(t, want, string(c.post(path, body, encoding, mislabelled).Body), path)
		}

		c.post(path, gzipped(t, body+strings.Repeat(" ", 1<<20)), encoding, "gzip").isProblem(t, "too_large", "", "larger than")
		for _, damaged := range []string{packed[:4], packed[:len(packed)-3], packed[:len(packed)-5] + "\xFF" + packed[len(packed)-4:]} {
			c.post(path, damaged, encoding, "gzip").isProblem(t, "bad_json", "", "cannot be unpacked")
		}
		for _, coding := range []string{"br", "zstd", "deflate", "gzip, gzip"} {
			refusal := c.post(path, body, encoding, coding)
			refusal.isProblem(t, "unsupported_encoding", "", coding)
			assert.Equal(t, "gzip", refusal.Header.Get("Accept-Encoding"))
		}
	}
}
