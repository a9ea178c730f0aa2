package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/scripted"
)

var (
	fiveMaker = scripted.Line("plays=d13 e13 f13 g13 h13")
	aimless   = scripted.Line()
)

// matchOf runs a match in which no engine is late by chance.
func matchOf(first, second string, flags ...string) outcome {
	return invoke("", append([]string{"match", "--tolerance=1m", first, second}, flags...)...)
}

func (o outcome) lastLine() string {
	lines := strings.Split(strings.TrimSpace(o.out), "\n")
	return lines[len(lines)-1]
}

func TestMatchAsJSON(t *testing.T) {
	result := matchOf(fiveMaker, scripted.Line("BEGIN=mutter \x1b[2Jboom", "BEGIN=crash"), "--json", "--name1=a", "--name2=b")
	assert.Equal(t, outcome{0,
		`{"game":1,"black":1,"white":2,"moves":["d13","a1","e13","b1","f13","c1","g13","d1","h13"],"status":"black_wins","end":"five"}
{"game":2,"black":2,"white":1,"moves":[],"status":"white_wins","end":"crash"}
{"score":{"wins":2,"draws":0,"losses":0},"elo":null,"elo_margin":null,"repeats":0,"names":["a","b"],"times":[{"mean_ms":T,"longest_ms":T},{"mean_ms":T,"longest_ms":T}]}
`, `renjud: game 2: engine 2 crashed (exit status 3) and gave no answer to BEGIN
`}, outcome{result.status, regexp.MustCompile(`_ms":[\d.]+`).ReplaceAllString(result.out, `_ms":T`), strings.SplitAfter(result.err, "\n")[0]})
	assert.Contains(t, result.err, `stderr: \x1b[2Jboom`)

	assert.Contains(t, matchOf(aimless, aimless, "--json", "--draw-after=2", "--games=3").lastLine(),
		`{"score":{"wins":0,"draws":3,"losses":0},"elo":0,"elo_margin":0,"repeats":1,`)
}

func TestMatchForPeople(t *testing.T) {
	matchOf(fiveMaker, scripted.Line("BEGIN=say 15,0"), "--games=3").says(t, 0,
		"Game 1: engine 1 wins as Black (five, 9 moves). +1 =0 -0\n",
		"Game 2: engine 1 wins as White (illegal move, 0 moves)", "  Engine 2 played 15,0, which is off the board.\n", "    stdout: 15,0\n",
		"Score of engine 1 after 3 games: +3 =0 -0", "1 game only repeated an earlier one")
	matchOf(fiveMaker, aimless, "--sprt=0,200", "--openings=standard").says(t, 0, "after 8 games", "LLR 3.35", "SPRT of Elo 200 against 0: accepted")
}

func TestMatchWithASequentialTest(t *testing.T) {
	for _, c := range []struct {
		outcome
		status int
		result string
	}{
		{matchOf(fiveMaker, aimless, "--json", "--sprt", "-100,100", "--openings=standard"), 0, "accepted"},
		{matchOf(aimless, fiveMaker, "--json", "--sprt", "0,200", "--openings=standard"), 1, "rejected"},
		{matchOf(fiveMaker, aimless, "--json", "--sprt", "0,200", "--games=3"), 1, "undecided"},
	} {
		assert.Equal(t, c.status, c.outcome.status, c.err)
		var last struct {
			SPRT struct {
				LLR, Lower, Upper float64
				Result            string
			}
		}
		require.NoError(t, json.Unmarshal([]byte(c.lastLine()), &last))
		assert.Equal(t, c.result, last.SPRT.Result)
		assert.InDeltaSlice(t, []float64{-2.944, 2.944}, []float64{last.SPRT.Lower, last.SPRT.Upper}, 0.001)
		assert.Equal(t, c.result == "accepted", last.SPRT.LLR >= last.SPRT.Upper)
		assert.Equal(t, c.result == "rejected", last.SPRT.LLR <= last.SPRT.Lower)
	}
}

func TestMatchStopsAtAnEngineThatRefuses(t *testing.T) {
	result := matchOf(aimless, scripted.Line("INFO rule 1=say ERROR only renju"), "--rules=standard", "--json")
	assert.Equal(t, 2, result.status)
	assert.Empty(t, result.out)
	assert.Contains(t, result.err, `renjud: engine 2 refuses the rules (standard, INFO rule 1): it said "ERROR only renju"`)
}

