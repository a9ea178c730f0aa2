package browser_test

import (
	"net/http"
	"testing"
)

func TestUndoAndRedoOutliveAReload(t *testing.T) {
	p := visit(t, "moves=h8i9j10&ply=2")
	p.play("a1")
	p.linkIs("moves=h8i9a1")
	p.reload()
	p.press("#undo")
	p.linkIs("moves=h8i9j10&ply=2")
	p.reload()
	p.press("#redo")
	p.linkIs("moves=h8i9a1")
}

func TestUndoLeavesTheOptionsAlone(t *testing.T) {
	p := visit(t, "moves=")
	p.play("h8 i9")
	p.choose("#rules", "freestyle")
	p.choose("#policy", "reject")
	p.press("#undo")
	p.linkIs("moves=h8&rules=freestyle&on_forbidden=reject")
	p.choose("#rules", "renju")
	p.press("#redo")
	p.linkIs("moves=h8i9&on_forbidden=reject")

	// A file's rules are no choice of the user's, and go with its game.
	p.paste(standardGame)
	p.holds("#rules", "standard")
	p.press("#undo")
	p.linkIs("moves=h8i9&on_forbidden=reject")
	p.press("#redo")
	p.holds("#rules", "standard")
}

func TestUndoTakesBackWhatALinkShows(t *testing.T) {
	const soosyrv = "moves=h8h9h7h6&procedure=soosyrv-8&actions=h8,h9,h7,swap,h6"
	p := visit(t, soosyrv+",declare:2,keep,offer:g8j9")
	for _, want := range []string{
		soosyrv + ",declare:2,keep&marked=g8j9",
		soosyrv + ",declare:2,keep&marked=g8",
		soosyrv + ",declare:2,keep&marked=",
		soosyrv + ",declare:2,keep",
		soosyrv + ",declare:2",
		soosyrv + "&count=2",
		"moves=h8h9h7&procedure=soosyrv-8&actions=h8,h9,h7,swap",
	} {
		p.counts("#undo[aria-disabled=false]", 1)
		p.press("#undo")
		p.linkIs(want)
	}

	p.open("moves=h8")
	p.press("#undo")
	p.linkIs("moves=")
	p.counts("#undo[aria-disabled=true]", 1)
}

func TestBackReturnsToALinkAndToEarlierGames(t *testing.T) {
	p := visit(t, fork+"&move=h8")
	p.play("e8 d8")
	p.linkIs(fork + "e8d8")
	p.press("#new-game")
	p.play("a1")
	p.linkIs("moves=a1")

	eval[bool](p, "history.back(), true")
	p.marks(".black.real", "e8 f8 g8 h6 h7")
	eval[bool](p, "history.back(), true")
	p.shows("#verdict", "If Black plays h8 ✕ Forbidden")
	p.linkIs(fork + "&move=h8")

	p.play("o1")
	p.linkIs(fork + "o1")
	eval[bool](p, "history.back(), true")
	p.linkIs(fork + "&move=h8")
	eval[bool](p, "history.forward(), true")
	p.shows("#verdict", "Black plays o1")
}

func TestUndoTakesOffAMoveThatWasPressedAgain(t *testing.T) {
	p := visit(t, "moves=")
	p.play("h8 i9 j10 k11")
	for range 3 {
		p.press("#back")
	}
	p.linkIs("moves=h8i9j10k11&ply=1")
	p.play("i9")
	p.linkIs("moves=h8i9j10k11&ply=2")
	p.press("#undo")
	p.linkIs("moves=h8i9j10k11&ply=1")
}

func TestUndoReachesAPositionThatTheOptionsRuleOut(t *testing.T) {
	p := visit(t, "black=a1b1c1d1e1&to_move=white")
	p.expectStatus(http.StatusUnprocessableEntity)
	p.press("#tool [value=black]")
	p.play("f1 c1")
	p.choose("#policy", "reject")
	p.press("#undo")
	p.marks(".real", "a1 b1 c1 d1 e1 f1")
	p.shows("#notice", "cannot arise under the options that you chose")
	p.press("#undo")
	p.marks(".real", "a1 b1 c1 d1 e1")
}
