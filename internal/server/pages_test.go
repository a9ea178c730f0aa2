package server_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPagesLoadOnlyTheirOwnFiles(t *testing.T) {
	c := newClient(t)
	for _, path := range []string{"/", "/docs"} {
		page := c.get(path)
		require.Equal(t, http.StatusOK, page.Status)
		assert.Equal(t, "no-cache", page.Header.Get("Cache-Control"))
		policy := page.Header.Get("Content-Security-Policy")
		assert.Contains(t, policy, "default-src 'none'")
		assert.NotRegexp(t, `unsafe|\*|http`, policy)
		assert.NotRegexp(t, `<style|\sstyle=|\son\w+=|<script[^>]*>[^<]`, string(page.Body))

		links := regexp.MustCompile(`(?:src|href)="(?:\./)?([^"]*)"`).FindAllSubmatch(page.Body, -1)
		require.NotEmpty(t, links)
		for _, link := range links {
			assert.NotRegexp(t, `^/|:`, string(link[1]), "a link must be relative, to work behind a path prefix")
			assert.Equal(t, http.StatusOK, c.get("/"+string(link[1])).Status, "%s", link[1])
		}
	}
}

func TestTheReferenceIsFoundWithASlash(t *testing.T) {
	c := newClient(t)
	c.http.Client().CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	moved := c.get("/docs/")
	assert.Equal(t, http.StatusFound, moved.Status)
	assert.Equal(t, "../docs", moved.Header.Get("Location"))
}

func TestAssetsAreRevalidated(t *testing.T) {
	c := newClient(t)
	script := c.get("/assets/main.js")
	assert.Equal(t, "text/javascript; charset=utf-8", script.Header.Get("Content-Type"))
	assert.Equal(t, "nosniff", script.Header.Get("X-Content-Type-Options"))
	assert.Equal(t, "no-cache", script.Header.Get("Cache-Control"))

	tag := script.Header.Get("ETag")
	otherTag := c.get("/assets/state/link.js").Header.Get("ETag")
	assert.Equal(t, http.StatusNotModified, c.get("/assets/main.js", "If-None-Match", otherTag+", "+tag).Status)
	assert.Equal(t, script.Body, c.get("/assets/main.js", "If-None-Match", otherTag).Body)
}

func TestCompressedAssetsSuitTheClient(t *testing.T) {
	c := newClient(t)
	const path = "/assets/swagger-ui.css"
	packed := c.get(path, "Accept-Encoding", "br, gzip;q=0.5")
	require.Equal(t, "gzip", packed.Header.Get("Content-Encoding"))
	assert.Contains(t, packed.Header.Values("Vary"), "Accept-Encoding")
	reader, err := gzip.NewReader(bytes.NewReader(packed.Body))
	require.NoError(t, err)
	unpacked, err := io.ReadAll(reader)
	require.NoError(t, err)

	for _, accepted := range []string{"identity", "br", "gzip; q=0"} {
		plain := c.get(path, "Accept-Encoding", accepted)
		assert.Empty(t, plain.Header.Get("Content-Encoding"), accepted)
		assert.True(t, bytes.Equal(unpacked, plain.Body), accepted)
	}
}

func TestUnknownAssetsAreNotFound(t *testing.T) {
	c := newClient(t)
	for _, name := range []string{"nothing.js", "swagger-ui.css.gz", "playground.html", "MAIN.JS", "state", "state/main.js"} {
		c.get("/assets/"+name).isProblem(t, "not_found", "", name)
	}
}
