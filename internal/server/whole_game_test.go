package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record"
	"github.com/renjud/renjud/tests/sample"
)

type object = map[string]any

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func anyPoint(r *rand.Rand) renju.Point {
	reach := 1 + r.IntN(7)
	return renju.PointXY(7+r.IntN(2*reach+1)-reach, 7+r.IntN(2*reach+1)-reach)
}

// playOpening tries random actions until the opening is over, and returns those that were allowed.
func playOpening(r *rand.Rand, state *opening.State) (actions []object) {
	for !state.Done() {
		choice := oneOf(r, state.Turn().Choices...)
		a := opening.Action{Type: choice.Type, Point: anyPoint(r), Swap: r.IntN(2) == 0, Count: 1 + r.IntN(10)}
		for range choice.Count {
			a.Points = append(a.Points, anyPoint(r))
		}
		if state.Apply(a) == nil {
			actions = append(actions, map[opening.ActionType]object{
				opening.Move: {"point": a.Point}, opening.Choose: {"point": a.Point}, opening.Swap: {"swap": a.Swap},
				opening.Declare: {"count": a.Count}, opening.Offer: {"points": a.Points}, opening.Add: {"points": a.Points},
			}[a.Type])
			actions[len(actions)-1]["type"] = a.Type
		}
	}
	return actions
}

// playOn crowds the centre, so that games have fouls and fives. A move that would not be applied is left out.
func playOn(r *rand.Rand, terms renju.Options, moves []renju.Point) []renju.Point {
	game, _ := renju.Replay(terms, moves)
	for n := r.IntN(200); n > 0 && game.Status() == renju.Ongoing; n-- {
		longer := append(moves, renju.PointXY(4+r.IntN(7), 4+r.IntN(7))) //nolint:gocritic // it replaces moves only if it is played
		if next, err := renju.Replay(terms, longer); err == nil {
			game, moves = next, longer
		}
	}
	return moves
}

