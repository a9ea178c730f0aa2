package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/cli"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

func TestCheckPrintsOnlyTheGamesThatNeedALook(t *testing.T) {
	quiet := invoke("h8a1i8a2j8a3k8a4l8\nh8i9j10\n", "check", "-")
	assert.Equal(t, outcome{0, "2 games: 1 won by Black, 0 won by White, 0 drawn, 1 not settled on the board.\n" +
		"0 with a foul, 0 with a conflicting result, 0 stopped at a forbidden block, 0 unreadable.\n", ""}, quiet)

	invoke("h8i9j10\nblack "+fork+"h8\n", "check", "-").says(t, 1,
		"-:2: game 2: Move 9: Black may not play h8: it makes two threes",
		"The file says black wins, but the board says white wins (forbidden move) at move 9.\n", "x x[3]. .",
		"1 with a foul, 1 with a conflicting result")
	invoke(fork+"h8", "check", "-", "--rules", "freestyle").says(t, 0)
	invoke("h8h9h7h7", "check", "-").says(t, 1, "game 1 (D8 Shogetsu): Move 4")
	invoke("f8i9g8j10h6k11h7a1m13l12", "check", "-").says(t, 0, "After move 10, White's four cannot be blocked. Black may not play h8")
	invoke("h8i9j10\nh8p9j10\nh8h8j10\n", "check", "-").says(t, 2, "-: game 2 cannot be read: line 2", "game 3", "2 games", "1 unreadable")
}

func TestCheckKeepsNamesFromTheTerminal(t *testing.T) {
	got := invoke("(;PB[\x1b[2Jred]PW[東光];B[hh];W[hh])", "check", "-")
	got.says(t, 1, "東光")
	assert.NotContains(t, got.out, "\x1b")
}

func TestUsageErrorsKeepNamesFromTheTerminal(t *testing.T) {
	for _, args := range [][]string{{"\x1b[2J.sgf"}, {"check", "--\x1b[2J.sgf"}, {"check", "\x1b[2J.sgf"}, {"serve", "--tls-cert=\x1b[2J", "--tls-key=k"}} {
		got := invoke("", args...)
		got.refuses(t, `\x1b[2J`)
		assert.NotContains(t, got.err, "\x1b")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestCheckStopsReadingWhenItCannotWrite(t *testing.T) {
	for _, flag := range []string{"--json", "--rules=renju"} {
		games, remarks := strings.NewReader(strings.Repeat("h8i9j10h8\n", 200_000)), new(strings.Builder)
		status := cli.Run([]string{"check", flag, "-"}, cli.Streams{In: games, Out: fullDisk{}, Err: remarks})
		outcome{status: status, err: remarks.String()}.refuses(t, "the disk is full")
		assert.Greater(t, int64(games.Len()), games.Size()/2)
	}
}

func TestCheckWalksFolders(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(dir, "round 1", "empty"), 0o700))
	require.NoError(t, os.Mkdir(filepath.Join(dir, ".git"), 0o700))
	for name, text := range map[string]string{".git/c.txt": "?", "round 1/A.SGF": "(;B[hh])", "b.txt": "h8i9", "LICENSE": "MIT", "._b.txt": "\x00"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	invoke("", "check", dir).says(t, 0, "2 games", "Skipped 2 files")
	invoke("", "check", filepath.Join(dir, "round 1", "empty")).refuses(t, "no file in the folder ends in .psq")

	missing := invoke("", "check", filepath.Join(dir, "c.txt"), dir)
	missing.refuses(t, "c.txt")
	missing.says(t, 2, "2 games")
}

func TestCheckGivesTheEndingsOfRealGames(t *testing.T) {
	dir := t.TempDir()
	for name, text := range sample.GomocupFiles(t) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}

	type report struct {
		sample.Ending
		File  string
		Moves []renju.Point
	}
	got, reports := invoke("", "check", "--json", "--draw-after", "200", dir), map[string]report{}
	require.Zero(t, got.status, got.err)
	for line := range strings.Lines(got.out) {
		var r report
		require.NoError(t, json.Unmarshal([]byte(line), &r))
		reports[filepath.Base(r.File)] = r
	}
	require.Len(t, reports, 1584)
	for _, game := range sample.Gomocup(t) {
		r := reports[filepath.Base(game.File)]
		require.Equal(t, game.Moves, r.Moves, game.File)
		require.Equal(t, game.Expected(), r.Ending, game.File)
	}
}

func TestCheckWritesKeys(t *testing.T) {
	invoke("h8", "check", "-", "--json", "--keys").says(t, 0, `"keys":["2494700f93fdadde"]`)
	invoke("h8", "check", "-", "--keys").refuses(t, "--keys needs --json")
}
