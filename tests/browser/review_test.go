package browser_test

import (
	"testing"

	"github.com/renjud/renjud/tests/live"
)

// In this game White lets Black's three stand at move 6, Black does not use it at move 7, and White lets it stand again.
const careless = "moves=h8a1i8a15j8o1o15a8k8"

func TestAReviewMarksTheMistakes(t *testing.T) {
	p := visit(t, careless)
	p.press("#review")
	p.linkIs(careless + "&review=game")
	p.shows("#mistakes", "Move 7: Black misses a win")
	p.shows("#mistakes", "Move 8: White allows a win")
	p.shows(key("move-7"), "o15 ? ★")

	p.press(key("move-7"))
	p.shows("#solution", "At move 7, Black had a forced win")
	p.shows("#status", "Black wins")
	p.counts("#board .real", 9)
	p.press(key("allowed_win-8"))
	p.linkIs(careless + "&ply=7&review=allowed_win&step=1")
	p.reload()
	p.shows("#solution", "White’s a8 allows a forced win. The defence was:")
	p.counts("#board .white.real", 4)
	p.counts(`#board .real[data-point="a8"]`, 0)

	p.press(key("leave-line"))
	p.press("#forward")
	p.linkIs(careless + "&ply=8&review=game")
	p.play("c3")
	p.counts("#mistakes button, #moves b", 0)

	p.follow(careless + "&ply=1&review=missed_win")
	p.shows("#notice", "“review” names something that is not found there")
	p.follow("lesson=win-by-fours")
	p.counts("#review:disabled", 1)
}

func TestUnsettledMovesAreSaidToBeSo(t *testing.T) {
	startBrowser(t)
	p := newTab(t, live.Start(t, "--max-nodes=1").URL+"/").open(careless + "&review=game")
	p.shows("#review-summary", "No mistake is proved")
	p.shows("#review-summary", "unsettled, marked by dots: ")
	p.shows("#review-summary", "–")
	p.counts(key("move-7")+".unsettled", 1)
}
