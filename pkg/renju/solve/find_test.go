package solve_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

var kinds = []solve.MoveKind{solve.Wins, solve.Threats, solve.Defences}

// find lists moves of the side to move, which a puzzle calls the attacker.
func (p puzzle) find(tb testing.TB, kind solve.MoveKind, options solve.Options) solve.Findings {
	tb.Helper()
	return solve.Find(tb.Context(), p.board, p.attacker, kind, options)
}

func naiveFindings(game renju.Game, kind solve.MoveKind, options solve.Options) (found solve.Findings) {
	mover, threats := game.ToMove(), options.Mode == solve.VCT
	own, opponent := newNaive(mover), newNaive(mover.Opponent())
	for p := range game.LegalMoves().All() {
		next, belongs := after(game, p), false
		switch {
		case kind == solve.Wins:
			belongs = own.shortestFrom(game, p, options.MaxMoves, threats) > 0
		case next.Status().Winner() == mover || game.Board().Completions(mover, p).Len() > 0:
			found.Forcing = found.Forcing.With(p)
		case kind == solve.Threats:
			belongs = own.wins(after(next, renju.Pass), options.MaxMoves, threats)
		default:
			belongs = !opponent.wins(next, options.MaxMoves, threats)
		}
		if belongs {
			found.Moves = found.Moves.With(p)
		}
	}
	return found
}

func TestFindMatchesNaiveSearch(t *testing.T) {
	mixed := map[string]int{} // positions where some moves belong and some do not
	for i, p := range smallGames(12, 60) {
		game := p.game(t)
		for _, kind := range kinds {
			for _, mode := range modes {
				options := solve.Options{Mode: mode, MaxMoves: 1 + i%4}
				got, want := p.find(t, kind, options), naiveFindings(game, kind, options)
				want.Nodes = got.Nodes
				require.Equal(t, want, got, "%v with %+v in %v", kind, options, p)
				if n := got.Moves.Len(); n > 0 && n+got.Forcing.Len() < game.LegalMoves().Len() {
					mixed[fmt.Sprint(kind, mode)]++
				}
			}
		}
	}
	t.Log(mixed)
	assert.Len(t, mixed, len(kinds)*len(modes))
}

// Whatever the budget, a move is either undecided or listed as it is in the end.
func TestFindNeverGuesses(t *testing.T) {
	p := stones(t, renju.Black, "g6i6f8d9f10", "d7e7 c3d3e4")
	for _, kind := range kinds {
		options := solve.Options{Mode: solve.VCT, MaxMoves: 4}
		all, partial := p.find(t, kind, options), 0
		require.Zero(t, all.Undecided)
		require.NotZero(t, all.Moves)
		for options.MaxNodes = 1; options.MaxNodes < all.Nodes; options.MaxNodes += 1 + options.MaxNodes/2 {
			got := p.find(t, kind, options)
			require.LessOrEqual(t, got.Nodes, options.MaxNodes)
			require.Equal(t, all.Moves.Minus(got.Undecided), got.Moves, "%v in %d nodes", kind, options.MaxNodes)
			partial += min(got.Undecided.Len(), 1)
		}
		assert.Positive(t, partial, kind)
	}
}

func TestHardMovesDoNotStarveEasyOnes(t *testing.T) {
	short := maze.find(t, solve.Threats, solve.Options{MaxMoves: 2})
	require.NotZero(t, short.Moves)
	found := maze.find(t, solve.Threats, solve.Options{MaxNodes: 50_000})
	assert.NotZero(t, found.Undecided)
	assert.Zero(t, short.Moves.Minus(found.Moves))
}

func TestFindWithNothingToAsk(t *testing.T) {
	over := stones(t, renju.Black, "h8i8j8k8", "a1b1c1d1e1")
	open := stones(t, renju.Black, "h8i8j8", "")
	everywhere := solve.Findings{Undecided: open.board.Stones(renju.NoColor)}
	for _, kind := range kinds {
		assert.Zero(t, over.find(t, kind, solve.Options{}))
		assert.Equal(t, everywhere, open.find(t, kind, solve.Options{Mode: 9}))
	}
	assert.Equal(t, everywhere, open.find(t, 9, solve.Options{}))
}
