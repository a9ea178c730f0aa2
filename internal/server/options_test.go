package server_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/sample"
)

func TestEveryRouteTakesOneSetOfOptions(t *testing.T) {
	t.Parallel()
	const position = `"position":{"moves":"h8"}`
	bodies := map[string]string{
		"/v1/solve/moves": `{` + position + `,"find":"wins",%s}`, "/v1/review": `{` + position + `,%s}`, "/v1/forbidden": `{"boards":[],%s}`,

		"/v1/move": `{` + position + `,"move":"h9",%s}`, "/v1/batch": `{"requests":[],"defaults":{%s}}`, "/v1/position": `{` + position + `,%s}`,
		"/v1/convert": `{"record":"h8","to":"sgf",%s}`,
		"/v1/game":    `{"record":"h8",%s}`, "/v1/opening": `{"procedure":"pro",%s}`, "/v1/solve": `{` + position + `,%s}`,
	}
	spec, err := loadSpec()
	require.NoError(t, err)
	c := newClient(t)
	for path, item := range spec.Paths.Map() {
		if item.Post == nil {
			continue
		}
		a := c.post(path, fmt.Sprintf(bodies[path], `"rules":"standard","on_forbidden":"reject","draw_after":200,"notation":"xy","language":"ru-RU"`))
		assert.Equal(t, http.StatusOK, a.Status, "%s: %s", path, a.Body)
		for _, name := range []string{"rules", "on_forbidden", "draw_after", "notation", "language"} {
			a := c.post(path, fmt.Sprintf(bodies[path], `"`+name+`":0`))
			a.has(t, `{"code":"invalid_value"}`)
			assert.Regexp(t, "/"+name+"$", a.JSON(t)["pointer"])
		}
	}
	assert.Equal(t, http.StatusOK, c.post("/v1/game?language=ko", "h8").Status)
}

func TestOptionsGovernOnlyTheHistoryOfASolve(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const fourThree = `{"position":{"moves":"e8d8f8a1g8a3h6a5h7c1"},`
	c.post("/v1/solve", fourThree+`"draw_after":11}`).has(t, `{"result":"win"}`)
	c.post("/v1/solve", fourThree+`"draw_after":10}`).has(t, `{"result":"none","color":null}`)
	c.post("/v1/solve", `{"position":{"black":"h8"},"draw_after":9}`).isProblem(t, "invalid_value", "/draw_after", "counts moves")

	// Black has made an overline, and then an open three.
	const overline = `{"position":{"moves":"a1o1b1o3c1o5e1o7f1o9d1o11 h8o13i8o15j8m1"},"on_forbidden":`
	c.post("/v1/solve", overline+`"ignore"}`).has(t, `{"result":"win","color":"black"}`)
	c.post("/v1/solve", overline+`"reject"}`).has(t, `{"code":"illegal_history","ply":11}`)
}

var languages = []string{"ru", "ja", "zh", "ko"}

// inEveryLanguage checks that a language changes the message and nothing else, and returns the messages.
func inEveryLanguage(t *testing.T, c *client, path string, request map[string]any) (messages []string) {
	t.Helper()
	want := c.post(path, request).JSON(t)
	for _, language := range languages {
		request["language"] = language
		got := c.post(path, request).JSON(t)
		require.NotRegexp(t, `[A-Za-z]{2}|[{}]|^$`, got["message"], "%s for %q", language, want["message"])
		messages, got["message"] = append(messages, got["message"].(string)), want["message"]
		require.Equal(t, want, got)
	}
	return messages
}

