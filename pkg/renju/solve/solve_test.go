package solve_test

import (
	"context"
	"fmt"
	"math"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

func stones(tb testing.TB, attacker renju.Color, black, white string) puzzle {
	tb.Helper()
	p := puzzle{name: tb.Name(), attacker: attacker}
	for c, text := range map[renju.Color]string{renju.Black: black, renju.White: white} {
		points, err := renju.ParseMoves(text)
		require.NoError(tb, err)
		for _, point := range points {
			p.board = p.board.With(c, point)
		}
	}
	return p
}

func (p puzzle) under(rules renju.Rules) puzzle {
	p.board = p.board.WithRules(rules)
	return p
}

// maze has hundreds of thousands of ways for Black to play fours, and no win.
var maze = puzzle{"maze", renju.MustParseBoard(`
	.oo.x.x.o.xxxoo
	.ox....o...x...
	oxooxoox.o.o.oo
	..xo....o.x...o
	xx......oo...x.
	.x....o...oo..x
	o.o..x.xx.x..oo
	o..xoo....o....
	...o...x.oxxx..
	xo.............
	..o....x..o...x
	..ox.o...o..oxo
	xoxxx......x.o.
	..o.o..xxxo..x.
	.x.oo..oo.....o`), renju.Black}

// lattice has dozens of fours for Black at every step, many of them forbidden.
var lattice = puzzle{"lattice", renju.MustParseBoard("x.x.x.x.x.x.x.xx.x.x.x.x.x.x.x.x.x.x.x.x.x.x..x.x.x.x.x.x.x.x.x.x.x.x.x.x.x" +
	"x.x.x.x.x.x.x.x.x.x.x.x.x.x.x..x.x.x.x.x.x.x.x.x.x.x.x.x.x.xx.x.x.x.x.x.x.x" +
	".o.x.x.x.x.xox..x.x.x.x.x.x.x.x.x.x.x.x.x.x.xx.x.x.x.x.x.x.x.x.x.x.x.x.x.x."), renju.Black}

var modes = []solve.Mode{solve.VCF, solve.VCT}

func TestFinishedGamesAndNonPlayersHaveNoWin(t *testing.T) {
	for name, p := range map[string]puzzle{
		"the attacker's five": stones(t, renju.Black, "a1b1c1d1e1 h8i8j8k8", ""),
		"the defender's five": stones(t, renju.Black, "h8i8j8k8", "a1b1c1d1e1"),
		"two fives":           stones(t, renju.Black, "a3b3c3d3e3 h8i8j8k8", "a1b1c1d1e1"),
		"a black overline":    stones(t, renju.White, "a1b1c1d1e1f1", "h8i8j8k8"),
		"a full board":        {board: filled, attacker: renju.Black},
		"nobody":              stones(t, renju.NoColor, "h8i8j8k8", "a1b1c1d1"),
		"no colour at all":    stones(t, 9, "h8i8j8k8", "a1b1c1d1"),
		"the empty board":     stones(t, renju.Black, "", ""),
	} {
		for _, mode := range modes {
			assert.Equal(t, solve.None, p.solve(t, solve.Options{Mode: mode}).Result, "%s, %v", name, mode)
		}
	}
}

func TestBudgetIsKept(t *testing.T) {
	for _, mode := range modes {
		for _, nodes := range []int{1, 2, 1000, 2048, 2049, 10_000} {
			assert.Equal(t, solve.Solution{Nodes: nodes}, maze.solve(t, solve.Options{Mode: mode, MaxNodes: nodes}))
		}
	}
}

func TestExtremeOptions(t *testing.T) {
	p := stones(t, renju.White, "", "g8h8 i9i10")
	for _, n := range []int{math.MinInt, -1, 0, math.MaxInt} {
		solution := p.solve(t, solve.Options{Mode: solve.VCT, MaxMoves: n, MaxNodes: n})
		assert.True(t, solution.Shortest)
		assert.Equal(t, 3, movesIn(solution.Line))
	}
}

// Whatever the budget, the answer is true: unknown, then some win, then the shortest.
func TestSmallBudgetsNeverGuess(t *testing.T) {
	p, seen := stones(t, renju.Black, "f3c4e4c5f6", "g3e5"), map[string]bool{}
	for nodes := 1; nodes < 5000; nodes += 1 + nodes/20 {
		solution := p.solve(t, solve.Options{Mode: solve.VCT, MaxNodes: nodes})
		require.LessOrEqual(t, solution.Nodes, nodes)
		if solution.Result == solve.Win {
			requireWins(t, p, solve.VCT, solution.Line)
			require.True(t, !solution.Shortest || movesIn(solution.Line) == 5)
		}
		seen[fmt.Sprint(solution.Result, solution.Shortest)] = true
	}
	assert.Equal(t, map[string]bool{"unknown false": true, "win false": true, "win true": true}, seen)
}

// expiring is a context that is done once it has been asked so many times.
type expiring struct {
	context.Context
	asks int
}

func (c *expiring) Err() error {
	if c.asks--; c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestStopsWhenTheCallerGoesAway(t *testing.T) {
	for _, mode := range modes {
		for _, asks := range []int{0, 5} {
			solution := solve.Solve(&expiring{t.Context(), asks}, maze.board, maze.attacker, solve.Options{Mode: mode})
			assert.Equal(t, solve.Unknown, solution.Result)
			assert.LessOrEqual(t, solution.Nodes, 1024*asks)
		}
	}

	p := stones(t, renju.White, "c10b12d12f12", "e10b13d13")
	for asks := range 15 {
		solution := solve.Solve(&expiring{t.Context(), asks}, p.board, p.attacker, solve.Options{Mode: solve.VCT})
		if solution.Result != solve.Unknown {
			requireWins(t, p, solve.VCT, solution.Line)
		}
	}
}

func TestSameRequestSameAnswer(t *testing.T) {
	p, options := stones(t, renju.White, "c10b12d12f12", "e10b13d13"), solve.Options{Mode: solve.VCT}
	want := p.solve(t, options)
	var wg sync.WaitGroup
	for i := range 4 {
		wg.Go(func() {
			maze.solve(t, solve.Options{MaxNodes: 1 + 1000*i})
			assert.Equal(t, want, p.solve(t, options))
		})
	}
	wg.Wait()
}

func TestNames(t *testing.T) {
	assert.Equal(t, "vcf vct 2 unknown win none 3",
		fmt.Sprint(solve.VCF, solve.VCT, solve.Mode(2), solve.Unknown, solve.Win, solve.None, solve.Result(3)))

	var mode solve.Mode
	require.NoError(t, mode.UnmarshalText([]byte("VcT")))
	text, err := mode.MarshalText()
	require.NoError(t, err)
	assert.Equal(t, "vct", string(text))
	require.EqualError(t, mode.UnmarshalText([]byte("vc2")), `"vc2" is not a mode: use vcf or vct`)

	assert.Equal(t, "none illegal no_threat defended", fmt.Sprint(solve.Why(0), solve.Illegal, solve.NoThreat, solve.Defended))
	for _, want := range kinds {
		var kind solve.MoveKind
		text, err := want.MarshalText()
		require.NoError(t, err)
		require.NoError(t, kind.UnmarshalText(text))
		assert.Equal(t, want, kind)
	}
}

func TestACrowdedPositionCostsMoreThanAQuietOne(t *testing.T) {
	assert.Equal(t, solve.Solution{Result: solve.None, Nodes: 1}, stones(t, renju.Black, "h8i9", "h9").solve(t, solve.Options{MaxNodes: 1}))

	crowded := lattice.solve(t, solve.Options{MaxMoves: 2}) // which also looks at one position
	assert.Equal(t, solve.None, crowded.Result)
	assert.GreaterOrEqual(t, crowded.Nodes, 10)
}
