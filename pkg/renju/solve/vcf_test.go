package solve_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

// requireNaive checks the solver against the naive search, and returns the length of
// the shortest win within so many moves, or zero.
func requireNaive(t *testing.T, p puzzle, mode solve.Mode, most int) int {
	t.Helper()
	want := newNaive(p.attacker).shortest(p.game(t), most, mode == solve.VCT)
	shortest := p.solve(t, solve.Options{Mode: mode, MaxMoves: most})
	first := p.solve(t, solve.Options{Mode: mode, MaxMoves: most, AnyLine: true})
	if want == 0 {
		require.Equal(t, solve.Solution{Result: solve.None, Nodes: shortest.Nodes}, shortest, p)
		require.Equal(t, solve.None, first.Result, p)
		return 0
	}
	require.Equal(t, want, movesIn(shortest.Line), "%v in %v", shortest.Line, p)
	require.True(t, shortest.Shortest, p)
	requireWins(t, p, mode, shortest.Line)
	requireWins(t, p, mode, first.Line)
	require.LessOrEqual(t, movesIn(first.Line), most, p)
	require.False(t, first.Shortest && movesIn(first.Line) > want, p)
	return want
}

func TestVCFMatchesNaiveSearch(t *testing.T) {
	r, lengths := sample.Seeded(1), map[int]int{}
	for i := range 800 * *solve.Scale {
		p := seededPuzzle(i, func(renju.Color) renju.Board {
			return patch(r, renju.Board{}, 7+r.IntN(3), 0.15+0.2*r.Float64(), 0.15+0.2*r.Float64())
		})
		// Most positions are settled at once, and a few of those are enough.
		if i%8 == i/8%8 || p.solve(t, solve.Options{MaxMoves: 6}).Nodes > 8 {
			lengths[requireNaive(t, p, solve.VCF, 6)]++
		}
	}
	t.Log(lengths)
	for _, length := range []int{0, 2, 3, 4, 5} {
		assert.Positive(t, lengths[length], "positions with a win in %d", length)
	}
}

func TestWinsByFours(t *testing.T) {
	for _, c := range []struct {
		name  string
		p     puzzle
		moves int
	}{
		{"a five comes before a block", stones(t, renju.Black, "h8i8j8k8", "a1b1c1d1"), 1},
		{"an open four", stones(t, renju.Black, "h8i8j8", ""), 2},
		{"the defender's four comes first", stones(t, renju.Black, "h8i8j8", "a1b1c1d1"), 0},
		{"unless a four blocks it", stones(t, renju.Black, "e2e3e4 h8i8j8", "a1b1c1d1"), 3},
		{"Black may not play a double four", stones(t, renju.Black, "a4b4c4 d1d2d3", ""), 0},
		{"without bans Black may", stones(t, renju.Black, "a4b4c4 d1d2d3", "").under(renju.Standard), 2},
		{"White wins with an overline", stones(t, renju.White, "", "a1b1c1e1f1"), 1},
		{"but not under standard", stones(t, renju.White, "", "a1b1c1e1f1").under(renju.Standard), 0},
		{"a forbidden block ends the line", stones(t, renju.White, "f8g8 h6h7 c13", "d12e11f10"), 1},
	} {
		t.Run(c.name, func(t *testing.T) { assert.Equal(t, c.moves, requireNaive(t, c.p, solve.VCF, 5)) })
	}
}

// Deepening finds the short win, where a search to full depth alone would be lost among idle fours.
func TestShortWinAmongIdleFours(t *testing.T) {
	var found int
	for p := range maze.board.Stones(renju.NoColor).All() {
		richer := puzzle{maze.name, maze.board.With(renju.Black, p), renju.Black}
		if richer.solve(t, solve.Options{MaxMoves: 3}).Result == solve.Win {
			assert.True(t, richer.solve(t, solve.Options{MaxNodes: 5000}).Shortest, richer)
			found++
		}
	}
	assert.Positive(t, found)
}
