package server

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/renjud/renjud/internal/web"
)

// Content security policies. Nothing comes from another host, and nothing inline runs.
const (
	loadNothing      = "default-src 'none'; base-uri 'none'; form-action 'none'"
	loadOwnCode      = loadNothing + "; frame-ancestors 'none'; script-src 'self'; style-src 'self'; connect-src 'self'"
	playgroundPolicy = loadOwnCode + "; img-src 'self'; require-trusted-types-for 'script'"
	referencePolicy  = loadOwnCode + "; img-src 'self' data: blob:" // Swagger UI's icons, and pictures that were tried
)

// instructBrowser says what an answer may load, and how long it may be kept.
func instructBrowser(x *exchange, policy, caching string) {
	x.Header().Set("Content-Security-Policy", policy)
	x.Header().Set("X-Content-Type-Options", "nosniff")
	x.Header().Set("Cache-Control", caching)
}

func page(html, policy string) handler {
	return func(x *exchange, _ *http.Request) error {
		instructBrowser(x, policy, "no-cache")
		x.send(http.StatusOK, "text/html; charset=utf-8", []byte(html))
		return nil
	}
}

// redirect leads to a relative address. http.Redirect would make it absolute, and so lose
// a proxy's path prefix.
func redirect(location string) handler {
	return func(x *exchange, _ *http.Request) error {
		x.Header().Set("Location", location)
		x.WriteHeader(http.StatusFound)
		return nil
	}
}

// asset serves a file of the pages. Browsers ask again on each visit, so that they
// never mix the scripts of two releases.
func asset(x *exchange, r *http.Request) error {
	file := web.Find(strings.TrimPrefix(r.URL.Path, "/assets/"))
	if file == nil {
		return notFound(x, r)
	}
	instructBrowser(x, loadNothing, "no-cache")
	x.Header().Set("ETag", file.ETag)
	x.Header().Add("Vary", "Accept-Encoding")
	switch {
	case strings.Contains(r.Header.Get("If-None-Match"), strings.TrimPrefix(file.ETag, "W/")):
		x.WriteHeader(http.StatusNotModified)
	case file.Gzipped != nil && acceptsGzip(r):
		x.Header().Set("Content-Encoding", "gzip")
		x.send(http.StatusOK, file.ContentType, file.Gzipped)
	default:
		body, err := file.Plain()
		if err != nil {
			return err
		}
		x.send(http.StatusOK, file.ContentType, body)
	}
	return nil
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if name, weight, weighted := strings.Cut(coding, ";q="); name == "gzip" {
			q, _ := strconv.ParseFloat(weight, 64) // a weight that cannot be read is a refusal
			return !weighted || q > 0
		}
	}
	return false
}
