package browser_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// drawn is all that the page derives from its state.
const drawn = `JSON.stringify([
	board.innerHTML, rules.value, policy.value, turn.value, location.hash,
	...["status", "verdict", "position", "solver", "request", "lesson-text", "feedback", "opening-turn", "moves", "jumps"]
		.map(id => document.getElementById(id)).map(e => e.closest("#tour[hidden]") ? "" : e.textContent),
])`

// actAtRandom does one thing at random. It sends events to elements, so that no pointer rests on the board.
const actAtRandom = `((kind, pick, x, y) => {
	const among = selector => (all => all[pick %% all.length])(document.querySelectorAll(selector));
	if (kind < 5) {
		const edge = document.querySelector("#board .edge").getBoundingClientRect();
		const [clientX, clientY] = [edge.x + edge.width * x / 14, edge.y + edge.height * y / 14];
		board.dispatchEvent(new MouseEvent("click", {clientX, clientY, shiftKey: kind === 0}));
	} else if (kind < 7) {
		among("#transport button").click();
	} else if (kind < 9) {
		among("#proof button, #opening-turn button, #tour:not([hidden]) #guesses button, #line button, #pass").click();
	} else {
		const option = among("#rules:enabled option, #policy option, #count option");
		option.selected = true;
		option.parentElement.dispatchEvent(new Event("change"));
	}
	return true;
})(%d, %d, %d, %d)`

func TestTheAddressHoldsTheWholeState(t *testing.T) {
	p := visit(t, "")
	random := rand.New(rand.NewPCG(1, 2))
	for _, link := range []string{
		fork, beforeTheOffers, "procedure=soosyrv-8&actions=h8,h9,h7,swap,h6",
		"lesson=win-by-fours", "lesson=count-threes", "black=f8g8h8i9i10&white=e8&to_move=black&solve=vcf&step=2",
	} {
		p.open(link)
		for range 3 {
			for range 5 {
				eval[bool](p, actAtRandom, random.IntN(10), random.IntN(1000), 5+random.IntN(5), 5+random.IntN(5))
				p.settle()
			}
			before := eval[string](p, drawn)
			p.reload()
			require.Equal(t, before, eval[string](p, drawn), link)
		}
	}
}
