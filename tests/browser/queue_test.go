package browser_test

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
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
	p.shows("#notice", "The second pass was refused")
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
	p.shows("#notice", "The second press on j8 was refused")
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
	p.counts("#undo[aria-disabled=true]", 1)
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

func TestOtherButtonsHideNoWaitingMove(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8h9")
	down.begin("j8")
	p.play("j8")
	p.shows("#notice", "Not played yet: j8.")
	for _, button := range []string{"#solve", "#review", "#undo"} {
		p.shows("#notice", "Not played yet: j8.")
		p.pressAt(p.find(button, 0.5, 0.5))
	}
	p.marks(".pending", "")

	p.play("j8")
	p.shows("#notice", "Not played yet: j8.")
	p.press("#new-game")
	p.linkIs("moves=")
	p.shows("#notice", "Not played in the game that was left: j8.")
}

func TestADownloadHasTheMovesThatWereWaiting(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8h9")
	down.begin("j8")
	p.play("j8 k8")
	p.shows("#notice", "Not played yet: j8, k8.")
	assert.Equal(t, "h8 h9 j8 k8\n", p.download("moves", "game.txt", down.end))
}

func TestAnAnswerInTheOpeningThatAReloadLosesIsNamed(t *testing.T) {
	p, down := withOutage(t)
	p.open("procedure=rif&actions=h8,h9,h7")
	down.begin("swap")
	p.press(key("swap"))
	p.shows("#notice", "Not played yet: the answer in the opening.")
	p.reload()
	p.shows("#notice", "Not played: the answer in the opening.")
}
