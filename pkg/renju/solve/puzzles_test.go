package solve_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

type puzzle struct {
	name     string
	board    renju.Board
	attacker renju.Color
}

func (p puzzle) String() string {
	return fmt.Sprintf("%s: %v to move under %v on %v", p.name, p.attacker, p.board.Rules(), p.board)
}

func (p puzzle) solve(tb testing.TB, options solve.Options) solve.Solution {
	tb.Helper()
	return solve.Solve(tb.Context(), p.board, p.attacker, options)
}

func (p puzzle) game(tb testing.TB) renju.Game {
	tb.Helper()
	game, err := renju.Resume(renju.Options{Rules: p.board.Rules()}, p.board, p.attacker)
	require.NoError(tb, err)
	return game
}

func (p puzzle) played(tb testing.TB, line []renju.Point) *renju.Game {
	tb.Helper()
	game := p.game(tb)
	for _, move := range line {
		game.Play(move)
	}
	return &game
}

func movesIn(line []renju.Point) int { return (len(line) + 1) / 2 }

// requireWins has the referee play a line out. Every move must be legal, but for a
// last forbidden block where there is no other, and the attacker must have won.
func requireWins(tb testing.TB, p puzzle, mode solve.Mode, line []renju.Point) {
	tb.Helper()
	game := p.game(tb)
	for i, move := range line {
		completions := game.WinningPoints(p.attacker)
		if i%2 == 1 {
			require.Zero(tb, game.WinningPoints(p.attacker.Opponent()), "the defender can win at ply %d of %v in %v", i+1, line, p)
			if mode == solve.VCF || completions.Len() > 0 {
				require.True(tb, completions.Has(move), "ply %d of %v blocks no four in %v", i+1, line, p)
			}
		}
		if !game.Judge(move).Legal() {
			require.True(tb, i == len(line)-1 && completions.Has(move), "ply %d of %v is illegal in %v", i+1, line, p)
			for block := range completions.All() {
				require.False(tb, game.Judge(block).Legal(), "%v is a legal block after %v in %v", block, line, p)
			}
		}
		game.Play(move)
	}
	require.Equal(tb, p.attacker, game.Status().Winner(), "%v in %v", line, p)
}

// realPuzzles returns the 1,052 wins by fours that lfz084 collected, from ../shared.
func realPuzzles(tb testing.TB) (puzzles []puzzle) {
	tb.Helper()
	for _, attacker := range []renju.Color{renju.Black, renju.White} {
		text, err := os.ReadFile(need.Shared(tb, fmt.Sprintf("games/puzzles/%v-vcf.json", attacker)))
		require.NoError(tb, err)
		var file struct{ Puzzles []struct{ Stones string } }
		require.NoError(tb, json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &file))
		for i, entry := range file.Puzzles {
			stones, err := renju.ParseMoves(entry.Stones)
			require.NoError(tb, err)
			p, c := puzzle{name: fmt.Sprintf("%v %d", attacker, i+1), attacker: attacker}, renju.Black
			for _, stone := range stones {
				p.board, c = p.board.With(c, stone), c.Opponent()
			}
			puzzles = append(puzzles, p)
		}
	}
	require.Len(tb, puzzles, 1052)
	return puzzles
}

// realThreats returns one of lfz084's sets of wins by threats, "vct" or "three-move", from ../shared.
func realThreats(tb testing.TB, set string) (puzzles []puzzle) {
	tb.Helper()
	text, err := os.ReadFile(need.Shared(tb, "games/puzzles/"+set+".tsv"))
	require.NoError(tb, err)
	for i, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		var attacker renju.Color
		require.NoError(tb, attacker.UnmarshalText([]byte(fields[0])))
		p := stones(tb, attacker, fields[1], fields[2])
		p.name = fmt.Sprintf("%s %d", set, i+1)
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestVectors(t *testing.T) {
	for _, v := range sample.Vectors(t, "puzzles") {
		var request struct {
			MaxMoves int `json:"max_moves"`
		}
		require.NoError(t, json.Unmarshal(v.Request, &request))
		board, attacker, _ := v.Position(t)
		p := puzzle{v.Name, board, attacker}

		solution := p.solve(t, solve.Options{MaxMoves: request.MaxMoves})
		got := map[string]any{"result": solution.Result.String()}
		if solution.Result == solve.Win {
			got["attacker_moves"], got["shortest"] = float64(movesIn(solution.Line)), solution.Shortest
			requireWins(t, p, solve.VCF, solution.Line)
		}
		assert.Equal(t, v.Expect, got, v.Name)
	}
}

func TestRealPuzzles(t *testing.T) {
	for _, p := range realPuzzles(t) {
		solution := p.solve(t, solve.Options{})
		if assert.Equal(t, solve.Win, solution.Result, p) {
			assert.True(t, solution.Shortest, p)
			requireWins(t, p, solve.VCF, solution.Line)
		}
	}
}

// A small budget is enough for most real wins by threats. Every defence is tried against
// the short ones.
func TestRealThreats(t *testing.T) {
	need.Time(t)
	puzzles, wins, inspected := realThreats(t, "three-move"), 0, 0
	for _, p := range puzzles {
		solution := p.solve(t, solve.Options{Mode: solve.VCT, MaxNodes: 20_000, AnyLine: true})
		require.NotEqual(t, solve.None, solution.Result, p)
		if solution.Result == solve.Win {
			wins++
			requireWins(t, p, solve.VCT, solution.Line)
			if moves := movesIn(solution.Line); moves <= 5 && inspected < 10**solve.Scale {
				inspected++
				requireNoHole(t, p, moves)
			}
		}
	}
	assert.Greater(t, wins, len(puzzles)*85/100)
	assert.Positive(t, inspected)
}
