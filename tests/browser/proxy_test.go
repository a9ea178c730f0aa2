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
	"testing"
	"time"

	"github.com/chromedp/chromedp"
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
		case <-time.After(patience):
			t.Fatalf("no request held %s", words)
		}
		step()
		release()
		p.settle()
	}
}

func TestASlowVerdictDoesNotReplaceANewerOne(t *testing.T) {
	p, meanwhile := slowAbout(t, `"move":"c3"`)
	p.open("moves=h8")
	p.moveTo(p.findPoint("c3"))
	meanwhile(func() {
		p.moveTo(p.findPoint("d4"))
		p.shows("#verdict", "If White plays d4")
	})
	p.shows("#verdict", "If White plays d4")
}

func TestASlowMoveDoesNotReplaceANewerGame(t *testing.T) {
	p, meanwhile := slowAbout(t, `h8 c3`)
	p.open("moves=h8")
	p.play("c3")
	meanwhile(func() {
		p.pressAt(p.find("#new-game", 0.5, 0.5))
		p.linkIs("moves=")
	})
	p.linkIs("moves=")
}

func TestASlowFileDoesNotReplaceANewerGame(t *testing.T) {
	p, meanwhile := slowAbout(t, "C3")
	p.open("moves=h8")
	p.paste("C3 D4")
	meanwhile(func() {
		p.play("a1")
		p.linkIs("moves=h8a1")
	})
	p.linkIs("moves=h8a1")
}

func TestASlowSearchDoesNotReplaceANewerMove(t *testing.T) {
	p, meanwhile := slowAbout(t, `"mode"`)
	p.open("black=f8g8h8&to_move=black")
	p.press("#solve")
	meanwhile(func() {
		p.play("a1")
		p.shows("#status", "White to move")
	})
	p.marks(".real", "a1 f8 g8 h8")
	p.equals("", `document.querySelector("#solution").textContent`)
}

func TestMovesMadeWhileWaitingKeepTheirOrder(t *testing.T) {
	p, meanwhile := slowAbout(t, `h8 c3`)
	p.open("moves=h8")
	p.play("c3")
	meanwhile(func() { p.play("d4 e5") })
	p.linkIs("moves=h8c3d4e5")
}

func TestAServerErrorIsShown(t *testing.T) {
	p := behindProxy(t, func(w http.ResponseWriter, body string) bool {
		if !strings.Contains(body, "c3") && !strings.Contains(body, "standard") {
			return false
		}
		http.Error(w, `{"detail":"there is no room for this now"}`, http.StatusServiceUnavailable)
		return true
	})
	p.expectStatus(http.StatusServiceUnavailable)
	p.open("moves=h8")
	p.play("c3")
	p.shows("#notice", "The server said 503: there is no room for this now")
	p.play("d4")
	p.linkIs("moves=h8d4")
	p.counts("#notice.shown", 0)

	p.choose("#rules", "standard")
	p.shows("#notice", "503")
	p.equals("renju", `document.querySelector("#rules").value`)
}

func TestTheReferenceCanBeTried(t *testing.T) {
	p := behindProxy(t, nil)
	p.do(chromedp.Navigate(p.root + "docs"))
	const move, draw = "#operations-referee-judgeMove ", "#operations-analysis-drawDiagram "
	// The page moves as it unfolds, so a click goes to an element and not to a place.
	click := func(selector string) {
		p.equals("true", `(element => (element?.click(), element !== null))(document.querySelector(%q))`, selector)
	}
	click(move + ".opblock-summary-control")
	p.until("an example", func(got string) bool { return strings.Contains(got, "h8") }, `document.querySelector(%q)?.value`, move+"textarea")
	click(move + ".execute")
	p.shows(move+".request-url", p.root+"v1/move")
	p.shows(move+".live-responses-table", `"reason": "double_three"`)

	click(draw + ".opblock-summary-control")
	p.equals("h8", `document.querySelector(%q)?.value`, draw+"[data-param-name=move] input")
	click(draw + ".execute")
	p.shows(draw+".live-responses-table", "image/svg+xml")
}

func TestInlineCodeInTheReferenceKeepsToItsLine(t *testing.T) {
	p := behindProxy(t, nil)
	p.asPhone()
	p.do(chromedp.Navigate(p.root + "docs"))
	p.shows(".info code", "legal")
	p.equals("0px 0px", `(style => style.paddingTop + " " + style.paddingBottom)(getComputedStyle(document.querySelector(".info code")))`)
}
