package browser_test

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

func TestPendingMovesOutliveAReload(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8h9")
	down.begin("{")
	p.play("j8 k8 g7")
	p.shows("#notice", "Not played yet: j8, k8, g7.")
	p.reload()
	p.shows("#notice", "The page keeps trying")
	p.reload()
	down.end()
	p.linkIs("moves=h8h9j8k8g7")

	// They are played once, and the link as it came is still there.
	p.reload()
	p.linkIs("moves=h8h9j8k8g7")
	p.counts("#notice.shown", 0)
	eval[bool](p, "history.back(), true")
	p.linkIs("moves=h8h9")
	p.settle()
	p.marks(".stone", "h8 h9")
}

func TestPressesThatAReloadLosesAreNamed(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8h9")
	down.begin("{")
	p.press("#back")
	p.play("j8")
	p.shows("#notice", "Not played yet: j8.")
	p.reload()
	down.end()
	p.shows("#notice", "The page was left while presses were waiting. Not played: j8.")
	p.marks(".real", "h8 h9")
}

func TestPassesWaitTheirTurn(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8")
	down.begin("{")
	p.press("#pass")
	p.shows("#waiting", "White’s pass is waiting")
	p.press("#pass")
	p.shows("#notice", "A pass is waiting already")
	p.play("a1")
	p.press("#pass")
	p.play("a2")
	p.shows("#notice", "Not played yet: pass, a1, pass, a2.")
	p.marks(".black.pending", "a1 a2")
	down.end()
	p.linkIs("moves=h8passa1passa2")
	p.says("#waiting", "")
}

func TestAPressThatIsNoMoveTakesNoTurn(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8h9")
	down.begin("{")
	p.play("j8 k8 j8")
	p.shows("#notice", "The move j8 is waiting already")
	p.play("h8")
	p.shows("#notice", "The point h8 is taken")
	p.play("g7")
	p.marks(".black.pending", "g7 j8")
	down.end()
	p.linkIs("moves=h8h9j8k8g7")
}

func TestALinkThatCannotOpenLeavesNoDeadPage(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8")
	down.begin("{")
	for _, arrive := range []func(string){p.follow, func(link string) { p.open(link) }} {
		arrive("moves=a1&rules=standard")
		p.shows("#notice", "The page keeps trying")
		p.press("#new-game")
		p.shows("#notice", "The page keeps trying")
		p.counts("#notice-remedy[hidden]", 1)
		p.press("#undo")
	}
	down.end()
	p.linkIs("moves=")
	p.play("c3")
	p.linkIs("moves=c3")
}

func TestAnAnswerOfTheWrongShapeIsAskedForAgain(t *testing.T) {
	var wrong atomic.Pointer[string]
	p := behindProxy(t, func(w http.ResponseWriter, body string) bool {
		answer := wrong.Load()
		if answer == nil || !strings.Contains(body, "c3") {
			return false
		}
		_, _ = io.WriteString(w, *answer)
		return true
	})
	for _, answer := range []string{`{"status":"ok"}`, `[]`, `"yes"`, `<h1>Sign in</h1>`} {
		p.open("moves=h8")
		wrong.Store(&answer)
		p.play("c3")
		p.shows("#notice", "The server said 200: its answer cannot be read. Not played yet: c3.")
	}
	wrong.Store(nil)
	p.linkIs("moves=h8c3")
}
