package browser_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/live"
)

// timeout is how long any one step may take. Only a failing test waits it out.
const timeout = 90 * time.Second

// A tab is one visitor's page. Its test fails if the console shows an error, or if a
// request goes anywhere but under root.
type tab struct {
	t     *testing.T
	ctx   context.Context
	root  string // ends in a slash
	touch bool

	mu       sync.Mutex
	faults   []string
	expected *regexp.Regexp
}

// visit opens a link to the playground on a new server.
func visit(t *testing.T, link string) *tab {
	t.Helper()
	startBrowser(t) // skips before a server is built
	return newTab(t, live.Start(t).URL+"/").open(link)
}

func newTab(t *testing.T, root string) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(startBrowser(t))
	p := &tab{t: t, ctx: ctx, root: root}
	t.Cleanup(func() {
		closeTab()
		p.mu.Lock()
		defer p.mu.Unlock()
		assert.Empty(t, p.faults)
	})
	require.NoError(t, chromedp.Listen(ctx, p.watch))
	p.do(chromedp.EmulateViewport(1440, 900))
	return p
}

func (p *tab) watch(event any) {
	var fault string
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		fault = e.ExceptionDetails.Text + " " + e.ExceptionDetails.Exception.Description
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			fault = fmt.Sprintf("console.error: %s%s", e.Args[0].Value, e.Args[0].Description)
		}
	case *cdplog.EventEntryAdded:
		if e.Entry.Level == "error" {
			fault = e.Entry.Text + " " + e.Entry.URL
		}
	case *network.EventRequestWillBeSent:
		if url := strings.TrimPrefix(e.Request.URL, "blob:"); !strings.HasPrefix(url, p.root) && !strings.HasPrefix(url, "data:") {
			fault = "a request to " + url
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if fault != "" && (p.expected == nil || !p.expected.MatchString(fault)) {
		p.faults = append(p.faults, fault)
	}
}

// expectStatus excuses the line that Chromium logs for each answer with that status.
func (p *tab) expectStatus(status int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.expected = regexp.MustCompile(fmt.Sprintf("^Failed to load resource: .* status of %d ", status))
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

func run[T any](p *tab, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(p.t, err)
	return result
}

// eval returns the value of a script. Go's %q writes a string that JavaScript reads.
func eval[T any](p *tab, format string, args ...any) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
}

// until waits for a script to give a text that satisfies ok.
func (p *tab) until(want string, ok func(got string) bool, format string, args ...any) {
	p.t.Helper()
	poll := time.NewTicker(10 * time.Millisecond)
	defer poll.Stop()
	for deadline := time.Now().Add(timeout); ; <-poll.C {
		got := eval[string](p, "String("+format+")", args...)
		if ok(got) {
			return
		}
		if time.Now().After(deadline) {
			notice := eval[string](p, `document.querySelector("#notice")?.innerText ?? ""`)
			require.FailNowf(p.t, "the page is not as it should be", "%s\nwant %q\ngot  %q\nnotice %q", fmt.Sprintf(format, args...), want, got, notice)
		}
	}
}

func (p *tab) equals(want, format string, args ...any) {
	p.t.Helper()
	p.until(want, func(got string) bool { return got == want }, format, args...)
}

// shows waits until an element is visible and has the words.
func (p *tab) shows(selector, words string) {
	p.t.Helper()
	has := func(got string) bool { return strings.Contains(strings.Join(strings.Fields(got), " "), words) }
	p.until(words, has, `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText)`, selector)
}

// marks waits until the marks of a kind are on just these points, in alphabetical order.
func (p *tab) marks(kind, points string) {
	p.t.Helper()
	p.equals(points, `[...document.querySelectorAll(%q)].map(e => e.dataset.point).sort().join(" ")`, "#board "+kind)
}

func (p *tab) counts(selector string, n int) {
	p.t.Helper()
	p.equals(fmt.Sprint(n), `document.querySelectorAll(%q).length`, selector)
}

// holds waits until a field has the value.
func (p *tab) holds(selector, value string) {
	p.t.Helper()
	p.equals(value, `document.querySelector(%q)?.value`, selector)
}

// says waits until an element has just this text, whether or not it is visible.
func (p *tab) says(selector, text string) {
	p.t.Helper()
	p.equals(text, `document.querySelector(%q).textContent`, selector)
}

func (p *tab) linkIs(link string) {
	p.t.Helper()
	p.equals("#"+link, "location.hash")
}

// settle waits until the page has no more to hear from the server.
func (p *tab) settle() {
	p.t.Helper()
	p.counts("body.busy", 0)
}

// open loads the playground afresh.
func (p *tab) open(link string) *tab {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.root+"#"+link))
	p.settle()
	return p
}

func (p *tab) reload() {
	p.t.Helper()
	p.settle()
	p.do(chromedp.Reload())
	p.settle()
}

// asPhone gives the tab a touch screen of that size.
func (p *tab) asPhone(width, height int64) {
	p.t.Helper()
	p.touch = true
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (p *tab) prefer(scheme string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	require.NoError(p.t, err)
}

type place struct{ X, Y float64 }

// find returns the place that lies at these fractions of an element's box. Like a visitor, it
// scrolls only if that place is out of sight.
func (p *tab) find(selector string, x, y float64) place {
	p.t.Helper()
	p.equals("true", `document.querySelector(%q)?.checkVisibility()`, selector)
	return eval[place](p, `{
		const element = document.querySelector(%q);
		const locate = (box = element.getBoundingClientRect()) => ({X: box.x + box.width * %v, Y: box.y + box.height * %v});
		const onTop = document.elementFromPoint(locate().X, locate().Y);
		if (!(element.ownerSVGElement ?? element).contains(onTop)) element.scrollIntoView({block: "nearest"});
		locate();
	}`, selector, x, y)
}

// findPoint goes by the drawn grid, as an eye would.
func (p *tab) findPoint(name string) place {
	p.t.Helper()
	x, y := renju.MustParsePoint(name).XY()
	return p.find("#board .edge", float64(x)/(renju.Size-1), float64(y)/(renju.Size-1))
}

func (p *tab) moveTo(at place) {
	p.t.Helper()
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at.X, at.Y))
}

func (p *tab) pressAt(at place) {
	p.t.Helper()
	if p.touch {
		p.do(chromedp.TapXY(at.X, at.Y))
		return
	}
	p.moveTo(at)
	p.do(chromedp.MouseClickXY(at.X, at.Y))
}

// press clicks or taps an element, once the page has stopped changing round it.
func (p *tab) press(selector string) {
	p.t.Helper()
	if !p.touch {
		p.moveTo(place{1, 1}) // off the board, which gives the cards their lasting size
	}
	p.settle()
	p.pressAt(p.find(selector, 0.5, 0.5))
}

// doubleClick sends two clicks as a mouse does. The page has answered the first before the second comes.
func (p *tab) doubleClick(at place) {
	p.t.Helper()
	p.pressAt(at)
	p.settle()
	p.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	p.settle()
}

// key selects one of the buttons that the page makes as it goes.
func key(name string) string { return fmt.Sprintf("[data-key=%q]", name) }

// play presses points without waiting for their answers.
func (p *tab) play(points string) {
	p.t.Helper()
	for name := range strings.FieldsSeq(points) {
		p.pressAt(p.findPoint(name))
	}
}

// choose sets a field, since headless Chromium cannot open a list of options.
func (p *tab) choose(selector, value string) {
	p.t.Helper()
	p.settle()
	eval[bool](p, `{
		const field = document.querySelector(%q);
		field.value = %q;
		field.dispatchEvent(new Event("change", {bubbles: true}));
	}`, selector, value)
}
