package web_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/web"
)

func TestEveryAssetHasATypeAndItsOwnTag(t *testing.T) {
	files, err := os.ReadDir("assets")
	require.NoError(t, err)
	names := []string{"swagger-ui-bundle.js", "swagger-ui.css"}
	for _, file := range files {
		names = append(names, file.Name())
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
