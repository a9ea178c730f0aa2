package solve_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

func TestVCTMatchesNaiveSearch(t *testing.T) {
	r, lengths := sample.Seeded(2), map[int]int{}
	for i := range 64 * *solve.Scale {
		p := seededPuzzle(i, func(renju.Color) renju.Board {
			return patch(r, filled, 7, 0.1+0.15*r.Float64(), 0.1+0.15*r.Float64())
		})
		if p.solve(t, solve.Options{MaxMoves: 3}).Result == solve.None {
			lengths[requireNaive(t, p, solve.VCT, 5)]++
		}
	}
	t.Log(lengths)
	for _, length := range []int{0, 4, 5} {
		assert.Positive(t, lengths[length], "positions with a win in %d", length)
	}
}

// An inspector tries every legal defence, and a pass, at every step of a win. It asks
// the solver only for the attacker's moves, and trusts nothing but the referee.
type inspector struct {
	t      *testing.T
	passed map[renju.Board]int // positions that were won, and in how many moves
}

func requireNoHole(t *testing.T, p puzzle, moves int) (positions int) {
	t.Helper()
	in := inspector{t, map[renju.Board]int{}}
	in.attack(p, moves)
	return len(in.passed)
}

func (in inspector) attack(p puzzle, moves int) {
	if known, ok := in.passed[p.board]; ok && known <= moves {
		return
	}
	require.Positive(in.t, moves, p)
	in.passed[p.board] = moves
	if in.winsByFours(p, moves) {
		return
	}
	solution := p.solve(in.t, solve.Options{Mode: solve.VCT, MaxMoves: moves, AnyLine: true})
	require.Equal(in.t, solve.Win, solution.Result, "no win in %d for %v", moves, p)
	game := p.game(in.t)
	require.True(in.t, game.Play(solution.Line[0]).Legal(), p)

	p.board = game.Board()
	require.True(in.t, in.winsByFours(p, moves-1), "%v is no threat in %v", solution.Line[0], p)
	for reply := range p.board.Stones(renju.NoColor).All() {
		if next := game; next.Play(reply).Legal() {
			require.Equal(in.t, renju.Ongoing, next.Status(), "%v defends in %v", reply, p)
			in.attack(puzzle{p.name, next.Board(), p.attacker}, moves-1)
		}
	}
}

// winsByFours needs no branches: any reply to a four but a block or a win loses at once.
func (in inspector) winsByFours(p puzzle, moves int) bool {
	solution := p.solve(in.t, solve.Options{MaxMoves: moves, AnyLine: true})
	if solution.Result == solve.Win {
		require.LessOrEqual(in.t, movesIn(solution.Line), moves, p)
		requireWins(in.t, p, solve.VCF, solution.Line)
	}
	return solution.Result == solve.Win
}

func TestVCTWinsHoldAgainstEveryDefence(t *testing.T) {
	r, positions := sample.Seeded(3), 0
	for i := 0; i < 24**solve.Scale; {
		p := seededPuzzle(i, func(renju.Color) renju.Board { return patch(r, renju.Board{}, 6, 0.2, 0.2) })
		if p.solve(t, solve.Options{AnyLine: true}).Result != solve.None {
			continue
		}
		if solution := p.solve(t, solve.Options{Mode: solve.VCT, MaxMoves: 7, MaxNodes: 10_000}); solution.Result == solve.Win {
			requireWins(t, p, solve.VCT, solution.Line)
			positions += requireNoHole(t, p, movesIn(solution.Line))
			i++
		}
	}
	t.Log(positions, "positions")
	assert.Greater(t, positions, 20_000)
}

