package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// fork leaves Black a double three at h8.
const fork = "moves=f8a1g8b1h6a2h7b3"

func TestAFirstVisitExplainsAForbiddenPoint(t *testing.T) {
	p := visit(t, "")
	p.shows("#verdict", "Forbidden: double three")
	p.shows("#opening-name", "Kagetsu (D4)")
	p.counts("#board .outline.three", 2)
	p.press("#solve")
	p.shows("#status", "Black wins: five in a row")
}

func TestAGameToAFive(t *testing.T) {
	p := visit(t, "")
	p.press("#new-game")
	p.play("h8 a1 i8 a15 j8 o1 k8 o15")
	p.shows("#counts-black", "1 four, 0 threes")
	p.play("l8")
	p.shows("#status", "Black wins: five in a row")
	p.shows("#verdict", "Wins")
	p.counts("#board .outline.five", 1)
	p.linkIs("moves=h8a1i8a15j8o1k8o15l8")
	p.marks(".forbidden", "")

	p.play("b2")
	p.shows("#notice", "This game is over")
	p.marks(".white", "a1 a15 o1 o15")
}

func TestAMoveThatWouldWinHasNoBanBesideIt(t *testing.T) {
	p := visit(t, "black=h8i8j8k8m8&to_move=black")
	p.marks(".forbidden", "l8")
	p.moveTo(p.findPoint("g8"))
	p.shows("#verdict", "Wins")
	p.marks(".forbidden", "")
}

func TestADoubleThree(t *testing.T) {
	p := visit(t, fork)
	p.marks(".forbidden", "h8")
	p.equals("3×3", `document.querySelector("#board .forbidden").textContent`)

	p.moveTo(p.findPoint("h8"))
	p.shows("#verdict", "If Black plays h8 ✕ Forbidden: double three")
	p.marks(".extension", "e8 h5 h9 i8")
	p.linkIs(fork)

	p.play("h8")
	p.shows("#status", "White wins: forbidden move")
	p.shows("#verdict", "it makes two threes (f8-g8-h8 and h6-h7-h8)")
	p.counts("#board .outline.three", 2)

	p.choose("#policy", "ignore")
	p.shows("#status", "White to move")
	p.choose("#policy", "reject")
	p.shows("#status", "Black to move")
	p.shows("#verdict", "If Black plays h8")
	p.choose("#rules", "standard")
	p.shows("#verdict", "Legal")
	p.marks(".forbidden", "")
}

func TestANestedProof(t *testing.T) {
	const link = "black=e8f8i9j10g9g10h7i6&white=&to_move=black"
	p := visit(t, link)
	p.press("#tool [value=inspect]")
	p.play("h8")
	p.counts("#board .outline.false-three", 1)
	p.marks(".imagined", "")

	p.press(key("proof-g8"))
	p.marks(".imagined", "g8")
	p.shows("#proof .shapes .shapes", "Three g8 g9 g10")
	p.press(key("proof-g8g7"))
	p.marks(".imagined", "g7 g8")
	p.shows("#proof .shapes .shapes .shapes", "four g7 h8 i9 j10")
	p.counts("#board .outline.four", 2)
	p.linkIs(link + "&move=h8&proof=g8g7")

	p.press(key("proof-g8"))
	p.marks(".imagined", "")
}

func TestAMoveThatLostHasItsProof(t *testing.T) {
	const lost = "moves=e8a1f8c1i9e1j10g1g10k1g11m1h7o1i6a15d6c15e7e15h8"
	p := visit(t, lost)
	p.shows(key("proof-g8"), "g8 is allowed Why?")
	p.press(key("proof-g8"))
	p.shows("#proof", "It would make 1 four and 1 real three")
	p.shows("#proof .shapes .shapes", "False three g8 g10 g11")
	p.press(key("proof-g8g9"))
	p.linkIs(lost + "&proof=g8g9")

	p.open(lost + "&proof=g8g9")
	p.marks(".imagined", "g8 g9")
	p.shows(key("proof-g8g9"), "g9 would make a double four Hide")
	p.counts("#notice.shown", 0)
}

func TestADoubleClickIsOnePress(t *testing.T) {
	p := visit(t, "moves=")
	p.doubleClick(p.findPoint("h8"))
	p.play("h8")
	p.settle()
	p.shows("#verdict", "Black plays h8 ✓ Legal")
	p.doubleClick(p.find("#pass", 0.5, 0.5))
	p.linkIs("moves=h8pass")

	p.press("#tool [value=white]")
	p.doubleClick(p.findPoint("a1"))
	p.marks(".white.real", "a1")

	p.open("procedure=rif&actions=h8,h9,h7,keep,h6")
	p.doubleClick(p.findPoint("j9"))
	p.marks(".offer", "j9")
}