func TestMatchFindsBadInputBeforeAnyEngineStarts(t *testing.T) {
	log, folder := scripted.NewLog(t), t.TempDir()
	engine, openings := scripted.Line(log.Script()), filepath.Join(folder, "openings.txt")
	require.NoError(t, os.WriteFile(openings, []byte("0,0\n0,0, 0,0\n"), 0o600))
	for want, flags := range map[string][]string{
		"--games must be at least 1":      {"--games=0"},
		"--draw-after must be at least 1": {"--draw-after=0"},
		"--concurrency must be from 1":    {"--concurrency=0"},
		"--turn-time must be":             {"--turn-time=-1s"},
		"--match-time must be":            {"--match-time=10us"},
		"--tolerance must be":             {"--tolerance=1000h"},
		"every move would be late":        {"--turn-time=0", "--tolerance=0"},
		`"5" is not two numbers`:          {"--sprt=5"},
		`"5,5" is not two numbers`:        {"--sprt=5,5"},
		`"0,NaN" is not two numbers`:      {"--sprt=0,NaN"},
		`"0,1,2" is not two numbers`:      {"--sprt=0,1,2"},
		`"" is not two numbers`:           {"--sprt"},
		"openings.txt: line 2: opening 2": {"--openings", openings},
		"--openings: no-such-file":        {"--openings=no-such-file"},
		"--out names the same file":       {"--openings", openings, "--out", openings},
		"--log names the same file":       {"--openings", openings, "--log", openings},
		"--out and --log name the same":   {"--log", openings, "--out", openings},
		"and --log name the same file":    {"--log", "games.sgf", "--out", filepath.Join(os.Getenv("PWD"), "games.sgf")},
		"--log: ":                         {"--log", folder},
		"nothing to play":                 {"--openings=standard", "--draw-after=3"},
		`"depth" is not KEY=VALUE`:        {"--info=depth"},
		`"a b=1" is not KEY=VALUE`:        {"--info1=a b=1"},
		`"a=1\nEND" is not KEY=VALUE`:     {"--info2=a=1\nEND"},
		"--out: ":                         {"--out", folder},
	} {
		matchOf(engine, engine, flags...).refuses(t, want)
	}
	matchOf(engine, "").refuses(t, "engine 2 cannot be started: the command is empty")
	matchOf(engine, "./no-such-engine -x", "--out", openings).refuses(t, `engine 2 cannot be started: "./no-such-engine"`)
	assert.Zero(t, log.Launches())
	kept, err := os.ReadFile(openings)
	require.NoError(t, err)
	assert.NotEmpty(t, kept)
}

func TestCheckAgreesWithTheGamesThatAMatchSaves(t *testing.T) {
	type game struct {
		Moves          []string
		Status         string
		Rules          string
		Termination    string
		RecordedResult string `json:"recorded_result"`
		Players        struct{ Black, White string }
	}
	folder := t.TempDir()
	openings, out := filepath.Join(folder, "openings.txt"), filepath.Join(folder, "games.sgf")
	require.NoError(t, os.WriteFile(openings, []byte("7,-7, 5,-7\n"), 0o600))
	for end, c := range map[string]struct {
		first string
		flags []string
		board string // what the board alone says
		how   string
	}{
		"five":           {fiveMaker, []string{"--rules=freestyle"}, "black_wins", ""},
		"forbidden_move": {scripted.Line("plays=f8 g8 h6 h7 h8"), []string{"--rules=renju-plain"}, "white_wins", ""},
		"move_limit":     {aimless, []string{"--rules=standard", "--draw-after=6"}, "draw", ""},
		"time":           {scripted.Line("move 1=sleep 10m"), []string{"--rules=renju", "--turn-time=0", "--tolerance=1ms"}, "ongoing", "time"},
		"crash":          {scripted.Line("move 2=crash"), []string{"--rules=renju"}, "ongoing", "forfeit"},
		"illegal_move":   {scripted.Line("move 2=say 14,0", `name=];B[aa]\`), []string{"--rules=renju"}, "ongoing", "forfeit"},
	} {
		result := matchOf(c.first, aimless, append(c.flags, "--json", "--games=1", "--openings", openings, "--out", out)...)
		result.says(t, 0, `"end":"`+end+`"`, `"moves":["o15","m15"`)
		var played, checked game
		require.NoError(t, json.NewDecoder(strings.NewReader(result.out)).Decode(&played))
		require.NoError(t, json.Unmarshal([]byte(invoke("", "check", "--json", out).out), &checked), end)
		assert.Equal(t, played.Moves, checked.Moves, end)
		assert.Equal(t, played.Status, checked.RecordedResult, end)
		assert.Equal(t, c.board, checked.Status, end)
		assert.Equal(t, c.how, checked.Termination, end)
		assert.Equal(t, c.flags[0], "--rules="+checked.Rules, end)
		assert.Equal(t, c.first, strings.TrimSuffix(checked.Players.Black, " (1)"), end)
		assert.Contains(t, invoke("", "check", out).out, "0 with a conflicting result")
	}
}

func TestMatchWarnsOfOpeningsThatMayHaveBeenMisread(t *testing.T) {
	openings := filepath.Join(t.TempDir(), "openings.txt")
	require.NoError(t, os.WriteFile(openings, []byte("h8 i9 j6 k7 h6 g5 f8 a1 c1 e1\nd3 e5\n"), 0o600))
	result := matchOf(aimless, aimless, "--draw-after=12", "--openings", openings)
	assert.Equal(t, 0, result.status)
	assert.Contains(t, result.err, "openings.txt: line 2: ")
}