// tournamentGame returns the fields of a game, as /v1/convert takes them and a report gives them.
func tournamentGame(t *testing.T, r *rand.Rand, procedure opening.Procedure, terms renju.Options) (game object) {
	t.Helper()
	symmetry := oneOf(r, opening.ByShape, opening.ByBoard)
	state := opening.New(procedure, symmetry)
	fields := object{
		"procedure": procedure, "symmetry": symmetry, "actions": playOpening(r, &state), "moves": playOn(r, terms, state.Moves()),
		"rules": terms.Rules, "on_forbidden": terms.OnForbidden, "draw_after": terms.DrawAfter,
		"event": oneOf(r, "Cup", `a];B[aa]\`, "世界选手权"), "round": oneOf(r, "F2", "(;)"), "date": oneOf(r, "2026-12-01", "spring"),
		"players": object{"black": oneOf(r, "Anna", "Иван"), "white": oneOf(r, "O'Hara", "a[b]")},
	}
	maps.Copy(fields, oneOf(r, object{}, object{"recorded_result": "draw", "termination": "agreement"}, object{"recorded_result": "black_wins"},
		object{"recorded_result": oneOf(r, "black_wins", "white_wins"), "termination": oneOf(r, "resignation", "time", "forfeit")}))
	maps.DeleteFunc(fields, func(name string, value any) bool {
		return value == 0 || r.IntN(4) == 0 && slices.Contains([]string{"event", "round", "date", "players", "actions"}, name)
	})
	text, err := json.Marshal(fields)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &game))
	return game
}

func TestAGameReturnsWholeOrWithItsLossesListed(t *testing.T) {
	t.Parallel()
	c, r, verdicts := newClient(t), sample.Seeded(25), map[string]int{}
	for procedure := opening.RIF; procedure <= opening.SwapFirst; procedure++ {
		for _, rules := range []renju.Rules{renju.Renju, renju.RenjuPlain, renju.Standard, renju.Freestyle} {
			for _, policy := range []renju.Policy{renju.Lose, renju.Reject, renju.Ignore} {
				game := tournamentGame(t, r, procedure, renju.Options{Rules: rules, OnForbidden: policy, DrawAfter: oneOf(r, 0, 0, 30)})
				verdicts[fmt.Sprint(roundTrips(t, c, game)["end"])]++
			}
		}
	}
	assert.Subset(t, slices.Collect(maps.Keys(verdicts)), []string{"five", "forbidden_move", "move_limit", "<nil>"})
}

// roundTrips writes a game in every format, reads it back, and returns its verdict.
func roundTrips(t *testing.T, c *client, game object) (verdict object) {
	t.Helper()
	position := object{"moves": game["moves"]}
	verdict = c.post("/v1/position", object{"position": position, "rules": game["rules"], "on_forbidden": game["on_forbidden"], "draw_after": game["draw_after"]}).JSON(t)
	require.Contains(t, verdict, "status")
	defaults := object{"rules": "renju", "on_forbidden": "lose", "symmetry": "shape"}
	for _, target := range record.Targets() {
		request := maps.Clone(game)
		delete(request, "moves")
		request["position"], request["to"] = position, target.Format
		file := c.post("/v1/convert", request)
		require.Equal(t, http.StatusOK, file.Status, "%s", file.Body)
		dropped := strings.FieldsFunc(file.Header.Get("Renjud-Dropped"), func(r rune) bool { return r == ',' })
		back := list(t, c.post("/v1/game", string(file.Body)), "games")[0].(object)
		for name, given := range game {
			returned := assert.ObjectsAreEqual(given, back[name]) || back[name] == nil && assert.ObjectsAreEqual(given, defaults[name])
			require.NotEqual(t, returned, slices.Contains(dropped, name), "%s of %v in %q, which dropped %v", name, game, file.Body, dropped)
		}
		require.Subset(t, slices.Collect(maps.Keys(game)), dropped)
		require.NotContains(t, fmt.Sprint(back["warnings"]), "opening_illegal")
		if !slices.ContainsFunc(dropped, func(name string) bool { return name == "rules" || name == "on_forbidden" || name == "draw_after" }) {
			require.Equal(t, []any{verdict["status"], verdict["end"]}, []any{back["status"], back["end"]}, "%v in %q", game, file.Body)
		}
		require.True(t, target.Format != record.SGF || len(dropped) == 0, dropped)
	}
	return verdict
}

func TestConvertSaysWhatTheFileHadAndLost(t *testing.T) {
	t.Parallel()
	c := newClient(t, "--cors-origins=*")
	const cup = "(;RU[Taraguchi-10]EV[Cup]DT[2026-12-01]RE[W+Time];B[hh]C[swap](;W[hg])(;W[ig]))"
	for _, test := range []struct{ query, file, dropped string }{
		{"sgf", cup, "comments,variations"},
		{"sgf&variations=true", cup, "comments"},
		{"moves", cup, "event,date,termination,procedure,comments,variations"},
		{"pos", "id,black,rules,result,moves\n7,Anna,freestyle,1-0,h8 i9", "id,players,recorded_result,rules"},
		{"sgf", "id,black,rules,result,moves\n7,Anna,freestyle,1-0,h8 i9", ""},
		{"sav&on_forbidden=ignore&draw_after=9", "h8 i9 # good", "on_forbidden,draw_after,comments"},
		{"lib&on_forbidden=lose&rules=renju", "(;RU[Freestyle]RJFOULS[ignore];B[hh])", ""},
	} {
		a := c.post("/v1/convert?to="+test.query, test.file, "Origin", "https://example.org")
		assert.Equal(t, test.dropped, a.Header.Get("Renjud-Dropped"), test)
		assert.Equal(t, test.dropped != "", a.Header["Renjud-Dropped"] != nil)
		assert.Contains(t, a.Header.Get("Access-Control-Expose-Headers"), "Renjud-Dropped")
	}
}

func TestSGFGetsTheBoardsResultUnlessTheRulesAreInDoubt(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const foul = "h8 h9 j10 a1 f8 a3 g9 a5 g10 a7 g8"
	assert.Contains(t, string(c.post("/v1/convert?to=sgf", foul).Body), "RE[W+]")
	assert.Contains(t, string(c.post("/v1/convert?to=sgf", foul+" 1-0").Body), "RE[B+]")
	assert.NotContains(t, string(c.post("/v1/convert?to=sgf", "Gomoku night\n"+foul).Body), "RE[")
}

func TestTheRequestsTermsOutweighTheFiles(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	file := strings.Replace(foulSGF, "RE[B+R]", "RJFOULS[ignore]", 1)
	assert.NotEqual(t, "forbidden_move", list(t, c.post("/v1/game", file), "games")[0].(object)["end"])
	hasFields(t, list(t, c.post("/v1/game?on_forbidden=lose", file), "games")[0], `{"end":"forbidden_move","on_forbidden":"ignore"}`)
}

func TestDetailsThatDoNotFitTheGameAreRefused(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const h8 = `"actions":[{"type":"move","point":"h8"}]`
	for _, test := range []struct{ moves, fields, pointer, words string }{
		{"h8", h8, "/actions", `no "procedure"`},
		{"h8", `"symmetry":"board"`, "/symmetry", `no "procedure"`},
		{"a1", `"procedure":"rif","actions":[{"type":"move","point":"a1"}]`, "/actions/0", "outside_zone"},
		{"a1", `"procedure":"center",` + h8, "/actions", "do not begin with"},
		{"h8 h9", `"procedure":"rif",` + h8, "/actions", "stop inside the opening"},
		{"h8", `"termination":"time"`, "/termination", "does not fit"},
		{"h8", `"termination":"time","recorded_result":"draw"`, "/termination", "does not fit"},
		{"h8", `"termination":"agreement","recorded_result":"black_wins"`, "/termination", "does not fit"},
		{"h8", `"termination":"foul"`, "/termination", "not a termination"},
	} {
		c.post("/v1/convert?to=sgf", fmt.Sprintf(`{"position":{"moves":%q},%s}`, test.moves, test.fields)).isProblem(t, "invalid_value", test.pointer, test.words)
	}
	c.post("/v1/convert?to=sgf", `{"record":"h8","event":"Cup"}`).isProblem(t, "invalid_value", "/event", `only with "position"`)
}

func TestTheOpeningIsAudited(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, test := range []struct{ file, words string }{
		{"Rules: Taraguchi-10\na1 a15 o1 pass", "stone 1 (a1)"},
		{"Rules: Taraguchi-10\nh8 h9 h7 pass", "stone 4 (pass)"},
		{"Rules: Taraguchi-10\nh8 h9 h7 a1", "stone 4 (a1)"},
		{"Rules: Long Pro\nh8 h9 k8", "stone 3 (k8)"},
		{"(;RJOPENING[rif]RJACTIONS[move h8, swap yes];B[hh])", "action 2"},
		{"(;RJOPENING[swap-first]RJACTIONS[move h8];B[aa])", "put it on h8"},
		{"Rules: Taraguchi-10\nh8 h9 h7 g6 a1 o15", ""},
		{"Rules: Soosyrv-8\nh8 h9 h7 a1 o15", ""},
		{"Rules: Taraguchi-10\nh8 h9", ""},
		{"Rules: Swap2\na1 a15 o1 o15 h8", ""},
		{"Rules: RIF\na1 a15", ""},
	} {
		warnings := list(t, c.post("/v1/game", test.file), "games")[0].(object)["warnings"]
		if assert.Equal(t, test.words != "", warnings != nil, "%s: %v", test.file, warnings) && warnings != nil {
			hasFields(t, warnings.([]any)[0], `{"code":"opening_illegal"}`)
			assert.Contains(t, fmt.Sprint(warnings), test.words)
		}
	}
}

func TestAFilesEncodingMayBeNamed(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const file = "(;CA[gbk]PB[\xdf\xed];B[hh])"
	hasFields(t, list(t, c.post("/v1/game?encoding=windows-1251", file), "games")[0], `{"players":{"black":"Ян","white":""},"warnings":"absent"}`)
	assert.Contains(t, string(c.post("/v1/convert?to=sgf&encoding=cp1251", file).Body), "PB[Ян]")
	hasFields(t, list(t, c.post("/v1/game", `{"record":"(;PB[Ян])","encoding":"gbk"}`), "games")[0], `{"players":{"black":"Ян","white":""}}`)
	c.post("/v1/game?encoding=klingon", file).isProblem(t, "invalid_value", "", "not an encoding")
}
