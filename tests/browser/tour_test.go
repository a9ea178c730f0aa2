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

func TestSolvingThePuzzles(t *testing.T) {
	p := visit(t, "lesson=win-by-fours")
	p.play("a1")
	p.shows("#feedback", "That makes no four")
	p.press(key("restart"))
	p.play("j8")
	p.shows("#feedback", "no win by fours is left")
	p.press(key("restart"))
	p.play("i8")
	p.shows("#feedback", "the win is still there")
	p.play("i7 i11")
	p.shows("#feedback", "Solved")

	p.press(key("next"))
	p.play("h8")
	p.shows("#feedback", "Black has not won")
	p.press(key("restart"))
	p.play("d8 h8 h7 h11")
	p.shows("#feedback", "Solved")
}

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
	p.asPhone()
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
	p.shows("#feedback", "That makes no four")
	p.inSight("#feedback")
	p.inSight(key("restart"))
}
