package solve_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

// turnOf returns a game in which c is to move on a board, whatever came before.
func turnOf(tb testing.TB, board renju.Board, c renju.Color) renju.Game {
	tb.Helper()
	game, err := renju.Resume(renju.Options{Rules: board.Rules(), OnForbidden: renju.Ignore}, board, c)
	require.NoError(tb, err)
	return game
}

// A judge says whether the side to move has a win by threats.
type judge func(game renju.Game) bool

// naiveJudge gives the attacker more moves than there is room for.
func naiveJudge() judge {
	searches := map[renju.Color]naive{renju.Black: newNaive(renju.Black), renju.White: newNaive(renju.White)}
	return func(game renju.Game) bool {
		if game.ToMove() == renju.NoColor {
			return false
		}
		return searches[game.ToMove()].wins(game, game.Board().Stones(renju.NoColor).Len()/2+2, true)
	}
}

// hasDefence tries every list of moves that the definition allows.
func hasDefence(t *testing.T, game renju.Game, wins judge) bool {
	t.Helper()
	if wins(game) {
		return true
	}
	defender := game.ToMove()
	for _, p := range append(slices.Collect(game.LegalMoves().All()), renju.Pass) {
		next := after(game, p)
		switch blocks := next.WinningPoints(defender); {
		case blocks.Len() == 0:
			if !wins(next) {
				return true
			}
		case next.WinningPoints(defender.Opponent()).Len() == 0:
			require.Equal(t, 1, blocks.Len(), "two blocks are a win")
			if blocked := after(next, slices.Collect(blocks.All())[0]); blocked.Status() == renju.Draw || hasDefence(t, blocked, wins) {
				return true
			}
		}
	}
	return false
}

// requireDefends has the referee play a defence out, and the judge look at what is left.
func requireDefends(tb testing.TB, game renju.Game, defence []renju.Point, wins judge) {
	tb.Helper()
	p := puzzle{"the defence", game.Board(), game.ToMove()}
	if played := p.played(tb, defence); played.Status().Winner() == p.attacker {
		require.True(tb, wins(game), p)
		requireWins(tb, p, solve.VCT, defence)
		return
	}
	require.Equal(tb, 1, len(defence)%2, "%v in %v", defence, p)
	for i, move := range defence {
		if i%2 == 1 {
			require.Zero(tb, game.WinningPoints(p.attacker.Opponent()), "a five answers ply %d of %v in %v", i, defence, p)
			require.Equal(tb, renju.SetOf(move), game.WinningPoints(p.attacker), "ply %d of %v blocks no four in %v", i+1, defence, p)
		}
		require.True(tb, game.Play(move).Legal() || game.End() == renju.EndFullBoard, "ply %d of %v in %v", i+1, defence, p)
	}
	require.Zero(tb, game.WinningPoints(p.attacker), "%v ends with a four in %v", defence, p)
	require.False(tb, wins(game), "%v does not defend in %v", defence, p)
}

// smallGame plays on a patch of a full board. It likes fours and their blocks, and now and then passes or fouls.
func smallGame(r *rand.Rand, i int) (start renju.Game, moves []renju.Point) {
	p := seededPuzzle(i, func(renju.Color) renju.Board {
		for {
			if board := patch(r, filled, 7, 0.27, 0.27); board.Stones(renju.NoColor).Len() <= 21 {
				return board
			}
		}
	})
	start, _ = renju.Resume(renju.Options{Rules: p.board.Rules()}, p.board, p.attacker)
	for game := start; game.Status() == renju.Ongoing && len(moves) < 3+i%7; game.Play(moves[len(moves)-1]) {
		board, c := game.Board(), game.ToMove()
		choices := board.Stones(renju.NoColor)
		for _, better := range []renju.PointSet{board.ThreePoints(c), board.FourPoints(c), board.WinningPoints(c.Opponent()), board.WinningPoints(c)} {
			if better.Len() > 0 && r.IntN(3) > 0 {
				choices = better
			}
		}
		move := slices.Collect(choices.All())[r.IntN(choices.Len())]
		if r.IntN(12) == 0 && !slices.Contains(moves, renju.Pass) {
			move = renju.Pass
		}
		moves = append(moves, move)
	}
	return start, moves
}

// positionsOf returns the position before each move, and after the last.
func positionsOf(tb testing.TB, game renju.Game, moves []renju.Point) (positions []renju.Game) {
	tb.Helper()
	for _, move := range moves {
		positions = append(positions, turnOf(tb, game.Board(), game.ToMove()))
		game.Play(move)
	}
	if game.Status() == renju.Ongoing {
		game = turnOf(tb, game.Board(), game.ToMove())
	}
	return append(positions, game)
}

