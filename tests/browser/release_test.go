package browser_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
)

// meaning is what a link stands for on the page, without the wording and the look.
const meaning = `JSON.stringify({
	stones: [...document.querySelectorAll("#board .stone")].map(e => [e.dataset.point, e.getAttribute("class"), e.textContent]),
	texts: ["#status b", "#verdict-title", "#opening-turn h3"].map(name => document.querySelector(name)?.textContent),
	moves: [...document.querySelectorAll("#moves button")].map(e => [e.textContent, [...e.classList], e.ariaCurrent]),
	options: [rules.value, policy.value],
	lesson: tour.hidden || contents.value,
	address: location.hash,
})`

func TestLinksMeanWhatTheyDid(t *testing.T) { live.EachRelease(t, testLinksMeanWhatTheyDid) }

func testLinksMeanWhatTheyDid(t *testing.T, binary string) {
	t.Helper()
	ours := visit(t, "")
	released := newTab(t, live.StartBinary(t, binary).URL+"/").open("")

	links := []string{
		"moves=h8passpassi9",
		"MOVES=H8,I9&RULES=Standard&PLY=1&MOVE=A1",
		"white=a1a2a3a4a5a6&rules=standard&moves=h8",
		"black=e8f8g8h8i8j8&to_move=white&on_forbidden=ignore&moves=a1b2",
		"black=e8f8g8h8i8j8&to_move=white&moves=a1",
		"black=e8f8i9j10g9g10h7i6&to_move=black&moves=h8&proof=g8g7",
		"to_move=white&moves=h8h8",
		"procedure=taraguchi-10&actions=h8,keep,i9,swap,j8,keep,k6,keep&ply=0",
		"procedure=yamaguchi&actions=h8,h9,h7,declare:2,swap,h6,offer:g8j9",
		"moves=h8h9h7&procedure=rif&actions=h8,h9,h7&ply=2&move=a1",
		"black=f8g8h9h10d7d6d5&white=d4c8g9i10f6j7g5&to_move=black&moves=a1a2&lesson=win-by-un-fouling",
	}
	for _, game := range []string{fork + "h8o1o2", "black=f8g8h6h7&to_move=white&moves=a1h8o1o2"} {
		for _, part := range []string{"", "&on_forbidden=reject", "&on_forbidden=ignore", "&rules=freestyle", "&ply=1&move=h8"} {
			links = append(links, game+part)
		}
	}
	for _, id := range lessonsOf(t, released.root) {
		links = append(links, "lesson="+id)
	}

	for _, link := range links {
		released.follow(link)
		ours.follow(link)
		assert.JSONEq(t, eval[string](released, meaning), eval[string](ours, meaning), link)
	}
}

func lessonsOf(t *testing.T, root string) (ids []string) {
	t.Helper()
	response, err := http.Get(root + "assets/lessons.json")
	require.NoError(t, err)
	defer response.Body.Close()
	var lessons []struct{ ID string }
	require.NoError(t, json.NewDecoder(response.Body).Decode(&lessons))
	require.NotEmpty(t, lessons)
	for _, lesson := range lessons {
		ids = append(ids, lesson.ID)
	}
	return ids
}
