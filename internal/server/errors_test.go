package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBadMoveRequests(t *testing.T) {
	t.Parallel()
	position := func(fields string) string { return `{"position":{` + fields + `},"move":"h8"}` }
	option := func(field string) string { return `{"position":{"moves":""},"move":"h8",` + field + `}` }
	rows := func(row string, n int) string { return `"board":[` + strings.Repeat(row+",", n-1) + row + `]` }
	var wide strings.Builder
	for i := range 100 {
		fmt.Fprintf(&wide, `"f%d":0,`, i)
	}
	long := strings.Repeat("9", 20_000)

	c := newClient(t)
	for _, test := range []struct{ body, code, pointer, words string }{
		{"", "bad_json", "", "empty"},
		{"moves=h8&move=i9", "bad_json", "", "form-encoded"},
		{`'{position:{moves:h8}}'`, "bad_json", "", "single quote"},
		{"\x1f\x8b\x08", "bad_json", "", "gzip"},
		{`{move:h8}`, "bad_json", "", "double quotes"},
		{`{"move":"h8"`, "bad_json", "", "stops short"},
		{`{"move":"h8\`, "bad_json", "", "stops short"},
		{`{"move":"h8",}`, "bad_json", "", "at byte 13"},
		{`{"move":"h8"} {}`, "bad_json", "", "one value only"},
		{"{\"move\":\"\xff\"}", "bad_json", "", "UTF-8"},
		{option(`"move":"h9"`), "bad_json", "/move", `duplicate key "move"`},
		{strings.Repeat("[", 60_000), "bad_json", "", "nested more than 32"},
		{option(wide.String() + `"g":0`), "bad_json", "", "more than 64 fields"},
		{strings.Repeat(" ", 70_000), "too_large", "", "64 KiB"},

		{option(`"rule":"renju"`), "unknown_field", "/rule", `did you mean "rules"?`},
		{option(`"onForbidden":"lose"`), "unknown_field", "/onForbidden", `did you mean "on_forbidden"?`},
		{option(`"colour":null`), "unknown_field", "/colour", `did you mean "color"?`},
		{option(`"a/b~":1`), "unknown_field", "/a~1b~0", "the fields here are position, move"},
		{option(`"` + long + `":1`), "unknown_field", "/" + long[:80] + "…", "unknown field"},
		{`{"moves":"h8","move":"i9"}`, "unknown_field", "/moves", `inside "position"`},
		{position(`"move":"h8"`), "unknown_field", "/position/move", `did you mean "moves"?`},

		{`[]`, "invalid_value", "", "an object"},
		{`null`, "invalid_value", "", "an object"},
		{`7`, "invalid_value", "", "an object"},
		{`{"move":"h8"}`, "invalid_value", "/position", "is missing"},
		{`{"position":"h8","move":"i9"}`, "invalid_value", "/position", `{"moves":"h8 i9"}`},
		{`{"position":{"moves":""}}`, "invalid_value", "/move", "is missing"},
		{`{"position":{"moves":""},"move":[7,7]}`, "invalid_value", "/move", `"7,7"`},
		{position(``), "invalid_value", "/position", `the empty board is {"moves":[]}`},
		{position(`"to_move":"black"`), "invalid_value", "/position", "is empty"},
		{position(`"moves":"h9","black":"h9"`), "invalid_value", "/position", "more than one form"},
		{position(`"moves":7`), "invalid_value", "/position/moves", "a string or an array"},
		{position(`"moves":"h9","to_move":"black"`), "invalid_value", "/position/to_move", "White's turn"},
		{option(`"rules":"gomoku"`), "invalid_value", "/rules", "use renju, renju-plain, standard or freestyle"},
		{option(`"rules":4`), "invalid_value", "/rules", "not a rule set"},
		{option(`"color":"none"`), "invalid_value", "/color", "use black or white"},
		{option(`"notation":"go"`), "invalid_value", "/notation", "xy"},
		{option(`"include":"board"`), "invalid_value", "/include", "an array"},
		{option(`"include":["board","all"]`), "invalid_value", "/include/1", "use forbidden, board, proof or key"},
		{option(`"draw_after":0`), "invalid_value", "/draw_after", "at least 1"},
		{option(`"draw_after":1.5`), "invalid_value", "/draw_after", "whole number"},
		{option(`"draw_after":"200"`), "invalid_value", "/draw_after", "whole number"},
		{`{"position":{"black":"h9"},"move":"h8","draw_after":9}`, "invalid_value", "/draw_after", `as "moves"`},

		{`{"position":{"moves":""},"move":"centre"}`, "bad_point", "/move", `like "h8"`},
		{`{"position":{"moves":""},"move":"h` + long + `"}`, "bad_point", "/move", "off the board"},
		{position(`"moves":"h9 p15"`), "bad_point", "/position/moves", "skips the letter i"},
		{position(`"moves":["h9","h0"]`), "bad_point", "/position/moves/1", "rows from 1 to 15"},
		{position(`"moves":"7,7 8,6"`), "bad_point", "/position/moves", "must be an array"},
		{position(`"moves":"h9 resign"`), "bad_point", "/position/moves", `move 2: "resign"`},
		{position(`"black":"h9 pass"`), "bad_point", "/position/black", "not a stone"},

		{position(rows(`"..............."`, 14)), "bad_board", "/position/board", "14 rows"},
		{position(rows(`".............."`, 15)), "bad_board", "/position/board", "has 14 points"},
		{position(rows(`"......B........"`, 15)), "bad_board", "/position/board", "'B'"},
		{position(rows(`[0,0]`, 15)), "bad_board", "/position/board/0", "2 numbers"},
		{position(rows(`[0,-1]`, 15)), "bad_board", "/position/board/0/1", "2 for White"},
		{position(rows(`[0,null]`, 15)), "bad_board", "/position/board/0/1", "2 for White"},
		{position(rows(`0`, 225)), "bad_board", "/position/board/0", "must be a row"},

		{position(`"black":"h9 h10"`), "to_move_required", "/position/to_move", "2 black and 0 white"},
		{position(`"black":"h9","white":"h9"`), "impossible_position", "/position/white", "h9 is listed twice"},
		{position(`"black":"a1b1c1d1e1","white":"a2b2c2d2e2"`), "impossible_position", "/position", "both players"},
	} {
		c.post("/v1/move", test.body).isProblem(t, test.code, test.pointer, test.words)
	}
}

func TestTheFirstFaultWrittenIsReported(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for body, pointer := range map[string]string{
		`{"draw_after":0,"rules":"go"}`:            "/draw_after",
		`{"rules":"go","draw_after":0}`:            "/rules",
		`{"position":{},"move":7}`:                 "/position",
		`{"position":{"moves":"h8h8"}}`:            "/position/moves",
		`{"position":{"white":"h8","black":"h8"}}`: "/position/black",
	} {
		c.post("/v1/move", body).has(t, fmt.Sprintf(`{"pointer":%q}`, pointer))
	}
}

func TestOptionsInTheQueryAreNotIgnored(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, path := range []string{"/v1/move", "/v1/batch", "/v1/position", "/v1/solve", "/v1/opening"} {
		c.post(path+"?rules=freestyle", "{}").isProblem(t, "unknown_field", "", `put "rules" in the JSON body`)
	}
	assert.Equal(t, http.StatusOK, c.post("/v1/move?key=secret", firstMove).Status)
}

func TestIllegalHistories(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for moves, want := range map[string]string{
		"h8i9h8":        `{"ply":3,"reason":"occupied"}`,
		blackWon + "a5": `{"ply":10,"reason":"game_over"}`,
		fork + "h8":     `{"ply":9,"reason":"double_three"}`,
		"pass pass h8":  `{"ply":3,"reason":"game_over"}`,
	} {
		a := c.post("/v1/move", fmt.Sprintf(`{"position":{"moves":%q},"move":"o1","on_forbidden":"reject"}`, moves))
		a.isProblem(t, "illegal_history", "/position/moves", "keep only the moves that were applied")
		a.has(t, want)
	}
}

func TestWrongPathsAndMethods(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.post("/move", "{}").isProblem(t, "not_found", "", "POST /v1/move")
	c.get("/debug/pprof/").isProblem(t, "not_found", "", "/docs")
	c.get("/"+strings.Repeat("x", 5000)).isProblem(t, "not_found", "", "no route")
	c.do("BREW", "/pot", nil).isProblem(t, "not_found", "", "no route")

	a := c.get("/v1/move")
	a.isProblem(t, "method_not_allowed", "", "use POST")
	assert.Equal(t, "POST", a.Header.Get("Allow"))
	assert.Equal(t, "GET, HEAD", c.post("/healthz", "").Header.Get("Allow"))
	assert.Equal(t, http.StatusOK, c.do(http.MethodHead, "/readyz", nil).Status)
}

func TestAPanicIsLoggedAndAnswered(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.server.AddPanickingRoute("/before", "")
	c.server.AddPanickingRoute("/during", "half an answer")

	response, err := c.http.Client().Get(c.http.URL + "/before")
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusInternalServerError, response.StatusCode)
	assert.Equal(t, "application/problem+json", response.Header.Get("Content-Type"))
	assert.Contains(t, c.log.String(), "a secret cause")

	_, err = c.http.Client().Get(c.http.URL + "/during") //nolint:bodyclose // there is no response
	require.Error(t, err, "half an answer must not pass for a whole one")
	assert.Contains(t, string(c.get("/metrics").Body), "renjud_http_requests_in_flight 1\n")
}
