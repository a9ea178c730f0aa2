package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/renjud/renjud/pkg/renju"
)

const (
	fork     = "f8a1g8b1h6a2h7b3" // Black's h8 is a double three
	blackWon = "h8a1i8a2j8a3k8a4l8"
)

func TestMoveVerdicts(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ moves, rest, want string }{
		"the first move": {"", `"move":" H8 "`, `{"move":"h8","color":"black","legal":true,"reason":"absent","applied":true,
			"message":"Black plays h8.","status":"ongoing","end":"absent","to_move":"white","unstoppable":"absent","board":"absent"}`},
		"a foul is rejected": {fork, `"move":"h8","on_forbidden":"REJECT"`,
			`{"legal":false,"reason":"double_three","applied":false,"status":"ongoing","to_move":"black"}`},
		"a foul is ignored": {fork, `"move":"h8","on_forbidden":"ignore"`,
			`{"legal":false,"reason":"double_three","applied":true,"status":"ongoing","to_move":"white"}`},
		"gomoku has no fouls":            {fork, `"move":"h8","rules":"Standard"`, `{"legal":true,"rules":"standard"}`},
		"a foul in the history has lost": {fork + "h8", `"move":"c1"`, `{"reason":"game_over","status":"white_wins","end":"forbidden_move"}`},
		"game over comes first": {blackWon, `"move":"p3"`,
			`{"move":"p3","color":null,"reason":"game_over","applied":false,"to_move":null,"message":"The game is over: Black has won."}`},
		"then out of turn": {"h8", `"move":"p3","color":"BLACK"`,
			`{"color":"black","reason":"out_of_turn","to_move":"white","message":"Black may not move: it is White's turn."}`},
		"off the top":   {"h8", `"move":"h16"`, `{"move":"h16","color":"white","reason":"off_board","applied":false}`},
		"off the right": {"h8", `"move":"15,0"`, `{"move":"15,0","reason":"off_board"}`},
		"off the left":  {"h8", `"move":"-1,3"`, `{"move":"-1,3","reason":"off_board"}`},
		"occupied":      {"f8a1g8b1h8", `"move":"h8"`, `{"reason":"occupied","threes":[],"message":"White may not play h8: the point is taken."}`},
		"a pass":        {"h8", `"move":"PASS"`, `{"move":"pass","legal":true,"to_move":"black","message":"White passes."}`},
		"a second pass": {"h8 pass", `"move":"pass"`, `{"status":"draw","end":"passes","message":"Black passes. The game is drawn: both players have passed."}`},
		"the last ply":  {"h8", `"move":"i9","draw_after":2`, `{"legal":true,"status":"draw","end":"move_limit"}`},
		"nulls":         {"h8", `"move":"i9","draw_after":null,"rules":null,"color":null,"include":null`, `{"legal":true,"rules":"renju"}`},
		"a win on the last ply": {"h8a1i8a2j8a3k8a4", `"move":"l8","draw_after":9`,
			`{"status":"black_wins","end":"five","winning_points":{"black":[],"white":[]},"message":"Black plays l8 and wins with a five (h8-i8-j8-k8-l8)."}`},
		"an open four": {"h8a1i8a2j8b5", `"move":"k8"`,
			`{"winning_points":{"black":["g8","l8"],"white":[]},"unstoppable":"two_points","message":"Black plays k8, making an open four (h8-i8-j8-k8)."}`},
		"an open four, but the other side wins first": {"h8a1i8a2j8a3o1a4", `"move":"k8"`,
			`{"winning_points":{"black":["g8","l8"],"white":["a5"]},"unstoppable":"absent"}`},
		"the only block is forbidden": {"f8i9g8j10h6k11h7a1m13", `"move":"l12"`,
			`{"winning_points":{"black":[],"white":["h8"]},"unstoppable":"forbidden_block"}`},
		"xy in and out": {"f8a1g8b1h6a2h7", `"move":"1, 12","notation":"XY","include":["Forbidden"]`,
			`{"move":"1,12","message":"White plays 1,12.","forbidden":[{"point":"7,7","reason":"double_three"}]}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := newClient(t).post("/v1/move", fmt.Sprintf(`{"position":{"moves":%q},%s}`, test.moves, test.rest))
			require.Equal(t, http.StatusOK, a.Status, "%s", a.Body)
			a.has(t, test.want)
		})
	}
}

func TestEveryFormOfAPositionGivesTheSameAnswer(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	ask := func(position any) string {
		return string(c.post("/v1/move", map[string]any{"position": position, "move": "h8", "include": []string{"board"}}).Body)
	}
	want := ask(map[string]any{"moves": fork})
	require.Contains(t, want, `".....xxx......."`)

	game, err := renju.Replay(renju.Options{}, mustMoves(t, fork))
	require.NoError(t, err)
	flat := game.Board().String()
	var rows, labelled []string
	var numbers [][]int
	for y := range renju.Size {
		row := flat[y*renju.Size:][:renju.Size]
		rows = append(rows, row)
		labelled = append(labelled, fmt.Sprintf("%2d %s", renju.Size-y, strings.NewReplacer(".", "+ ", "x", "● ", "o", "○ ").Replace(row)))
		numbers = append(numbers, nil)
		for _, symbol := range row {
			numbers[y] = append(numbers[y], strings.IndexRune(".xo", symbol))
		}
	}
	for _, position := range []map[string]any{
		{"moves": "1. F8 A1, 2. G8 B1; 3.h6 a2 4) h7 b3", "to_move": "Black"},
		{"moves": []string{"f8", "0,14", " G8", "b1", "7,9", "a2", "h7", "b3"}, "board": nil},
		{"black": "f8 g8 h6 h7", "white": []string{"a1", "b1", "a2", "b3"}},
		{"board": flat}, {"board": rows}, {"board": numbers}, {"board": labelled},
		{"board": strings.Join(labelled, "\r\n") + "\r\n   A B C D E F G H I J K L M N O\r\n"},
	} {
		assert.Equal(t, want, ask(position), "%v", position)
	}
}

func mustMoves(tb testing.TB, text string) []renju.Point {
	tb.Helper()
	moves, err := renju.ParseMoves(text)
	require.NoError(tb, err)
	return moves
}

func TestBodiesAsToolsSendThem(t *testing.T) {
	t.Parallel()
	const body = `{"position":{"moves":"h8"},"move":"i9"}`
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(body + "\r\n")
	require.NoError(t, err)
	spaced, err := json.MarshalIndent(json.RawMessage(body), " ", "\t")
	require.NoError(t, err)
	c := newClient(t)
	for _, variant := range []string{body, "\uFEFF" + body, wide, string(spaced), `{"\u0070osition":{"moves":"\u00688"},"move":"i9"}`} {
		c.post("/v1/move", variant, "Content-Type", "application/x-www-form-urlencoded").has(t, `{"move":"i9","color":"white","legal":true}`)
	}
}

func TestBoardsThatAreAlreadyDecided(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const overline = `{"position":{"black":"a1b1c1d1e1f1","to_move":"white"},"move":"h8",`
	c.post("/v1/move", overline+`"on_forbidden":"lose"}`).has(t, `{"reason":"game_over","status":"white_wins","end":"forbidden_move"}`)
	c.post("/v1/move", overline+`"on_forbidden":"ignore"}`).has(t, `{"legal":true,"status":"ongoing"}`)
	c.post("/v1/move", overline+`"rules":"freestyle"}`).has(t, `{"reason":"game_over","status":"black_wins","end":"overline"}`)
	c.post("/v1/move", overline+`"on_forbidden":"reject"}`).isProblem(t, "impossible_position", "/position", "black overline")
	c.post("/v1/move", `{"position":{"white":"a1b1c1d1e1"},"move":"h8"}`).has(t, `{"reason":"game_over","status":"white_wins","end":"five"}`)
}

func TestAFalseThreeIsExplained(t *testing.T) {
	t.Parallel()
	newClient(t).post("/v1/move", `{"position":{"black":"e8 f8 g7 h7 g6 h6 g5","white":"g4","to_move":"black"},"move":"h8","include":["proof"]}`).has(t, `{
		"legal":true,
		"message":"Black plays h8, making a three (h6-h7-h8). The line e8-f8-h8 is no three: g8 would make a double four.",
		"false_threes":[{"direction":"horizontal","stones":["e8","f8","h8"],"extensions":[],"blocked":[{"point":"g8","reason":"double_four",
			"proof":{"fives":[],"overlines":[],"threes":[],"false_threes":[],"fours":[
				{"direction":"horizontal","stones":["e8","f8","g8","h8"],"open":true,"completions":["d8","i8"]},
				{"direction":"vertical","stones":["g5","g6","g7","g8"],"open":false,"completions":["g9"]}]}}]}]}`)
}

func TestPosition(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.post("/v1/position", `{"position":{"black":"f8 g8 h6 h7"}}`).has(t,
		`{"rules":"renju","status":"ongoing","to_move":null,"forbidden":[{"point":"h8","reason":"double_three"}]}`)
	c.post("/v1/position", `{"position":{"black":"f8 g8 h6 h7","white":"a1b1c1d1e1"},"notation":"xy"}`).has(t,
		`{"status":"white_wins","end":"five","to_move":null,"forbidden":[{"point":"7,7","reason":"double_three"}]}`)
	c.post("/v1/position", `{"position":{"moves":"h8a1i8a2j8b5k8"}}`).has(t, `{"to_move":"white","unstoppable":"two_points"}`)
	c.post("/v1/position", `{"position":{"moves":""},"move":"h8"}`).isProblem(t, "unknown_field", "/move", "the fields here are")
}
