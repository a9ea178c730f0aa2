package server_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const foulSGF = "(;SZ[15]PB[<b>Kuro</b>]RE[B+R];B[fh];W[ao];B[gh];W[bo];B[hj];W[an];B[hi];W[bm];B[hh];W[aa])"

func TestGameReports(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ query, body, want string }{
		"a foul, and a move after it": {"", foulSGF, `{"players":{"black":"<b>Kuro</b>","white":""},"rules":"renju","status":"white_wins",
			"end":"forbidden_move","decided_at":9,"recorded_result":"black_wins","result_conflicts":true,"opening":"absent",
			"moves":["f8","a1","g8","b1","h6","a2","h7","b3","h8","a15"],
			"fouls":[{"ply":9,"point":"h8","reason":"double_three"},{"ply":10,"point":"a15","reason":"game_over"}]}`},
		"a resignation is no conflict": {"?on_forbidden=ignore&notation=xy", foulSGF,
			`{"status":"ongoing","decided_at":"absent","result_conflicts":false,"fouls":[{"ply":9,"point":"7,7","reason":"double_three"}]}`},
		"a rejected move stops the judging": {"?on_forbidden=reject", foulSGF, `{"status":"ongoing","fouls":[{"ply":9,"point":"h8","reason":"double_three"}]}`},
		"the file's rules":                  {"", "(;RU[1];B[hh])", `{"rules":"standard","players":"absent","recorded_result":"absent"}`},
		"the request's rules":               {"?rules=renju", "(;RU[1];B[hh])", `{"rules":"renju"}`},
		"one colour twice":                  {"", "(;B[hh];B[ii])", `{"fouls":[{"ply":2,"point":"i7","reason":"out_of_turn"}]}`},
		"stones set up": {"", "(;AB[hh][ih][jh][kh]AW[aa]PL[B];B[lh])",
			`{"setup":{"black":["h8","i8","j8","k8"],"white":["a15"],"to_move":"black"},"status":"black_wins","decided_at":1}`},
		"an opening and a limit": {"?draw_after=3&format=MOVES", "h8 h9 h7", `{"opening":{"code":"D8","name":"Shogetsu"},"end":"move_limit","decided_at":3}`},
		"JSON, over the query":   {"?rules=standard&draw_after=1", "\uFEFF " + `{"record":"h8\n","rules":"freestyle"}`, `{"rules":"freestyle","status":"draw"}`},
		"a forbidden block":      {"", "f8i9g8j10h6k11h7a1m13l12", `{"unstoppable":"forbidden_block","fouls":[]}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			games := list(t, newClient(t).post("/v1/game"+test.query, test.body), "games")
			require.Len(t, games, 1)
			hasFields(t, games[0], test.want)
		})
	}
}

func TestABrokenGameLosesNoOther(t *testing.T) {
	t.Parallel()
	a := newClient(t).post("/v1/game", "(;B[hh])\n(;B[zz])\n(;AB[aa][ba][ca][da][ea]AW[ab][bb][cb][db][eb])\n(;B[ii])")
	a.has(t, `{"format":"sgf"}`)
	games := list(t, a, "games")
	require.Len(t, games, 4)
	hasFields(t, games[1].(map[string]any)["error"], `{"code":"unreadable_record","line":2}`)
	hasFields(t, games[2].(map[string]any)["error"], `{"code":"impossible_position","line":3}`)
	hasFields(t, games[3], `{"line":4,"moves":["i7"]}`)
}

func TestANameThatEveryGameRepeatsIsCutShort(t *testing.T) {
	t.Parallel()
	const games = 200
	file := `<database><players><player id="1" name="` + strings.Repeat("連", 20_000) + `"/></players><games>` +
		strings.Repeat(`<game id="`+strings.Repeat("7", 300)+`" black="1" white="1"><move>h8</move></game>`, games) + `</games></database>`
	a := newClient(t).post("/v1/game", file)
	name := strings.Repeat("連", 84) + "…"
	hasFields(t, list(t, a, "games")[games-1], `{"players":{"black":"`+name+`","white":"`+name+`"},"id":"`+strings.Repeat("7", 253)+`…"}`)
	require.Less(t, len(a.Body), games*1200)
}

func TestBadGameRequests(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--max-items=1000")
	require.Len(t, list(t, c.post("/v1/game", strings.Repeat("h8i9j10\n", 1000)), "games"), 1000)
	c.post("/v1/game", strings.Repeat("h8i9j10\n", 1001)).isProblem(t, "too_large", "", "more than 1000 games")
	c.post("/v1/game", "").isProblem(t, "unreadable_record", "", "empty")
	c.post("/v1/game", "(;SZ[19];B[hh])").isProblem(t, "unreadable_record", "", "19")
	c.post("/v1/game", `{"record":""}`).isProblem(t, "unreadable_record", "/record", "empty")
	c.post("/v1/game", `{"moves":"h8"}`).isProblem(t, "unknown_field", "/moves", "record")
	c.post("/v1/game", `{}`).isProblem(t, "invalid_value", "/record", "is missing")
	c.post("/v1/game?rule=renju", "h8").isProblem(t, "unknown_field", "", `did you mean "rules"?`)
	c.post("/v1/game?draw_after=soon", "h8").isProblem(t, "invalid_value", "", `query parameter "draw_after"`)
	c.post("/v1/game?rules=renju&rules=standard", "h8").isProblem(t, "invalid_value", "", "give it once")
	c.post("/v1/game?rules=%zz", "h8").isProblem(t, "invalid_value", "", "percent-encode")
}

func TestDefaultRulesHoldOnlyWhereAGameStatesNone(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for file, want := range map[string][]string{
		"h8 i9\n\nRules: renju\nh8 h9\n\nh8 g8\n":                                      {"standard", "renju", "renju"},
		"(;SZ[15];B[hh])(;SZ[15]RU[Renju];B[hh])":                                      {"standard", "renju"},
		`<database><games><game bresult="1"><move>h8</move></game></games></database>`: {"standard"},
		"Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n":                                       {"standard"},
	} {
		games := list(t, c.post("/v1/game?default_rules=standard", file), "games")
		require.Len(t, games, len(want))
		for i, game := range games {
			hasFields(t, game, `{"rules":"`+want[i]+`"}`)
		}
	}
	hasFields(t, list(t, c.post("/v1/game", `{"record":"h8","default_rules":"standard","rules":"freestyle"}`), "games")[0], `{"rules":"freestyle"}`)
}
