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

func TestSettingsFollowTheTermsOfEachGame(t *testing.T) {
	first, second := scripted.NewLog(t), scripted.NewLog(t)
	matchOf(scripted.Line(first.Script()), scripted.Line(second.Script()), "--draw-after=2",
		"--info1", "folder=a b,c=d", "--info", "max_memory=9", "--info2=depth=2", "--info", "threads=1").says(t, 0)
	const both = "INFO max_memory 0|INFO rule 4|INFO max_memory 9|INFO threads 1|"
	assert.Equal(t, 2, strings.Count(strings.Join(first.Lines(""), "|"), both+"INFO folder a b,c=d|INFO time_left"))
	assert.Equal(t, 2, strings.Count(strings.Join(second.Lines(""), "|"), both+"INFO depth 2|INFO time_left"))

	assert.Contains(t, matchOf(scripted.Line("INFO depth x=say ERROR depth"), aimless, "--info=depth=x").err, `or a setting: it said "ERROR depth"`)
}

func TestNamesAreInTheReportAndTheFile(t *testing.T) {
	out := filepath.Join(t.TempDir(), "games.sgf")
	matchOf(fiveMaker, aimless, "--name1", "New", "--name2", "Old]\x1b", "--out", out).says(t, 0,
		"Engine 1: New\n", "Game 2: New wins as White", `A move of Old]\x1b took`, "Score of New after 2 games")
	invoke("", "check", "--json", out).says(t, 0, `"players":{"black":"New","white":"Old]\\x1b"}`)
}

func TestTheLogHasEveryLine(t *testing.T) {
	path, told := filepath.Join(t.TempDir(), "log"), scripted.NewLog(t)
	chatty := scripted.Line(told.Script(), "move 1=say MESSAGE \x1b[2J", "END=say DEBUG bye", "END=say DEBUG now")
	matchOf(aimless, chatty, "--draw-after=2", "--log", path).says(t, 0)
	content, err := os.ReadFile(path)
	require.NoError(t, err)

	var sent, received []string
	for line := range strings.Lines(string(content)) {
		parts := regexp.MustCompile(`^20\d\d-\S+\.\d{3}\S+ game ([12]) engine ([12]) (<-|->) (.*)\n`).FindStringSubmatch(line)
		require.NotNil(t, parts, line)
		if parts[2] == "2" && parts[3] == "<-" {
			sent = append(sent, parts[4])
		} else if parts[2] == "2" {
			received = append(received, parts[1]+": "+parts[4])
		}
	}
	assert.Equal(t, told.Lines(""), sent)
	assert.Equal(t, []string{"1: OK", `1: MESSAGE \x1b[2J`, "1: 1,14", "2: OK", "2: 0,14", "2: DEBUG bye", "2: DEBUG now"}, received)
}

func TestStandardOpeningsGiveWayToAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	matchOf(aimless, aimless, "--openings=standard", "--draw-after=4", "--games=3", "--json").says(t, 0, `"moves":["h8","h9","h10","a1"]`, `"moves":["h8","h9","i10","a1"]`)
	require.NoError(t, os.WriteFile("standard", []byte("o15\n"), 0o600))
	matchOf(aimless, aimless, "--openings=standard", "--draw-after=2", "--json").says(t, 0, `"moves":["o15","a1"]`)
}

func TestRepeatsProveNothing(t *testing.T) {
	for _, flags := range [][]string{nil, {"--concurrency=2"}} {
		result := matchOf(fiveMaker, aimless, append(flags, "--json", "--sprt=0,50")...)
		assert.Equal(t, 1, result.status)
		assert.Contains(t, result.lastLine(), `"result":"undecided"`)
		assert.Equal(t, 1, strings.Count(result.err, "repeats an earlier one"), result.err)
		assert.Contains(t, result.err, "only repeats")
	}
	matchOf(fiveMaker, aimless, "--json", "--sprt=0,50").says(t, 1, `"wins":4,`, `"repeats":2,`, `"llr":0.26`)
	assert.Contains(t, matchOf(fiveMaker, aimless, "--games=6").err, "game 3 repeats")
}

func TestASlowMoveIsReported(t *testing.T) {
	slow := scripted.Line("move 2=sleep 30ms")
	matchOf(aimless, slow, "--turn-time=10ms", "--draw-after=6").says(t, 0, "at the longest, which is over --turn-time.\nScore")
	var score struct {
		Times [2]struct {
			Mean    float64 `json:"mean_ms"`
			Longest float64 `json:"longest_ms"`
		}
	}
	require.NoError(t, json.Unmarshal([]byte(matchOf(aimless, slow, "--draw-after=6", "--json").lastLine()), &score))
	assert.GreaterOrEqual(t, score.Times[1].Longest, 30.0, "which it slept")
	assert.InDelta(t, score.Times[1].Longest*7/12, score.Times[1].Mean, score.Times[1].Longest*5/12+0.01, "between a sixth of that and all of it")
}
