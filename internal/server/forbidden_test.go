package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

// forkBoard has a double three on h8.
var (
	forkBoard = strings.Repeat(".", 110) + "xx" + strings.Repeat(".", 15) + "x" + strings.Repeat(".", 14) + "x" + strings.Repeat(".", 82)
	forkMarks = strings.Repeat(".", 112) + "3" + strings.Repeat(".", 112)
)

func manyBoards(n int, board string) string {
	return `{"boards":["` + strings.Repeat(board+`","`, n-1) + board + `"]}`
}

func TestForbiddenIsTheLineProtocol(t *testing.T) {
	t.Parallel()
	c, r := newClient(t), sample.Seeded(29)
	for _, rules := range renju.AllRules() {
		var boards, want []any
		for range 700 {
			board := sample.Dense(r, renju.Black).WithRules(rules)
			boards, want = append(boards, board.String()), append(want, diagram.Marks(board))
		}
		assert.Equal(t, want, list(t, c.post("/v1/forbidden", object{"boards": boards, "rules": rules}), "marks"))
	}
	c.awaitMetric(`renjud_boards_total{rules="renju-plain"} 700`)
}

func TestForbiddenTakesAnyFormOfTheSameJSON(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, body := range []string{
		`{"boards":["B","B"]}`, "{ \"rules\": \"renju\",\n \"boards\" : [\r\n\t\"B\" , \"B\"\n]\n}", "\uFEFF" + `{"boards":["B","B"],"language":"ja"}`,
		`{"\u0062oards":["B","B"]}`, `{"boards":["B","\u002e` + forkBoard[1:] + `"]}`, `{"boards":["B","` + strings.ToUpper(forkBoard) + `"]}`,
	} {
		c.post("/v1/forbidden", strings.ReplaceAll(body, `"B"`, `"`+forkBoard+`"`)).has(t, fmt.Sprintf(`{"marks":[%q,%[1]q]}`, forkMarks))
	}
	c.post("/v1/forbidden", `{"boards":[]}`).has(t, `{"marks":[]}`)
}

func TestOneBadBoardFailsTheRequest(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-items=3")
	for body, want := range map[string][3]string{
		`{}`:                   {"invalid_value", "/boards", "is missing"},
		`{"boards":null}`:      {"invalid_value", "/boards", "is missing"},
		`{"boards":"B"}`:       {"invalid_value", "/boards", "an array of boards"},
		`{"boards":["B","x"]}`: {"bad_board", "/boards/1", "225"},
		`{"boards":["B","` + forkBoard[1:] + `?"]}`:          {"bad_board", "/boards/1", "?"},
		`{"boards":["B",null]}`:                              {"bad_board", "/boards/1", "found null"},
		`{"boards":["B","B","B","B"]}`:                       {"too_large", "/boards", "more than 3 boards"},
		`{"boards":["` + strings.Repeat(" ", 70_000) + `"]}`: {"too_large", "/boards/0", "one board may have"},
		`{"boards":["B",]}`:                                  {"bad_json", "", "at byte 239"},
		`{"boards":["B""B"]}`:                                {"bad_json", "", "not valid JSON"},
		`{"boards":["B"],}`:                                  {"bad_json", "", "at byte 240"},
		`{"boards":["B"],"boards":["B"]}`:                    {"bad_json", "/boards", "duplicate"},
		`{"rules":{"boards":["B"]},"boards":[]}`:             {"invalid_value", "/rules", "rule set"},
		`{"boards":["B"],"board":1}`:                         {"unknown_field", "/board", `"boards"`},
	} {
		c.post("/v1/forbidden", strings.ReplaceAll(body, `"B"`, `"`+forkBoard+`"`)).isProblem(t, want[0], want[1], want[2])
	}
}
