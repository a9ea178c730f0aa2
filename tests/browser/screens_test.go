package browser_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// screens are small phones, upright and on their side, a tablet and a short laptop.
var screens = [][2]int64{{320, 568}, {375, 553}, {568, 320}, {844, 390}, {1024, 700}, {1280, 600}}

// inSight waits until an element's top and bottom are on the screen, with nothing over them.
func (p *tab) inSight(selector string) {
	p.t.Helper()
	p.equals("true", `(element => {
		const {x, width, top, bottom} = element.getBoundingClientRect();
		return [top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint(x + width / 2, y)));
	})(document.querySelector(%q))`, selector)
}

func TestTheTourStaysInSightOnAPhone(t *testing.T) {
	p := visit(t, "")
	p.asPhone(360, 740)
	p.open("")
	p.press("#start-tour")
	p.shows("#lesson", "The players take turns")
	p.inSight("#lesson p")

	p.choose("#contents", "un-fouling")
	p.shows("#lesson", "Step forward twice")
	p.inSight("#lesson p")
	p.find("#verdict", 0, 0)
	p.inSight("#board-frame")
	p.inSight("#forward")

	p.open("lesson=win-by-fours")
	p.play("a1")
	p.shows("#feedback", "a1 makes no four")
	p.inSight("#feedback")
	p.inSight(key("restart"))
}

func TestTouchOnAPhone(t *testing.T) {
	p := visit(t, fork)
	p.asPhone(360, 740)
	p.open(fork)
	p.press("#tool [value=inspect]")
	p.play("h8")
	p.shows("#verdict", "If Black plays h8 ✕ Forbidden")
	p.press("#tool [value=play]")
	p.play("e8")
	p.linkIs(fork + "e8")

	p.open("lesson=recursion")
	p.press(key("proof-g8g7"))
	p.marks(".imagined", "g7 g8")
	p.equals("true", `scrollY > 0 && document.querySelector("#board").getBoundingClientRect().top >= 0`)
}

func TestNothingOverflows(t *testing.T) {
	p := visit(t, "")
	const overflowing = `[...document.querySelectorAll("body, .card, .segments, .toolbar .row, #status")]
		.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.id || e.className || e.tagName).join()`
	for _, screen := range screens {
		p.asPhone(screen[0], screen[1])
		for _, link := range []string{"lesson=recursion", "procedure=swap2&actions=h8,a1,c3", fork + "h8&rules=renju-plain"} {
			p.follow(link)
			p.press("#tool [value=black]")
			assert.Empty(t, eval[string](p, overflowing), "%s on %v", link, screen)
			assert.EqualValues(t, screen[0], eval[int](p, "document.documentElement.scrollWidth"), "%s on %v", link, screen)
		}
	}
}

func TestAnOpeningAndASolutionComeIntoSight(t *testing.T) {
	p := visit(t, "")
	for _, screen := range screens {
		p.asPhone(screen[0], screen[1])
		p.open("black=f8g8h8&to_move=black")
		p.press("#solve")
		p.shows("#status", "Black wins")
		p.inSight("#board")
		p.inSight("#solution")

		p.press("#panel [value=opening]")
		p.press("#begin")
		p.shows("#opening-turn", "Place stone 1")
		p.inSight("#opening-turn")
		p.play("h8")
		p.shows("#opening-turn", "Keep your colour")
		p.inSight(key("keep"))
		p.inSight("#board")
	}
}

func TestUndoStaysByTheBoard(t *testing.T) {
	p := visit(t, "")
	p.asPhone(320, 568)
	for _, game := range []struct{ link, rest string }{
		{fork + "h8", "a1 b1 f8 g8 h6"},
		{"procedure=tarannikov&actions=h8,keep,h9,keep,h7,keep", "h8"},
	} {
		p.open(game.link)
		undo := p.find("#undo", 0.5, 0.5)
		assert.Less(t, undo.Y-eval[float64](p, `document.querySelector("#board").getBoundingClientRect().bottom`), 50.0)
		for range 4 {
			p.pressAt(undo)
			p.settle()
			assert.Equal(t, undo, eval[place](p, `(box => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(
				document.querySelector("#undo").getBoundingClientRect())`))
		}
		p.marks(".real", game.rest)
	}
}

func TestAFilesWarningComesIntoSight(t *testing.T) {
	p := visit(t, "")
	p.asPhone(320, 568)
	p.paste("h8 i9 j10\nk11 l12\n")
	p.shows("#warnings", "Warning")
	p.inSight("#warnings")
	p.inSight("#board")
}

func TestANoticeTakesNoPressFromTheBoard(t *testing.T) {
	p, down := withOutage(t)
	const apart = `((a, b) => a.top >= b.bottom || a.left >= b.right)(notice.getBoundingClientRect(), board.getBoundingClientRect())`
	for _, screen := range append(screens, [2]int64{360, 740}, [2]int64{700, 900}) {
		p.asPhone(screen[0], screen[1])
		down.end()
		p.open("moves=h8")
		down.begin("{")
		p.play("a15 b15 c15 l13 l1")
		p.shows("#notice", "Not played yet: a15, b15, c15, l13, l1.")
		eval[bool](p, "scrollTo(0, 0), true")
		assert.True(t, eval[bool](p, apart), screen)
		p.inSight("#notice-remedy")
	}
}

func TestALinkShowsItsSentenceAtOnce(t *testing.T) {
	p := visit(t, "")
	for _, screen := range append(screens, [2]int64{360, 640}) {
		p.asPhone(screen[0], screen[1])
		p.open(fork + "h8")
		p.inSight("#verdict-message")
		p.open(careless + "&ply=6&review=missed_win&step=3")
		p.inSight("#solution")
		p.inSight("#board")
	}
}