// requireMistakesHold checks the defence of each mistake, and returns the mistakes' kinds.
func requireMistakesHold(tb testing.TB, before, next renju.Game, ply solve.Ply, wins judge) (kinds []solve.MistakeKind) {
	tb.Helper()
	fouled := next.End() == renju.EndForbiddenMove
	for _, m := range ply.Mistakes {
		switch kinds = append(kinds, m.Kind); {
		case m.Kind == solve.AllowedWin:
			require.True(tb, fouled || wins(next), ply)
			requireDefends(tb, before, m.Defence, wins)
		case fouled:
			require.Empty(tb, m.Defence)
		default:
			require.True(tb, wins(before), ply)
			requireDefends(tb, next, m.Defence, wins)
		}
	}
	return kinds
}

func TestReviewMatchesNaiveSearch(t *testing.T) {
	r, seen := sample.Seeded(10), map[string]int{}
	for i := range 200 * *solve.Scale {
		start, moves := smallGame(r, i)
		report, err := solve.Review(t.Context(), start, moves, 0)
		require.NoError(t, err)
		wins, positions := naiveJudge(), positionsOf(t, start, moves)
		for n, ply := range report.Plies {
			before, next := positions[n], positions[n+1]
			fouled, where := next.End() == renju.EndForbiddenMove, puzzle{"move " + ply.Move.String(), before.Board(), before.ToMove()}
			require.Equal(t, map[bool]solve.Result{true: solve.Win, false: solve.None}[wins(before)], ply.Result, where)
			require.Empty(t, ply.Undecided, where)

			var want []solve.MistakeKind
			if ply.Result == solve.Win {
				requireWins(t, where, solve.VCT, ply.Line)
				if fouled || next.Status() == renju.Ongoing && hasDefence(t, next, wins) {
					want = append(want, solve.MissedWin)
				} else {
					seen["a win kept"]++
				}
			}
			if (fouled || wins(next)) && hasDefence(t, before, wins) {
				want = append(want, solve.AllowedWin)
			}
			require.Equal(t, want, requireMistakesHold(t, before, next, ply, wins), where)
			for _, m := range ply.Mistakes {
				seen[m.Kind.String()]++
				if len(m.Defence) > 1 && m.Kind == solve.AllowedWin && ply.Result == solve.None {
					seen["a defence by fours"]++
				}
			}
		}
	}
	t.Log(seen)
	for _, kind := range []string{"a win kept", "missed_win", "allowed_win", "a defence by fours"} {
		assert.Greater(t, seen[kind], 3, kind)
	}
}

func TestMistakesOfRealGamesPassASecondCheck(t *testing.T) {
	need.Time(t)
	wins := func(game renju.Game) bool {
		result := solve.Solve(t.Context(), game.Board(), game.ToMove(), solve.Options{Mode: solve.VCT, AnyLine: true, MaxNodes: 20_000_000}).Result
		require.NotEqual(t, solve.Unknown, result, game.Board())
		return result == solve.Win
	}
	games, mistakes := sample.Gomocup(t), 0
	for _, i := range sample.Seeded(11).Perm(len(games))[:min(30**solve.Scale, len(games))] {
		report, err := solve.Review(t.Context(), renju.Game{}, games[i].Moves, 100_000)
		require.NoError(t, err)
		positions := positionsOf(t, renju.Game{}, games[i].Moves)
		for n, ply := range report.Plies {
			mistakes += len(requireMistakesHold(t, positions[n], positions[n+1], ply, wins))
		}
	}
	assert.Greater(t, mistakes, 5)
}

func review(t *testing.T, options renju.Options, list string, nodes int) solve.Report {
	t.Helper()
	moves, err := renju.ParseMoves(list)
	require.NoError(t, err)
	report, err := solve.Review(t.Context(), renju.NewGame(options), moves, nodes)
	require.NoError(t, err)
	return report
}

func kindsOf(ply solve.Ply) (kinds []solve.MistakeKind) {
	for _, m := range ply.Mistakes {
		kinds = append(kinds, m.Kind)
	}
	return kinds
}

