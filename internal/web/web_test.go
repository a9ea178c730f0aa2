package web_test

import (
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/web"
)

func TestEveryAssetHasATypeAndItsOwnTag(t *testing.T) {
	names := []string{"swagger-ui-bundle.js", "swagger-ui.css"}
	for _, pattern := range []string{"*.*", "*/*"} {
		files, err := fs.Glob(os.DirFS("assets"), pattern)
		require.NoError(t, err)
		require.NotEmpty(t, files)
		names = append(names, files...)
	}
	tags := make(map[string]bool)
	for _, name := range names {
		asset := web.Find(name)
		require.NotNil(t, asset, name)
		assert.NotEmpty(t, asset.ContentType, name)
		tags[asset.ETag] = true
	}
	assert.Len(t, tags, len(names))
}
