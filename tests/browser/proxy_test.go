package browser_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
)

// behindProxy returns a tab whose server is under a path prefix. The proxy shows each
// request's body to intercept, which may wait, or answer it and return true.
func behindProxy(t *testing.T, intercept func(w http.ResponseWriter, body string) bool) *tab {
	t.Helper()
	startBrowser(t) // skips before a server is built
	target, err := url.Parse(live.Start(t).URL)
	require.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	proxy := httptest.NewServer(http.StripPrefix("/games/renju", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a tab that has closed needs no answer
		r.Body = io.NopCloser(bytes.NewReader(body))
		if intercept == nil || !intercept(w, string(body)) {
			forward.ServeHTTP(w, r)
		}
	})))
	t.Cleanup(proxy.Close)
	return newTab(t, proxy.URL+"/games/renju/")
}

// slowAbout returns a tab whose requests wait if they hold the words. Calling
// meanwhile waits for the first such request, runs a step, and then lets them all go.
func slowAbout(t *testing.T, words string) (p *tab, meanwhile func(step func())) {
	t.Helper()
	arrived, released := make(chan struct{}), make(chan struct{})
	arrive, release := sync.OnceFunc(func() { close(arrived) }), sync.OnceFunc(func() { close(released) })
	p = behindProxy(t, func(_ http.ResponseWriter, body string) bool {
		if strings.Contains(body, words) {
			arrive()
			<-released
		}
		return false
	})
	t.Cleanup(release)
	return p, func(step func()) {
		select {
		case <-arrived:
		case <-time.After(timeout):
			t.Fatalf("no request held %s", words)
		}
		step()
		release()
		p.settle()
	}
}

// An outage fails the requests that hold its words, while it has any.
type outage struct{ words atomic.Pointer[string] }

func (o *outage) begin(words string) { o.words.Store(&words) }
func (o *outage) end()               { o.words.Store(nil) }

func (o *outage) intercept(w http.ResponseWriter, body string) bool {
	if words := o.words.Load(); words == nil || !strings.Contains(body, *words) {
		return false
	}
	http.Error(w, `{"detail":"there is no room for this now"}`, http.StatusServiceUnavailable)
	return true
}

func withOutage(t *testing.T) (*tab, *outage) {
	t.Helper()
	down := &outage{}
	p := behindProxy(t, down.intercept)
	p.expectStatus(http.StatusServiceUnavailable)
	return p, down
}
