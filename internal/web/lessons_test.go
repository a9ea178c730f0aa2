package web_test

import (
	"cmp"
	"encoding/json"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/web"
	"github.com/renjud/renjud/internal/wire"
)

// api checks nothing, since these requests are whole.
var api = wire.API{Check: func(any) []wire.Finding { return nil }}

type lesson struct{ ID, Link, Task string }

func readLessons(t *testing.T) (lessons []lesson) {
	t.Helper()
	body, err := web.Find("tour/lessons.json").Plain()
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(body, &lessons))
	return lessons
}

// position returns the lesson's stones, and the move that it opens on.
func (l lesson) position(t *testing.T) (position map[string]string, move string) {
	t.Helper()
	parts, err := url.ParseQuery(l.Link)
	require.NoError(t, err)
	return map[string]string{"black": parts.Get("black"), "white": parts.Get("white"), "to_move": parts.Get("to_move")}, parts.Get("move")
}

func encode(t *testing.T, request any) []byte {
	t.Helper()
	body, err := json.Marshal(request)
	require.NoError(t, err)
	return body
}

// A claim is something that a lesson's text says of a move.
type claim struct {
	move         string // by default the one that the lesson opens on
	black, white string // stones added first
	answer       string // part of the API's answer
}

var claims = map[string][]claim{
	"five":     {{answer: "Black plays h8 and wins with a five"}},
	"overline": {{answer: "White plays h8 and wins with an overline"}},
	"four":     {{answer: `"open":false,"completions":["g8"]`}},
	"open-four": {
		{answer: "making an open four (f8-g8-h8-i8)."},
		{answer: `"unstoppable":"two_points"`},
	},
	"three":        {{answer: `"extensions":["f6","j10"]`}},
	"ban-overline": {{answer: `"reason":"overline"`}},
	"ban-double-four": {
		{answer: "may not play h8: it makes two fours"},
		{move: "h3", answer: "may not play h3: it makes two fours (e3-g3-h3-i3 and g3-h3-i3-k3)"},
	},
	"ban-double-three": {{answer: "may not play h8: it makes two threes"}},
	"five-first": {
		{answer: "Black plays h8 and wins with a five"},
		{answer: `"stones":["f8","g8","h8"],"extensions":["e8","i8"]`},
		{answer: `"stones":["h8","h9","h10"],"extensions":["h7","h11"]`},
	},
	"no-room":     {{answer: `"Black plays h8, making a three (h8-h9-h10)."`}},
	"false-three": {{answer: "making a three (h6-h7-h8). The line e8-f8-h8 is no three: g8 would make a double four."}},
	"recursion": {
		{answer: "making a three (h8-i9-j10). The line e8-f8-h8 is no three: g8 would make a double three."},
		{answer: `{"point":"g7","reason":"double_four","proof":`},
	},
	"un-fouling": {
		{answer: `"reason":"double_three"`},
		{move: "e8", answer: `"legal":true`},
		{black: "e8", white: "d8", answer: "Black plays h8, making a four (e8-f8-g8-h8) and a three (h8-h9-h10)."},
		{black: "e8h8", white: "d8i8", move: "h7", answer: `"unstoppable":"two_points"`},
	},
	"count-fours":  {{move: "f4", answer: `"reason":"overline"`}},
	"count-threes": {{move: "k4", answer: `"reason":"double_four"`}},
	"win-by-fours": {{move: "i8", answer: "making a four (f8-g8-h8-i8) and a three"}},
	"win-by-un-fouling": {
		{move: "h8", answer: `"reason":"double_three"`},
		{black: "d8", white: "d9", move: "h8", answer: "making a four (d8-f8-g8-h8) and a three"},
	},
}

func TestLessonsTellTheTruth(t *testing.T) {
	lessons := readLessons(t)
	assert.Len(t, lessons, len(claims))
	for _, lesson := range lessons {
		require.NotEmpty(t, claims[lesson.ID], lesson.ID)
		for _, c := range claims[lesson.ID] {
			position, move := lesson.position(t)
			position["black"] += c.black
			position["white"] += c.white
			request := map[string]any{"position": position, "move": cmp.Or(c.move, move), "include": []string{"proof"}}
			answer, err := api.Move(nil, encode(t, request))
			require.NoError(t, err, lesson.ID)
			assert.Contains(t, string(answer), c.answer, lesson.ID)
		}
	}
}

func TestCountingExercises(t *testing.T) {
	counts := make(map[string]int)
	for _, lesson := range readLessons(t) {
		if lesson.Task != "fours" && lesson.Task != "threes" {
			continue
		}
		position, _ := lesson.position(t)
		body, err := api.Position(nil, encode(t, map[string]any{"position": position}))
		require.NoError(t, err)
		var answer struct{ Shapes map[string]map[string][]any }
		require.NoError(t, json.Unmarshal(body, &answer))
		counts[lesson.Task] = len(answer.Shapes["black"][lesson.Task])
	}
	assert.Equal(t, map[string]int{"fours": 3, "threes": 2}, counts)
}