func TestAnotherGameBeginsWithThePlayTool(t *testing.T) {
	p := visit(t, "moves=h8")
	p.press("#tool [value=white]")
	p.press("#new-game")
	p.play("a1")
	p.linkIs("moves=a1")

	p.press("#tool [value=inspect]")
	p.paste("h8 i9")
	p.linkIs("moves=h8i9")
	p.play("a1")
	p.linkIs("moves=h8i9a1")
}

func TestAnExtensionIsNotDrawnAsForbidden(t *testing.T) {
	// After e8, the point h8 would make a four and one three.
	p := visit(t, fork+"&move=e8")
	p.marks(".extension", "d8 h8")
	p.marks(".forbidden", "")
}

func TestCountedShapesLightUp(t *testing.T) {
	p := visit(t, "black=e8f8g8h8c3d3e3&white=d8k2k3k4&to_move=white")
	p.shows("#counts-black", "1 four, 1 three")
	p.shows("#counts-white", "0 fours, 1 three")
	p.moveTo(p.find("#counts-white button", 0.5, 0.5))
	p.marks(".extension", "k5")
	p.moveTo(p.find("#counts-black button", 0.5, 0.5))
	p.marks(".completion", "i8")
	p.marks(".extension", "")
}

func TestStepping(t *testing.T) {
	p := visit(t, "moves=h8i9j10")
	p.press("#back")
	p.linkIs("moves=h8i9j10&ply=2")
	p.press("#first")
	p.marks(".real", "")
	p.press("#forward")
	p.marks(".real", "h8")
	p.press("#last")
	p.press("#pass")
	p.press("#pass")
	p.shows("#status", "Drawn: both players passed")
}

func TestSettingUp(t *testing.T) {
	p := visit(t, "moves=f8")
	p.press("#tool [value=black]")
	p.play("g8 h6 h7 a1 a1")
	p.press("#tool [value=white]")
	p.play("b2")
	p.choose("#turn", "black")
	p.linkIs("black=f8g8h6h7&white=b2&to_move=black")
	p.marks(".forbidden", "h8")

	// The stones alone would not show that this game is over.
	p.press("#tool [value=play]")
	p.play("h8")
	p.shows("#status", "White wins: forbidden move")

	p.press("#back")
	p.press("#tool [value=black]")
	p.play("a1")
	p.shows("#notice", "discards the game’s 1 later move")
}

func TestTheKeyboardAlone(t *testing.T) {
	p := visit(t, "black=e8f8i9j10g9g10h7i6&white=&to_move=black")
	tabTo := func(selector string) {
		for range 40 {
			if p.do(chromedp.KeyEvent(kb.Tab)); eval[bool](p, `document.activeElement.matches(%q)`, selector) {
				return
			}
		}
		t.Fatalf("the Tab key does not reach %s", selector)
	}
	tabTo("#board-frame")
	p.shows("#verdict", "If Black plays h8")
	p.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowUp + kb.ArrowUp))
	p.shows("#verdict", "If Black plays i10")
	p.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + kb.ArrowLeft + kb.Enter))
	p.shows("#status", "White to move")

	tabTo(key("proof-g8"))
	p.do(chromedp.KeyEvent(kb.Enter))
	p.marks(".imagined", "g8")
	p.equals("proof-g8", "document.activeElement.dataset.key")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.shows("#status", "Black to move")
}

func TestLightAndDark(t *testing.T) {
	p := visit(t, "")
	const lightness = `Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0])`
	p.prefer("light")
	p.equals("true", lightness+" > 200")
	p.prefer("dark")
	p.equals("true", lightness+" < 50")
}

func TestAfterAClickTheKeysAreThePages(t *testing.T) {
	p := visit(t, "moves=h8")
	p.do(chromedp.EmulateViewport(1440, 600))
	p.play("i9")
	p.linkIs("moves=h8i9")
	p.moveTo(p.findPoint("o9"))
	p.moveTo(place{1, 1})
	p.do(chromedp.KeyEvent(" "))
	p.equals("true", "scrollY > 0")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.linkIs("moves=h8i9&ply=1")
}

func TestTheMouseCanReachAHoveredWhy(t *testing.T) {
	p := visit(t, fork)
	p.moveTo(p.findPoint("h8"))
	why, edge := p.find("#proof button", 0.5, 0.5), p.findPoint("o8")
	for _, at := range []place{edge, {edge.X + 45, edge.Y}, why} {
		p.moveTo(at)
	}
	p.pressAt(why)
	p.counts("#board .imagined", 1)
	p.shows("#verdict", "If Black plays h8")

	p.open(fork)
	p.moveTo(p.findPoint("h8"))
	p.shows("#proof", "Why?")
	p.moveTo(place{1, 1})
	p.shows("#verdict", "White plays b3")
}