func TestWinningFrom(t *testing.T) {
	const three = "h8 a1 i8 a15 j8 o1 "
	// White's four on g9 can only be blocked on h8, a double three.
	const trap = "f8 d12 g8 e11 h6 f10 c13 a1 h7 g9 "
	for name, c := range map[string]struct {
		options renju.Options
		moves   string
		want    solve.Streak
	}{
		"no moves":                  {renju.Options{}, "", solve.Streak{}},
		"the side to move":          {renju.Options{}, three, solve.Streak{Color: renju.Black, Ply: 7, Exact: true}},
		"a move that keeps the win": {renju.Options{}, three + "g8", solve.Streak{Color: renju.Black, Ply: 7, Exact: true}},
		"a move that wins":          {renju.Options{}, three + "g8 f8 k8", solve.Streak{Color: renju.Black, Ply: 7, Exact: true}},
		"a move that lets it go":    {renju.Options{}, three + "pass", solve.Streak{}},
		"a limit on moves, which only ends the replay": {renju.Options{DrawAfter: 7}, three + "g8", solve.Streak{Color: renju.Black, Ply: 7, Exact: true}},
		"a foul that White has forced":                 {renju.Options{}, trap + "h8", solve.Streak{Color: renju.White, Ply: 10, Exact: true}},
		"a foul that nobody forced":                    {renju.Options{}, "f8 a1 g8 a15 h6 o1 h7 o15 h8", solve.Streak{}},
	} {
		assert.Equal(t, c.want, review(t, c.options, c.moves, 0).WinningFrom, name)
	}
	assert.Equal(t, solve.Streak{Color: renju.Black, Ply: 9}, review(t, renju.Options{}, three+"g8 f8 k8", 1).WinningFrom, "what comes before is unknown")
}

func TestNextSaysWhetherTheLastMoveIsSettled(t *testing.T) {
	const three = "h8 a1 i8 a15 j8 o1 "
	assert.Equal(t, solve.Ply{Color: renju.Black, Result: solve.Unknown}, review(t, renju.Options{}, three, 1).Next)
	assert.Len(t, review(t, renju.Options{}, three, 0).Next.Line, 3)
	assert.Zero(t, review(t, renju.Options{}, three+"g8 f8 k8", 0).Next)
}

func TestAFoulThatLosesIsBothMistakes(t *testing.T) {
	const foul = "f8 a1 g8 a15 h6 o1 h7 o15 h8"
	ply := review(t, renju.Options{}, foul, 0).Plies[8]
	assert.Equal(t, []solve.Mistake{{Kind: solve.MissedWin}, {Kind: solve.AllowedWin, Defence: ply.Line}}, ply.Mistakes)
	assert.Empty(t, review(t, renju.Options{OnForbidden: renju.Ignore}, foul, 0).Plies[8].Mistakes, "unclaimed, the double three wins")
}

func TestASlowerWinIsNoMistake(t *testing.T) {
	// g8 would make an open four. h9 only prepares more, and White cannot stop it all.
	ply := review(t, renju.Options{Rules: renju.Freestyle}, "h8 a1 i8 a15 j8 o1 i9 o15 h9", 0).Plies[8]
	assert.Equal(t, solve.Win, ply.Result)
	assert.Empty(t, ply.Mistakes)
	assert.Empty(t, ply.Undecided)
}

func TestAGameThatCannotBeReplayedIsAnError(t *testing.T) {
	h8 := renju.MustParsePoint("h8")
	_, err := solve.Review(t.Context(), renju.Game{}, []renju.Point{h8, h8}, 0)
	assert.Equal(t, &renju.ReplayError{Ply: 2, Point: h8, Foul: renju.Occupied}, err)
}

// fullGame returns 225 moves that fill the board, and win nothing.
func fullGame() []renju.Point {
	black, white := slices.Collect(filled.Stones(renju.Black).All()), slices.Collect(filled.Stones(renju.White).All())
	var moves []renju.Point
	for _, i := range sample.Seeded(12).Perm(len(white)) {
		moves = append(moves, black[i], white[i])
	}
	return append(moves, black[len(white)])
}

func TestALargerBudgetOnlyAddsToAReview(t *testing.T) {
	start, moves := renju.NewGame(renju.Options{Rules: renju.Standard}), fullGame()
	require.Len(t, moves, renju.Size*renju.Size)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	less, err := solve.Review(stopped, start, moves, 0)
	require.NoError(t, err)
	assert.Less(t, less.Nodes, 10)
	for _, nodes := range []int{1, 1000, 30_000, 100_000} {
		more, err := solve.Review(t.Context(), start, moves, nodes)
		require.NoError(t, err)
		require.Equal(t, nodes, more.Nodes)
		for i, ply := range less.Plies {
			if ply.Result != solve.Unknown {
				assert.Equal(t, ply.Result, more.Plies[i].Result)
				assert.Equal(t, ply.Line, more.Plies[i].Line)
			}
			assert.Subset(t, kindsOf(more.Plies[i]), kindsOf(ply))
		}
		less = more
	}
}
