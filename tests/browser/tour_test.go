package browser_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheTourLeadsThroughEveryLesson(t *testing.T) {
	p := visit(t, "")
	p.press("#start-tour")
	lessons := eval[[]string](p, `[...document.querySelectorAll("#contents option")].map(option => option.value)`)
	require.NotEmpty(t, lessons)
	for _, id := range lessons {
		p.equals(id, `new URLSearchParams(location.hash).get("lesson")`)
		p.counts("#notice.shown", 0)
		p.press(key("next"))
	}
	p.linkIs("moves=")
}

func TestUnFouling(t *testing.T) {
	p := visit(t, "lesson=un-fouling")
	p.shows("#verdict", "Forbidden")
	for range 3 {
		p.press("#forward")
	}
	p.shows("#verdict", "Black plays h8 ✓ Legal")
}

func TestCountingExercises(t *testing.T) {
	p := visit(t, "lesson=count-fours")
	p.equals("false", `document.querySelector("#counts").checkVisibility()`)
	p.press(key("guess-4"))
	p.shows("#feedback", "There are fewer")
	p.press(key("guess-3"))
	p.shows("#feedback", "Yes: 3 fours")
	p.counts("#board .outline.four", 3)
	p.shows("#counts-black", "3 fours")

	p.press(key("next"))
	p.press(key("guess-1"))
	p.shows("#feedback", "There are more")
	p.press(key("guess-2"))
	p.shows("#feedback", "Yes: 2 threes")
}

func TestATapDoesNotChangeWhatIsCounted(t *testing.T) {
	p := visit(t, "lesson=count-fours")
	p.play("g12") // would make a five of one of the fours
	p.shows("#verdict", "If Black plays g12")
	p.counts("#pass:disabled, #solve:disabled, #rules:disabled", 3)
	p.press(key("guess-3"))
	p.shows("#feedback", "Yes: 3 fours")

	p.play("a1")
	p.reload()
	p.shows("#feedback", "Yes: 3 fours")
	p.shows("#counts-black", "3 fours")
}

func TestSolvingThePuzzles(t *testing.T) {
	p := visit(t, "lesson=win-by-fours")
	p.play("j8")
	p.shows("#feedback", "After j8, White plays i8, and no win by fours is left")
	p.play("i8")
	p.shows("#feedback", "the win is still there")
	p.marks(".white.real", "e8 g6 g9 h10 h7 j8 k8")
	p.play("i7")
	p.finishTheOpenFour()

	p.press(key("next"))
	p.play("h8")
	p.shows("#feedback", "Black may not play h8")
	p.shows("#verdict", "Forbidden: double three")
	p.play("d8 h8 h7")
	p.finishTheOpenFour()
	p.play("a1")
	p.shows("#notice", "press Reset or Finish")
	p.shows(key("next"), "Finish")
}

// finishTheOpenFour plays at the end that White has left.
func (p *tab) finishTheOpenFour() {
	p.t.Helper()
	p.settle()
	p.moveTo(p.find("#counts-black button", 0.5, 0.5))
	p.counts("#board .completion", 1)
	p.play(eval[string](p, `document.querySelector("#board .completion").dataset.point`))
	p.shows("#feedback", "Solved")
}

func TestAWrongMoveIsTakenBack(t *testing.T) {
	const black, white = "d5 d6 d7 f8 g8 h10 h9", "c8 d4 f6 g5 g9 i10 j7"
	p := visit(t, "lesson=win-by-un-fouling")
	start := eval[string](p, "location.hash.slice(1)")
	for _, move := range []string{"a1", "a2"} {
		p.play(move)
		p.shows("#feedback", "✕ "+move+" makes no four")
		p.marks(".wrong", move)
		p.marks(".black.stone", black)
		p.marks(".white.stone", white)
	}
	p.reload()
	p.shows("#feedback", "✕ a2 makes no four")

	// A link may hold wrong moves, even ones that end in a five.
	p.follow(start + "&moves=a1a2d8a3d9")
	p.shows("#status", "Black wins")
	p.shows("#feedback", "✕ a1 makes no four")
	p.play("d8")
	p.shows("#moves", "1 d8 2 d9")

	// After a step back it is White's turn, which the user never takes.
	p.press("#back")
	p.play("a1")
	p.shows("#feedback", "White blocks")
	p.counts("#moves button", 2)
}

func TestTheTourGivesBackTheUsersOptions(t *testing.T) {
	p := visit(t, "moves=&rules=freestyle&on_forbidden=reject")
	p.press("#start-tour")
	p.holds("#rules", "renju")
	p.press("#new-game")
	p.linkIs("moves=&rules=freestyle&on_forbidden=reject")
}
