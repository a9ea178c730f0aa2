package sample

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/need"
)

// A RealGame is a row of a table of games.
type RealGame struct {
	File, Winner, Ending string
	Moves                []renju.Point
}

// Gomocup returns the 1,584 games of Gomocup 2021's Renju league, from ../shared.
func Gomocup(tb testing.TB) []RealGame {
	tb.Helper()
	return readGames(tb, need.Shared(tb, "games/gomocup-2021-renju.tsv"))
}

// BenchmarkGames returns, in shuffled order, the games of the table that
// RENJUD_GAMES names, or else seeded ones.
func BenchmarkGames(tb testing.TB) (games [][]renju.Point) {
	tb.Helper()
	r := Seeded(1)
	if path := os.Getenv("RENJUD_GAMES"); path != "" {
		for _, game := range readGames(tb, path) {
			games = append(games, game.Moves)
		}
	} else {
		for range 1500 {
			games = append(games, Game(r, 25+r.IntN(70)))
		}
	}
	r.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	return games
}

// readGames reads a header line, then file, winner, plies, ending and moves, with tabs between.
func readGames(tb testing.TB, path string) (games []RealGame) {
	tb.Helper()
	text, err := os.ReadFile(path)
	require.NoError(tb, err)
	for _, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		require.Len(tb, fields, 5, "columns in %s", path)
		moves, err := renju.ParseMoves(fields[4])
		require.NoError(tb, err)
		games = append(games, RealGame{File: fields[0], Winner: fields[1], Ending: fields[3], Moves: moves})
	}
	return games
}
