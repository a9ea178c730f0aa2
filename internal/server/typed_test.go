package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

// eachExpected calls check with each line of a folder's expected.jsonl, and the text of the file that it names.
func eachExpected(t *testing.T, folder string, check func(t *testing.T, want map[string]any, file string)) {
	t.Helper()
	list, err := os.ReadFile(filepath.Join(folder, "expected.jsonl"))
	require.NoError(t, err)
	require.NotEmpty(t, list)
	for line := range strings.Lines(string(list)) {
		var want map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		t.Run(fmt.Sprint(want["file"]), func(t *testing.T) {
			file, err := os.ReadFile(filepath.Join(folder, fmt.Sprint(want["file"])))
			require.NoError(t, err)
			check(t, want, string(file))
		})
	}
}

func movesOf(game any) string {
	return strings.Trim(fmt.Sprint(game.(map[string]any)["moves"]), "[]")
}

func isFlagged(game any) bool {
	return game.(map[string]any)["error"] != nil || game.(map[string]any)["warnings"] != nil
}

// The expected readings are model-labelled. With or_flagged, an error or a warning is right too.
func TestTypedFiles(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, want map[string]any, file string) {
		t.Helper()
		a := newClient(t).post("/v1/game", file)
		if want["or_flagged"] == true && (a.Status == http.StatusUnprocessableEntity || slices.ContainsFunc(list(t, a, "games"), isFlagged)) {
			return
		}
		games, first := list(t, a, "games"), map[string]any{}
		if want["first"] != nil {
			first = want["first"].(map[string]any)
		}
		var moves []any
		for _, game := range games {
			moves = append(moves, movesOf(game))
			warnings, _ := game.(map[string]any)["warnings"].([]any)
			for _, warning := range warnings {
				delete(warning.(map[string]any), "message")
			}
			assert.Equal(t, first["warnings"] != nil, isFlagged(game), game)
		}
		assert.Equal(t, want["games"], moves)
		assert.Subset(t, games[0], first)
	}
	eachExpected(t, need.Repo(t, "tests/testdata/typed"), check)
	eachExpected(t, need.Repo(t, "tests/testdata/reported"), check)
}

func TestReportedFilesThatHaveNoRow(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	read := func(name string) string {
		text, err := os.ReadFile(need.Repo(t, "tests/testdata/reported/"+name))
		require.NoError(t, err)
		return string(text)
	}
	hasFields(t, list(t, c.post("/v1/game", read("result-below-names.psq")), "games")[0], `{"players":{"black":"oak","white":"elm"}}`)
	assert.Equal(t, http.StatusOK, c.post("/v1/position", object{"position": object{"board": read("box-drawn.board")}}).Status)
}

func TestRealFilesOfOtherFormats(t *testing.T) {
	t.Parallel()
	eachExpected(t, need.Shared(t, "games/formats"), func(t *testing.T, want map[string]any, file string) {
		t.Helper()
		c := newClient(t)
		games := list(t, c.post("/v1/game", file), "games")
		assert.False(t, slices.ContainsFunc(games, isFlagged))
		for name, value := range want {
			switch name {
			case "file":
			case "moves":
				assert.Equal(t, value, movesOf(games[0]))
			case "games":
				assert.Len(t, games, int(value.(float64)))
			case "lines":
				assert.Len(t, list(t, c.post("/v1/game?variations=true", file), "games"), int(value.(float64)))
			default:
				assert.Equal(t, value, games[0].(map[string]any)[name], name)
			}
		}
	})
}

func TestWarningsThatNeedAVerdict(t *testing.T) {
	t.Parallel()
	const four = ";B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh]"
	unknown := strings.Replace(foulSGF, "RE[B+R]", "RU[Japanese]", 1)
	c := newClient(t)
	for _, test := range []struct{ query, file, code, words string }{
		{"", unknown, "rules_assumed", `"Japanese" are not known; it was judged as renju, and standard gives another verdict`},
		{"?rules=renju", unknown, "", ""},
		{"", "(;RU[Japanese]" + four + ";W[ag];B[lh])", "", ""},
		{"", "Gomoku\nf8i9g8j10h6k11h7a1m13l12", "rules_assumed", "the title"},
		{"", "(;RU[Swap];B[ah];W[aa];B[bh];W[ac];B[ch];W[ae];B[eh];W[ag];B[fh];W[oo];B[dh])", "rules_assumed", "judged as standard"},
		{"?notation=xy", "(;RE[W+]" + four + ";W[gh])", "loser_could_win", "Black is to move and wins at 11,7"},
		{"", "(;RE[W+R]" + four + ";W[gh])", "loser_could_win", "Black is to move"},
		{"", "(;RE[W+Time]" + four + ";W[gh])", "", ""},
		{"", "(;RE[W+F]" + four + ";W[gh])", "", ""},
		{"", "(;RE[B+]" + four + ";W[gh])", "", ""},
		{"", "(;RE[W+]" + four + ")", "", ""},
		{"", "(;RE[0]" + four + ";W[gh])", "", ""},
		{"", "(;RE[W+]" + four + ";W[gh];B[hh])", "", ""},
	} {
		warnings, _ := list(t, c.post("/v1/game"+test.query, test.file), "games")[0].(map[string]any)["warnings"].([]any)
		if test.code == "" {
			assert.Empty(t, warnings, test.file)
		} else if assert.Len(t, warnings, 1, test.file) {
			hasFields(t, warnings[0], `{"code":"`+test.code+`","line":"absent"}`)
			assert.Contains(t, warnings[0].(map[string]any)["message"], test.words)
		}
	}
}

func TestAHistoryStartsAtMoveOne(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, moves := range []string{"6. k5 7. h7", " ６．ｋ５", "2) k5", "1... k5", "k5 7. h7", "6。k5"} {
		c.post("/v1/position", fmt.Sprintf(`{"position":{"moves":%q}}`, moves)).isProblem(t, "bad_point", "/position/moves", "earlier moves are missing")
		c.get("/v1/diagram.svg?moves="+url.QueryEscape(moves)).isProblem(t, "bad_point", "", "earlier moves are missing")
		assert.Equal(t, http.StatusOK, c.post("/v1/position", fmt.Sprintf(`{"position":{"moves":%q,"setup":{"black":"h8"}}}`, moves)).Status, moves)
		assert.Equal(t, http.StatusOK, c.get("/v1/diagram.svg?black=h8&moves="+url.QueryEscape(moves)).Status, moves)
	}
	for _, moves := range []string{"1. h8 i9", "0. h8 1. i9", "h8 2. i9", "h8 1... i9", "h8 i9 2.", "１．Ｈ８　Ｉ９"} {
		c.post("/v1/move", fmt.Sprintf(`{"position":{"moves":%q},"move":"ｊ６"}`, moves)).has(t, `{"legal":true,"color":"black","move":"j6"}`)
	}
	c.post("/v1/position", `{"position":{"moves":"７，７ ８，６"}}`).isProblem(t, "bad_point", "/position/moves", "must be an array")
}
