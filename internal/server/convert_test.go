package server_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

func TestConvertGivesADownloadThatReadsBack(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for to, want := range map[string]struct{ file, mediaType string }{
		"sgf": {"game.sgf", "application/x-go-sgf"}, "psq": {"game.psq", "text/plain"}, "moves": {"game.txt", "text/plain"},
		"lib": {"game.lib", "application/octet-stream"}, "pos": {"game.pos", "application/octet-stream"}, "sav": {"game.sav", "text/plain"},
	} {
		a := c.post("/v1/convert?to="+to, "h8 i9 j6")
		require.Equal(t, http.StatusOK, a.Status, "%s", a.Body)
		assert.Equal(t, `attachment; filename="`+want.file+`"`, a.Header.Get("Content-Disposition"))
		assert.Contains(t, a.Header.Get("Content-Type"), want.mediaType)
		assert.NotContains(t, a.Header, "Renjud-Warnings")
		back := c.post("/v1/game", string(a.Body))
		back.has(t, `{"format":"`+to+`"}`)
		hasFields(t, list(t, back, "games")[0], `{"moves":["h8","i9","j6"],"warnings":"absent"}`)
	}
}

func TestConvertOneGameOfASite(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	a := c.post("/v1/convert?to=psq", `{"to":"sgf","rules":"standard","recorded_result":"draw","players":{"black":"a];B[aa]\\","white":"(;\n)"},
		"position":{"setup":{"black":"h8","to_move":"white"},"moves":"2. i9 3. pass"}}`)
	hasFields(t, list(t, c.post("/v1/game", string(a.Body)), "games")[0], `{"rules":"standard","recorded_result":"draw","moves":["i9","pass"],
		"players":{"black":"a];B[aa]\\","white":"(; )"},"setup":{"black":["h8"],"white":[],"to_move":"white"}}`)
}

func TestConvertListsItsWarningsWhereAPageCanReadThem(t *testing.T) {
	t.Parallel()
	a := newClient(t, "--cors-origins=*").post("/v1/convert?to=moves", "hh ig jj\nf8 a1 g8\nb1 h6\na2 h7", "Origin", "https://example.org")
	assert.Equal(t, "f8 a1 g8 *\nb1 h6 *\na2 h7\n", string(a.Body))
	assert.Equal(t, "text_skipped,may_continue", a.Header.Get("Renjud-Warnings"))
	assert.Contains(t, a.Header.Get("Content-Disposition"), "games.txt")
	assert.Subset(t, strings.Split(a.Header.Get("Access-Control-Expose-Headers"), ", "), []string{"Renjud-Warnings", "Content-Disposition"})
}

func TestBadConvertRequests(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-items=100")
	for _, test := range []struct{ query, body, code, pointer, words string }{
		{"", "h8", "invalid_value", "", `"to" is missing`},
		{"", `{"record":"h8"}`, "invalid_value", "/to", `"to" is missing`},
		{"?to=rif", "h8", "invalid_value", "", "use moves, psq, sgf, sav, lib or pos"},
		{"?to=psq", "h8 i9\nh8 h9", "invalid_value", "", "game 2: the psq format cannot hold a second game: use moves, sgf or lib"},
		{"?to=pos", `{"position":{"moves":"h8 pass"}}`, "invalid_value", "/to", "a pass"},
		{"?to=lib", `{"position":{"setup":{"black":"h8"}}}`, "invalid_value", "/to", "use sgf"},
		{"?to=sgf", "h8 i9\nh8 z9", "unreadable_record", "", "line 2"},
		{"?to=sgf", `{"record":"h8 i9\nh8 z9"}`, "unreadable_record", "/record", "line 2"},
		{"?to=sgf", strings.Repeat("h8i9\n", 101), "too_large", "", "more than 100 games"},
		{"?to=sgf", `{}`, "invalid_value", "/record", "is missing"},
		{"?to=sgf", `{"record":"h8","position":{"moves":"h8"}}`, "invalid_value", "/position", "twice"},
		{"?to=sgf", `{"record":"h8","players":{}}`, "invalid_value", "/players", "its own names"},
		{"?to=sgf", `{"record":"h8","recorded_result":"draw"}`, "invalid_value", "/recorded_result", "its own names, results"},
		{"?to=sgf", `{"position":{"black":"h8"}}`, "invalid_value", "/position", "no history"},
		{"?to=sgf", `{"position":{"moves":"h8 h8"}}`, "illegal_history", "/position/moves", "already taken"},
		{"?to=sgf", `{"position":{"moves":""},"players":{"black":7}}`, "invalid_value", "/players/black", "a string"},
		{"?to=sgf", `{"position":{"moves":""},"players":["a"]}`, "invalid_value", "/players", "an object"},
		{"?to=sgf", `{"position":{"moves":""},"players":{"blak":"a"}}`, "unknown_field", "/players/blak", `"black"`},
		{"?to=sgf", `{"position":{"moves":""},"recorded_result":"ongoing"}`, "invalid_value", "/recorded_result", "not a result"},
		{"?to=sgf", `{"record":"h8","variations":"yes"}`, "invalid_value", "/variations", "true or false"},
	} {
		a := c.post("/v1/convert"+test.query, test.body)
		a.isProblem(t, test.code, test.pointer, test.words)
		assert.NotContains(t, a.Header, "Content-Disposition")
	}
}

func TestFilesThatStartWithABraceAreNotJSON(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.post("/v1/game", "{[C5][a][b][先手胜][][];B(H,8)}").has(t, `{"format":"c5"}`)
	c.post("/v1/game", `{record: "h8"}`).isProblem(t, "bad_json", "", "not valid JSON")

	var game record.Game
	for i := range int('{') {
		game.Moves = append(game.Moves, record.Move{Point: renju.PointXY(i%renju.Size, i/renju.Size)})
	}
	var file bytes.Buffer
	require.NoError(t, record.NewWriter(&file, record.Pos).Write(game))
	c.post("/v1/game", file.String()).has(t, `{"format":"pos"}`)
}

func TestVariationsStayInProportion(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	tree := func(trunk, leaves int) string {
		return "(;" + strings.Repeat("B[hh];W[];", trunk/2) + strings.Repeat("(;B[aa])", leaves) + ")"
	}
	require.Len(t, list(t, c.post("/v1/game", tree(900, 9000)), "games"), 1)
	require.Len(t, list(t, c.post("/v1/game", map[string]any{"record": tree(40, 500), "variations": true}), "games"), 500)
	library := "\xFFRenLib\xFF\x03\x00" + strings.Repeat("\xFF", 10) + strings.Repeat("\x78\x00", 900) + strings.Repeat("\x01\xC0", 9000)
	for _, route := range []string{"/v1/game?", "/v1/convert?to=sgf&"} {
		for _, file := range []string{tree(900, 9000), library} {
			c.post(route+"variations=true", file).isProblem(t, "too_large", "", "leave out variations")
		}
	}
}
