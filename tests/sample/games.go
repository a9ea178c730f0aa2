package sample

import (
	"fmt"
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

// An Ending is the fields of an answer that say how a game stands.
type Ending struct{ Status, End, Unstoppable string }

// Expected translates the game's ending into the API's words, under draw_after 200.
func (g RealGame) Expected() Ending {
	switch {
	case g.Ending == "move-200":
		return Ending{Status: "draw", End: "move_limit"}
	case g.Ending == "no-result-on-board":
		return Ending{Status: "ongoing"}
	case g.Ending == "white-has-two-winning-points":
		return Ending{Status: "ongoing", Unstoppable: "two_points"}
	case strings.HasPrefix(g.Ending, "only-block-forbidden"):
		return Ending{Status: "ongoing", Unstoppable: "forbidden_block"}
	}
	winner, row, _ := strings.Cut(g.Ending, "-")
	return Ending{Status: winner + "_wins", End: row}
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

// MoveRequests returns a request for the 41st move of each game that has one.
func MoveRequests(tb testing.TB) (bodies []string) {
	tb.Helper()
	for _, moves := range BenchmarkGames(tb) {
		if len(moves) > 40 {
			history := strings.NewReplacer("[", "", " ", "", "]", "").Replace(fmt.Sprint(moves[:40]))
			bodies = append(bodies, fmt.Sprintf(`{"position":{"moves":%q},"move":%q}`, history, moves[40]))
		}
	}
	return bodies
}

// BenchmarkBoards returns 20,000 shuffled positions as text: too many for a branch
// predictor to learn.
func BenchmarkBoards(tb testing.TB) (boards []string) {
	tb.Helper()
	for _, moves := range BenchmarkGames(tb) {
		var game renju.Game
		for _, p := range moves {
			boards = append(boards, game.Board().String())
			game.Play(p)
		}
	}
	Seeded(2).Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	boards = boards[:min(len(boards), 20_000)]
	for i, text := range boards {
		boards[i] = string([]byte(text)) // side by side in memory, in the order of use
	}
	return boards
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