func TestVerdictsInEveryLanguage(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, v := range sample.Vectors(t, "examples") {
		inEveryLanguage(t, c, "/v1/move", withProof(t, v))
	}
	for game, words := range map[[2]string][]string{
		{fork, "h8"}:                       {"h8 — запрещённый ход для чёрных: вилка 3×3 (f8-g8-h8 и h6-h7-h8).", "三々の禁手", "三三禁手", "3-3 금수"},
		{"e8d8f8a1g8a3h5h4h6a5h7c1", "h8"}: {"вилка 4×4", "四々", "四四", "4-4"},
		{"a1o1b1o3c1o5e1o7f1o9", "d1"}:     {"длинный ряд", "長連", "长连", "장목"},
		{"h8a1i8a2j8a3k8a4", "l8"}:         {"пятёрка", "五連", "五连", "오목"},
		{"h8a1i8a2j8b5", "k8"}:             {"открытая четвёрка", "達四", "活四", "열린 4"},
		{blackWon, "a5"}:                   {"Чёрные победили", "黒の勝ち", "黑方获胜", "흑의 승리"},
		{"pass", "pass"}:                   {"Ничья", "引き分け", "判和", "무승부"},
		{"h8", "h8"}:                       {"Белые не могут", "白は打てません", "白方不能", "백이 둘 수 없습니다"},
	} {
		for i, message := range inEveryLanguage(t, c, "/v1/move", map[string]any{"position": map[string]any{"moves": game[0]}, "move": game[1]}) {
			assert.Contains(t, message, words[i])
		}
	}
	results := list(t, c.post("/v1/batch", `{"defaults":{"position":{"moves":""},"move":"h8","language":"zh","notation":"xy"},
		"requests":[{},{"language":"en"}]}`), "results")
	hasFields(t, results[0], `{"message":"黑方下在7,7。"}`)
	hasFields(t, results[1], `{"message":"Black plays 7,7."}`)
}

func TestRefusalsInEveryLanguage(t *testing.T) {
	t.Parallel()
	type action = map[string]any
	move := func(point string) action { return action{"type": "move", "point": point} }
	offer := func(points string) action { return action{"type": "offer", "points": points} }
	three := []action{move("h8"), move("h9"), move("h7")}
	four := slices.Concat(three, []action{{"type": "swap", "swap": false}, move("h6")})
	c, seen := newClient(t), map[string]bool{}
	tests := []struct {
		procedure string
		before    []action
		refused   action
		russian   string
	}{
		{"center", three[:1], move("h9"), "Дебют разыгран"},
		{"rif", nil, action{"type": "move", "point": "h8", "player": "second"}, "первый игрок должен сделать 1-й ход"},
		{"swap2", three, move("a1"), "второй игрок должен решить, менять ли цвет или добавить камни (всего 2)"},
		{"rif", nil, move("pass"), "пасовать"},
		{"rif", nil, move("p1"), "за пределами доски"},
		{"rif", three[:1], move("h8"), "занят"},
		{"center", nil, move("a1"), "1-й ход делается в центр доски"},
		{"rif", three[:2], move("a1"), "3-й ход делается в центральном квадрате 5×5"},
		{"pro", three[:2], move("j10"), "3-й ход делается за пределами центрального квадрата 5×5"},
		{"soosyrv-4", four, action{"type": "declare", "count": 5}, "от 1 до 4, а не 5"},
		{"rif", four, offer("a1"), "ровно 2, а не 1"},
		{"swap2", three, action{"type": "add", "points": "a1a2a3"}, "добавить ровно 2, а не 3"},
		{"rif", four, offer("g8 i8"), "симметричные"},
		{"rif", slices.Concat(four, []action{offer("a1 a3")}), action{"type": "choose", "point": "a2"}, "предложенных"},
	}
	for _, test := range tests {
		messages := inEveryLanguage(t, c, "/v1/opening", map[string]any{"procedure": test.procedure, "actions": append(slices.Clone(test.before), test.refused)})
		assert.Contains(t, messages[0], test.russian)
		for _, message := range messages {
			seen[message] = true
		}
	}
	assert.Len(t, slices.Collect(maps.Keys(seen)), len(tests)*len(languages), "each cause has a sentence of its own")
}
