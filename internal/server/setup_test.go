package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const forkSetup = `"setup":{"black":"f8 g8 h6 h7","to_move":"white"}` // after White's move, Black's h8 is a double three

func TestMovesGoOnFromASetup(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	oneStone := `"setup":{"board":"x` + strings.Repeat(".", 224) + `"}`
	for _, test := range []struct{ position, rest, want string }{
		{forkSetup + `,"moves":"a1"`, `"move":"h8"`, `{"color":"black","reason":"double_three"}`},
		{forkSetup + `,"moves":["a1"],"to_move":"black"`, `"move":"o1","draw_after":2`, `{"legal":true,"end":"move_limit"}`},
		{forkSetup + `,"moves":"a1 h8"`, `"move":"o1"`, `{"reason":"game_over","end":"forbidden_move"}`},
		{forkSetup + `,"moves":"pass"`, `"move":"pass"`, `{"end":"passes"}`},
		{forkSetup + `,"moves":[]`, `"move":"h8"`, `{"color":"white","legal":true}`},
		{forkSetup, `"move":"h8","draw_after":1`, `{"color":"white","end":"move_limit"}`},
		{oneStone + `,"moves":"h8"`, `"move":"a15"`, `{"color":"black","reason":"occupied"}`},
		{`"setup":{"black":[],"white":[],"to_move":"white"},"moves":"h8"`, `"move":"h9"`, `{"color":"black"}`},
		{`"setup":{"white":"a1b1c1d1e1"}`, `"move":"h8"`, `{"reason":"game_over","status":"white_wins"}`},
	} {
		c.post("/v1/move", fmt.Sprintf(`{"position":{%s},%s}`, test.position, test.rest)).has(t, test.want)
	}
	c.post("/v1/position", `{"position":{"setup":{"black":"f8 g8 h6 h7"}}}`).has(t, `{"to_move":null}`)
	c.post("/v1/solve", `{"position":{"setup":{"black":"e8 f8 g8 h6 h7","to_move":"white"},"moves":"d8"}}`).has(t, `{"result":"win","color":"black"}`)
	assert.Contains(t, string(c.get("/v1/diagram.svg?black=f8g8h6h7&to_move=white&moves=a1h8").Body), "Black may not play h8")
}

func TestBadSetups(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	ask := func(position string) *answer { return c.post("/v1/move", `{"position":{`+position+`},"move":"o1"}`) }
	for _, test := range []struct{ position, code, pointer, words string }{
		{`"setup":{}`, "invalid_value", "/position/setup", `give "board"`},
		{`"setup":"h8"`, "invalid_value", "/position/setup", `{"black":`},
		{`"setup":{"black":"h8","board":"` + strings.Repeat(".", 225) + `"}`, "invalid_value", "/position/setup", "one form"},
		{`"setup":{"moves":"h8"}`, "unknown_field", "/position/setup/moves", "board, black, white, to_move"},
		{`"setup":{"black":"p1"}`, "bad_point", "/position/setup/black", "off the board"},
		{`"setup":{"black":"h8","white":"h8"}`, "impossible_position", "/position/setup/white", "twice"},
		{`"setup":{"black":"a1b1c1d1e1","white":"a2b2c2d2e2"}`, "impossible_position", "/position/setup", "both players"},
		{`"setup":{"black":"h8 h9"}`, "to_move_required", "/position/setup/to_move", "to the setup"},
		{`"setup":{"black":"h8 h9"},"moves":"a1"`, "to_move_required", "/position/setup/to_move", "to the setup"},
		{forkSetup + `,"black":"a1"`, "invalid_value", "/position", "more than one form"},
		{`"black":"h8","moves":"a1"`, "invalid_value", "/position", `belong in "setup"`},
		{forkSetup + `,"moves":"a1","to_move":"white"`, "invalid_value", "/position/to_move", "Black's turn"},
		{forkSetup + `,"moves":"a1 f8"`, "illegal_history", "/position/moves", "move 2 (f8)"},
	} {
		ask(test.position).isProblem(t, test.code, test.pointer, test.words)
	}
	ask(forkSetup+`,"moves":"a1 f8"`).has(t, `{"ply":2,"reason":"occupied"}`)
}

func TestTheSetupOfAReportIsAPosition(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, file := range []string{"(;AB[hh][ih][jh]AW[aa]PL[B];B[kh];W[gh];B[lh])", "(;W[hh];B[ii])", "(;AB[aa][bb])"} {
		report := list(t, c.post("/v1/game?notation=xy", file), "games")[0].(map[string]any)
		a := c.post("/v1/position", map[string]any{"position": map[string]any{"setup": report["setup"], "moves": report["moves"]}, "notation": "xy"})
		assert.Equal(t, http.StatusOK, a.Status, "%s", a.Body)
		assert.Equal(t, report["status"], a.JSON(t)["status"])
		assert.Equal(t, report["winning_points"], a.JSON(t)["winning_points"])
	}
}