// f7 is a double three until f6, a three, makes a four of it.
//
//	10  . . x . . .
//	 9  x . . . . .
//	 8  . . x . . .
//	 7  o o . . . .
//	 6  . . . x . x
//	    d e f g h i
func TestBlackWinsByUnfouling(t *testing.T) {
	p, f7 := stones(t, renju.Black, "g6i6f8d9f10", "d7e7"), renju.MustParsePoint("f7")
	require.Equal(t, renju.DoubleThree, p.board.Foul(renju.Black, f7))
	require.Equal(t, solve.None, p.solve(t, solve.Options{}).Result)

	solution := p.solve(t, solve.Options{Mode: solve.VCT})
	requireWins(t, p, solve.VCT, solution.Line)
	assert.Equal(t, f7, solution.Line[2])
	assert.True(t, solution.Shortest)
	requireNoHole(t, p, 4)

	p.board = p.board.With(renju.White, f7)
	assert.Equal(t, solve.None, p.solve(t, solve.Options{Mode: solve.VCT}).Result)
}

// White's threats draw black stones to where they make a forbidden point.
func TestWhiteWinsByAForbiddenPoint(t *testing.T) {
	p := stones(t, renju.White, "c10b12d12f12", "e10b13d13")
	require.Equal(t, solve.None, p.solve(t, solve.Options{}).Result)

	solution := p.solve(t, solve.Options{Mode: solve.VCT})
	assert.Equal(t, p.played(t, solution.Line).End(), solution.End)
	requireWins(t, p, solve.VCT, solution.Line)
	requireNoHole(t, p, movesIn(solution.Line))

	// Without the bans there is no win.
	assert.Equal(t, solve.None, p.under(renju.Freestyle).solve(t, solve.Options{Mode: solve.VCT}).Result)
}

// Another solver claims a win that starts with d5, and relies on Black's ban at g8.
func TestADefenceMayLiftABan(t *testing.T) {
	p := stones(t, renju.White, "j11 g10 i10 f8 h8 e7 g7 f6 h5 e4", "j10 h9 d8 e6 i6 j6 e5 g4 g3")
	d5, f10, g8 := renju.MustParsePoint("d5"), renju.MustParsePoint("f10"), renju.MustParsePoint("g8")
	threatened := p.board.With(renju.White, d5)
	require.True(t, threatened.Foul(renju.Black, g8).IsBan())
	require.False(t, threatened.With(renju.Black, f10).Foul(renju.Black, g8).IsBan())

	assert.Equal(t, solve.Defended, p.move(t, d5, solve.Options{Mode: solve.VCT}).Why)
	defences := puzzle{p.name, threatened, renju.Black}.find(t, solve.Defences, solve.Options{})
	assert.True(t, defences.Moves.Has(f10))

	solution := p.solve(t, solve.Options{Mode: solve.VCT})
	assert.Equal(t, 5, movesIn(solution.Line))
	assert.True(t, solution.Shortest)
	requireWins(t, p, solve.VCT, solution.Line)
	requireNoHole(t, p, 5)
}

// A search that goes deep first can lose this short win among the long ones.
func TestShortWinNeedsNoLimitOnMoves(t *testing.T) {
	p := stones(t, renju.Black, "i10 h8 i8 i7 j6 j5", "h9 g8 j8 j7 i6 k5")
	solution := p.solve(t, solve.Options{Mode: solve.VCT, MaxNodes: 100_000})
	assert.Equal(t, 5, movesIn(solution.Line))
	assert.True(t, solution.Shortest)
	requireNoHole(t, p, 5)
}

// A hasty search by fours misses something that each of these wins needs.
func TestHasteLosesNoWin(t *testing.T) {
	for name, c := range map[string]struct {
		black, white string
		moves        int
	}{
		"an attack that lifts a ban from afar": {"e10f10h11i11j12k12i13h14k14", "g9h9m9m10m12f15i15", 5},
		"a threat of unrelated fours":          {"c6e6g6b7c7a8d8a10g10b11b12", "a6c8g8b9f9g9d10d11c12", 6},
	} {
		p := stones(t, renju.Black, c.black, c.white)
		solution := p.solve(t, solve.Options{Mode: solve.VCT, MaxMoves: c.moves})
		require.Equal(t, c.moves, movesIn(solution.Line), name)
		requireNoHole(t, p, c.moves)
	}
}
