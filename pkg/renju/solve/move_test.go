package solve_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

func (p puzzle) move(tb testing.TB, move renju.Point, options solve.Options) solve.Solution {
	tb.Helper()
	return solve.Move(tb.Context(), p.board, p.attacker, move, options)
}

// requireNaiveMove checks all that Move says against the naive search.
func requireNaiveMove(t *testing.T, n naive, p puzzle, move renju.Point, options solve.Options) solve.Solution {
	t.Helper()
	game, threats, left := p.game(t), options.Mode == solve.VCT, options.MaxMoves-1
	got := p.move(t, move, options)
	about := fmt.Sprintf("%v with %+v gives %+v in %v", move, options, got, p)
	want := solve.Solution{Result: solve.None, Nodes: got.Nodes}
	next := after(game, move)

	switch length := n.shortestFrom(game, move, options.MaxMoves, threats); {
	case !game.Judge(move).Legal():
		want.Why = solve.Illegal
	case length > 0:
		requireWins(t, p, options.Mode, got.Line)
		require.Equal(t, move, got.Line[0], about)
		require.Equal(t, length, movesIn(got.Line), about)
		want.Result, want.Line, want.End, want.Shortest = solve.Win, got.Line, p.played(t, got.Line).End(), true
		if len(got.Line) > 2 {
			want.Reply = got.Line[1]
			require.False(t, n.wins(after(next, got.Reply), length-2, threats), "another reply lasts longer: %s", about)
		}
	case p.board.Completions(p.attacker, move).Len() > 0, threats && n.wins(after(next, renju.Pass), left, false):
		want.Why, want.Refutation = solve.Defended, got.Refutation
		require.True(t, next.Judge(got.Refutation).Legal(), about)
		require.False(t, n.wins(after(next, got.Refutation), left, threats), about)
	default:
		want.Why = solve.NoThreat
	}
	require.Equal(t, want, got, about)
	return got
}

// smallGames returns seeded puzzles on a patch of a full board, which the naive search
// can exhaust. Fours may stand in them, for either side.
func smallGames(seed uint64, count int) (puzzles []puzzle) {
	r := sample.Seeded(seed)
	for i := range count * *solve.Scale {
		p := seededPuzzle(i, func(renju.Color) renju.Board {
			return patch(r, filled, 7, 0.15+0.15*r.Float64(), 0.15+0.15*r.Float64())
		})
		if i%3 == 0 {
			p.attacker = p.attacker.Opponent()
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestMoveMatchesNaiveSearch(t *testing.T) {
	seen := map[string]int{}
	for i, p := range smallGames(11, 72) {
		n := newNaive(p.attacker)
		for _, mode := range modes {
			for move := range p.board.Stones(renju.NoColor).All() {
				got := requireNaiveMove(t, n, p, move, solve.Options{Mode: mode, MaxMoves: 1 + i%5})
				seen[fmt.Sprint(mode, got.Why, got.End)]++
			}
		}
	}
	t.Log(seen)
	for _, mode := range modes {
		for _, kind := range []string{"illegal none", "no_threat none", "defended none", "none five"} {
			assert.Positive(t, seen[fmt.Sprint(mode, " ", kind)], "%v %s", mode, kind)
		}
	}
}

func TestMovesThatAreSettledAtOnce(t *testing.T) {
	at := renju.MustParsePoint
	trap := stones(t, renju.White, "f8g8 h6h7 c13", "d12e11f10")
	for name, c := range map[string]struct {
		p    puzzle
		move renju.Point
		want solve.Solution
	}{
		"a five": {stones(t, renju.Black, "a1b1c1d1", "h8i8j8k8"), at("e1"),
			solve.Solution{Result: solve.Win, Line: []renju.Point{at("e1")}, End: renju.EndFive, Shortest: true}},
		"an overline": {stones(t, renju.White, "", "a1b1c1e1f1"), at("d1"),
			solve.Solution{Result: solve.Win, Line: []renju.Point{at("d1")}, End: renju.EndOverline, Shortest: true}},
		"a four with no legal block": {trap, at("g9"),
			solve.Solution{Result: solve.Win, Line: []renju.Point{at("g9"), at("h8")}, End: renju.EndForbiddenMove, Shortest: true}},
		"an open four too late": {stones(t, renju.Black, "h8i8j8", "a1b1c1d1"), at("g8"),
			solve.Solution{Result: solve.None, Why: solve.Defended, Refutation: at("e1")}},
		"a pass":          {trap, renju.Pass, solve.Solution{Result: solve.None, Why: solve.NoThreat}},
		"off the board":   {trap, renju.NoPoint, solve.Solution{Result: solve.None, Why: solve.Illegal}},
		"a taken point":   {trap, at("f8"), solve.Solution{Result: solve.None, Why: solve.Illegal}},
		"a finished game": {stones(t, renju.Black, "h8i8j8k8", "a1b1c1d1e1"), at("g8"), solve.Solution{Result: solve.None, Why: solve.Illegal}},
		"nobody's move":   {stones(t, renju.NoColor, "", ""), at("h8"), solve.Solution{Result: solve.None, Why: solve.Illegal}},
	} {
		for _, mode := range modes {
			assert.Equal(t, c.want, c.p.move(t, c.move, solve.Options{Mode: mode}), "%s, %v", name, mode)
		}
	}
}

func TestMoveNeverGuesses(t *testing.T) {
	p, seen := stones(t, renju.Black, "g6i6f8d9f10", "d7e7"), map[solve.Result]bool{}
	for nodes := 1; nodes < 500; nodes++ {
		solution := p.move(t, renju.MustParsePoint("f6"), solve.Options{Mode: solve.VCT, MaxNodes: nodes})
		require.LessOrEqual(t, solution.Nodes, nodes)
		seen[solution.Result] = true
	}
	assert.Equal(t, map[solve.Result]bool{solve.Unknown: true, solve.Win: true}, seen)
}

func TestReplyToADoubleThreeBlocksOne(t *testing.T) {
	solution := stones(t, renju.White, "", "f8g8 h6h7").move(t, renju.MustParsePoint("h8"), solve.Options{Mode: solve.VCT})
	assert.Contains(t, []string{"e8", "i8", "h5", "h9"}, solution.Reply.String())
}

// In each, the first proof has a defence that seems to last as long, but loses sooner.
func TestReplyLastsLongest(t *testing.T) {
	for move, p := range map[string]puzzle{
		"i9": stones(t, renju.White, "l7h10g11", "k7h9k9f11i12"),
		"e6": stones(t, renju.White, "c3c4g5i5c7j10", "h3d4c6f6g8d9c10"),
	} {
		options := solve.Options{Mode: solve.VCT, MaxMoves: 7}
		solution := p.move(t, renju.MustParsePoint(move), options)
		require.True(t, solution.Shortest)
		requireWins(t, p, solve.VCT, solution.Line)
		p.board = p.played(t, solution.Line[:2]).Board()
		assert.Equal(t, movesIn(solution.Line)-1, movesIn(p.solve(t, options).Line), move)
	}
}
