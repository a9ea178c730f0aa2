package browser_test

import (
	"testing"
)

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
	p.shows("#notice", "The game changed while the file was read")
	p.choose("#games", "1. Unfinished")
	p.linkIs("moves=c3d4")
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
	p.says("#solution", "")
}

func TestMovesMadeWhileWaitingKeepTheirOrder(t *testing.T) {
	p, meanwhile := slowAbout(t, `h8 c3`)
	p.open("moves=h8")
	p.play("c3")
	meanwhile(func() {
		p.play("d4 e5")
		p.marks(".white.pending", "c3 e5")
		p.marks(".black.pending", "d4")
		p.shows("#waiting", "The server is slow")
	})
	p.linkIs("moves=h8c3d4e5")
	p.marks(".pending", "")
	p.says("#waiting", "")
}

func TestARefusedMoveTakesTheLaterOnesWithIt(t *testing.T) {
	for _, refused := range []struct{ link, move, later, why string }{
		{fork + "&on_forbidden=reject", "h8", "o1", "The press on h8 made no move. Not played either: o1."},
		{"moves=h8&procedure=rif&actions=h8", "a1", "h9", "central 3×3 square. Not played either: h9."},
	} {
		p, meanwhile := slowAbout(t, `"`+refused.move+`"`)
		p.asPhone(360, 740)
		p.open(refused.link)
		stones := eval[int](p, `document.querySelectorAll("#board .real").length`)
		p.play(refused.move)
		meanwhile(func() { p.play(refused.later) })
		p.shows("#notice", refused.why)
		p.counts("#board .real", stones)
	}
}

func TestAFailedCallLosesNoMove(t *testing.T) {
	p, down := withOutage(t)
	// A move takes several calls, and any of them may be the one that fails.
	for _, call := range []string{`"move":"j8"`, `"record":"h8 h9 j8"`, `{"moves":"h8 h9 j8"}}`} {
		p.open("moves=h8h9")
		down.begin(call)
		p.play("j8")
		p.shows("#notice", "The server said 503: there is no room for this now. Not played yet: j8.")
		p.play("j9")
		p.shows("#notice", "Not played yet: j8, j9.")
		p.marks(".black.pending", "j8")
		p.marks(".white.pending", "j9")
		p.linkIs("moves=h8h9")

		down.end()
		p.linkIs("moves=h8h9j8j9")
		p.counts("#notice.shown", 0)
	}
}

func TestWhatTheServerFailsCanBeGivenUp(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8")
	down.begin("c3")
	p.play("c3 d4")
	p.shows("#notice", "Not played yet: c3, d4.")
	p.press("#undo")
	p.marks(".pending", "c3")
	p.shows("#notice", "Not played yet: c3.")
	p.press("#notice-remedy")
	p.marks(".pending", "")
	p.play("e5")
	p.linkIs("moves=h8e5")

	down.begin("standard")
	p.choose("#rules", "standard")
	p.shows("#notice", "503")
	p.press("#notice-remedy")
	p.holds("#rules", "renju")
	p.counts("#notice.shown", 0)
}

func TestAFailedVerdictSaysSo(t *testing.T) {
	p, down := withOutage(t)
	p.open("moves=h8")
	down.begin("c3")
	p.moveTo(p.findPoint("c3"))
	p.shows("#verdict", "There is no verdict on c3. The server said 503")
}

func TestALinkOpensOnceTheServerIsBack(t *testing.T) {
	p, down := withOutage(t)
	down.begin("{")
	p.open(fork)
	p.shows("#notice", "The page keeps trying")
	p.play("o15") // on a board that does not show the game
	p.shows("#notice", "That was not done, since the game is not open yet")
	p.linkIs(fork)

	down.end()
	p.marks(".forbidden", "h8")
	p.says("#notice-text", "That was not done, since the game is not open yet.")
	p.play("e8")
	p.linkIs(fork + "e8")
}
