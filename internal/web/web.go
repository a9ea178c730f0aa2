// Package web holds the files of the playground and of the API reference.
//
// Nothing is read or unpacked until a file is first asked for, so the pages cost a
// starting server nothing.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"

	swagger "github.com/swaggest/swgui/v5/static"
)

// Playground is the page that shows the rules on a board.
//
//go:embed playground.html
var Playground string

// Reference is the page that shows the OpenAPI document.
//
//go:embed reference.html
var Reference string

//go:embed assets
var own embed.FS

// An Asset is a script, style sheet, picture or data file that the pages load.
type Asset struct {
	ContentType string
	// ETag changes whenever the content does. It is weak, so it holds for both encodings.
	ETag string
	// Plain returns the content.
	Plain func() ([]byte, error)
	// Gzipped is the content compressed, for the assets that are stored so.
	Gzipped []byte
}

// Find returns the asset of that name, such as "state/link.js", or nil if there is none.
func Find(name string) *Asset {
	if load, ok := assets()[name]; ok {
		return load()
	}
	return nil
}

var assets = sync.OnceValue(func() map[string]func() *Asset {
	loaders := make(map[string]func() *Asset)
	add := func(name string, files fs.FS, file string) {
		loaders[name] = sync.OnceValue(func() *Asset { return read(name, files, file) })
	}
	for _, name := range []string{"swagger-ui-bundle.js", "swagger-ui.css"} {
		add(name, swagger.FS, name+".gz")
	}
	// The compiler has seen the folder, so the walk cannot fail.
	_ = fs.WalkDir(own, "assets", func(file string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			add(strings.TrimPrefix(file, "assets/"), own, file)
		}
		return nil
	})
	return loaders
})

// contentTypes stands in for package mime, whose answers depend on the host.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

func read(name string, files fs.FS, file string) *Asset {
	body, err := fs.ReadFile(files, file)
	if err != nil {
		return nil
	}
	sum := sha256.Sum256(body)
	asset := &Asset{
		ContentType: contentTypes[path.Ext(name)],
		ETag:        fmt.Sprintf(`W/"%x"`, sum[:12]),
		Plain:       func() ([]byte, error) { return body, nil },
	}
	if path.Ext(file) == ".gz" {
		asset.Gzipped = body
		asset.Plain = sync.OnceValues(func() ([]byte, error) { return unpack(body) })
	}
	return asset
}

func unpack(gzipped []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
