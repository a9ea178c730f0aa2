package renju_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

const fork = "f8a1g8b1h6a2h7b3" // Black's h8 is a double three

func replay(tb testing.TB, options renju.Options, text string) *renju.Game {
	tb.Helper()
	game, err := renju.Replay(options, moves(tb, text))
	require.NoError(tb, err)
	return &game
}

func TestEveryWayOfEnding(t *testing.T) {
	const blackSix, whiteSix = "a8a1b8a3c8a5e8c1f8c3d8", "a1a8a3b8a5c8c1e8c3f8c5d8"
	for _, test := range []struct {
		options renju.Options
		moves   string
		status  renju.Status
		end     renju.End
	}{
		{renju.Options{}, "h8a1i8a2j8a3k8a4l8", renju.BlackWins, renju.EndFive},
		{renju.Options{}, "h8a1i8a2j8a3k8a4o1a5", renju.WhiteWins, renju.EndFive},
		{renju.Options{}, whiteSix, renju.WhiteWins, renju.EndOverline},
		{renju.Options{}, blackSix, renju.WhiteWins, renju.EndForbiddenMove},
		{renju.Options{OnForbidden: renju.Ignore}, blackSix + "o1g8", renju.Ongoing, renju.NoEnd},
		{renju.Options{Rules: renju.Freestyle}, blackSix, renju.BlackWins, renju.EndOverline},
		{renju.Options{Rules: renju.Standard}, blackSix, renju.Ongoing, renju.NoEnd},
		{renju.Options{Rules: renju.Standard}, whiteSix, renju.Ongoing, renju.NoEnd},
		{renju.Options{}, "h8 pass pass", renju.Draw, renju.EndPasses},
		{renju.Options{}, "pass h8 pass", renju.Ongoing, renju.NoEnd},
		{renju.Options{DrawAfter: 2}, "h8 pass", renju.Draw, renju.EndMoveLimit},
		{renju.Options{DrawAfter: 9}, fork + "h8", renju.WhiteWins, renju.EndForbiddenMove},
		{renju.Options{DrawAfter: 9, OnForbidden: renju.Ignore}, fork + "h8", renju.Draw, renju.EndMoveLimit},
	} {
		game := replay(t, test.options, test.moves)
		assert.Equal(t, test.status, game.Status(), test.moves)
		assert.Equal(t, test.end, game.End(), test.moves)
		assert.Equal(t, test.status == renju.Ongoing, game.ToMove() != renju.NoColor)
	}
}

func TestAFullBoardIsADraw(t *testing.T) {
	var board renju.Board
	for p := range board.Stones(renju.NoColor).All() {
		x, y := p.XY()
		board = board.With(renju.Black+renju.Color((x/2+y)%2), p) // no row longer than two
	}
	game, err := renju.Resume(renju.Options{}, board, renju.NoColor)
	require.NoError(t, err)
	assert.Equal(t, renju.EndFullBoard, game.End())

	last := renju.MustParsePoint("h8")
	game, err = renju.Resume(renju.Options{}, board.With(renju.NoColor, last), board.At(last))
	require.NoError(t, err)
	assert.Equal(t, renju.Verdict{Applied: true, Status: renju.Draw, End: renju.EndFullBoard}, game.Play(last))
}

func TestAMoveThatIsNotAppliedChangesNothing(t *testing.T) {
	game := replay(t, renju.Options{OnForbidden: renju.Reject}, fork)
	before := *game
	h8 := renju.MustParsePoint("h8")
	assert.Equal(t, renju.Verdict{Foul: renju.DoubleThree}, game.Play(h8))
	assert.Equal(t, renju.Verdict{Foul: renju.OutOfTurn}, game.PlayAs(renju.White, h8))
	assert.Equal(t, renju.Verdict{Foul: renju.OffBoard}, game.Play(renju.NoPoint))
	assert.Equal(t, renju.Verdict{Foul: renju.Occupied}, game.Play(renju.MustParsePoint("a1")))
	assert.True(t, game.Judge(renju.Pass).Applied)
	assert.Equal(t, before, *game)

	stopped, err := renju.Replay(renju.Options{OnForbidden: renju.Reject}, moves(t, fork+"h8c1"))
	assert.Equal(t, &renju.ReplayError{Ply: 9, Point: h8, Foul: renju.DoubleThree}, err)
	assert.Equal(t, before, stopped)
}

func TestWhoMovesOnAResumedBoard(t *testing.T) {
	for black, want := range map[string]renju.Color{"h8": renju.Black, "h8h9": renju.White, "": renju.NoColor, "h8h9h10": renju.NoColor} {
		game, err := renju.Resume(renju.Options{}, stones(t, black, "a1"), renju.NoColor)
		require.NoError(t, err)
		assert.Equal(t, want, game.ToMove())
		assert.Equal(t, want != renju.NoColor, game.Play(renju.Pass).Legal())
	}
}

func overlineWins(rules renju.Rules, c renju.Color) bool {
	return rules == renju.Freestyle || rules.HasBans() && c == renju.White
}

func TestAResumedBoardHasTheStatusOfItsRows(t *testing.T) {
	r := sample.Seeded(5)
	for i := range 2000 {
		c, rules := renju.Black+renju.Color(i%2), renju.AllRules()[i/2%4]
		board := sample.Dense(r, c).WithRules(rules)
		if other := board.Shapes(c.Opponent()); len(other.Fives)+len(other.Overlines) > 0 {
			continue
		}
		want := renju.NoEnd
		switch shapes := board.Shapes(c); {
		case len(shapes.Fives) > 0:
			want = renju.EndFive
		case len(shapes.Overlines) > 0 && overlineWins(rules, c):
			want = renju.EndOverline
		case len(shapes.Overlines) > 0 && rules.HasBans():
			want = renju.EndForbiddenMove
		}
		game, err := renju.Resume(renju.Options{Rules: rules}, board, c)
		require.NoError(t, err)
		require.Equal(t, want, game.End(), board.String())
	}
}

// Play skips the exact check where it can, which PlayExact never does.
func TestTheShortCutLeavesTheSameGame(t *testing.T) {
	r := sample.Seeded(10)
	for i := range 400 {
		quick := renju.NewGame(renju.Options{Rules: renju.AllRules()[i%4], OnForbidden: renju.Policy(i % 3), DrawAfter: r.IntN(400)})
		exact := quick
		for range 1500 {
			p := renju.Point(r.IntN(256)) // off the board, a pass and occupied points too
			if quick.Play(p) != exact.PlayExact(exact.ToMove(), p) || quick != exact {
				require.Fail(t, "the games differ", "after %v on %v", p, exact.Board())
			}
		}
	}
}

func TestPlayAgreesWithTheBoard(t *testing.T) {
	r := sample.Seeded(6)
	for i := range 3000 {
		c, rules := renju.Black+renju.Color(i%3/2), renju.AllRules()[i%4]
		board := sample.Dense(r, c).WithRules(rules)
		game, err := renju.Resume(renju.Options{Rules: rules, OnForbidden: renju.Ignore}, board, c)
		if err != nil || game.Status() != renju.Ongoing {
			continue
		}
		wins := board.WinningPoints(c)
		for p := range board.Stones(renju.NoColor).All() {
			if verdict := game.Judge(p); verdict.Foul != board.Foul(c, p) || (verdict.Status.Winner() == c) != wins.Has(p) {
				require.Fail(t, "verdicts differ", "%v %v on %v", c, p, board)
			}
		}
	}
}

func TestASideThatCanStillDrawIsNotLost(t *testing.T) {
	const openFour = "h8a1i8a2j8b5k8"
	assert.Equal(t, renju.TwoPoints, replay(t, renju.Options{DrawAfter: 9}, openFour).Unstoppable())
	assert.Equal(t, renju.Stoppable, replay(t, renju.Options{DrawAfter: 8}, openFour).Unstoppable())
	assert.Equal(t, renju.Stoppable, replay(t, renju.Options{}, openFour+"o1 pass").Unstoppable())
}

func TestJudgingAllocatesNothing(t *testing.T) {
	board, c, p := sample.Vectors(t, "deep")[0].Position(t)
	text, history := board.String(), sample.Game(sample.Seeded(1), 60)
	found := 0
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for range renju.MustParseBoard(text).Forbidden() {
			found++
		}
		game, _ := renju.Resume(renju.Options{}, board, c)
		found += int(game.Judge(p).Foul) + int(game.Unstoppable()) + game.WinningPoints(c).Len()
		game, _ = renju.Replay(renju.Options{}, history)
		found += game.Plies()
	}))
	assert.NotZero(t, found)
}

func TestResumeNamesItsErrors(t *testing.T) {
	board := func(top, next string) renju.Board {
		return renju.MustParseBoard(top + strings.Repeat(".", 15-len(top)) + next + strings.Repeat(".", 210-len(next)))
	}
	_, err := renju.Resume(renju.Options{}, board("xxxxx", "ooooo"), renju.Black)
	require.ErrorIs(t, err, renju.ErrTwoWinners)
	_, err = renju.Resume(renju.Options{OnForbidden: renju.Reject}, board("xxxxxx", ""), renju.White)
	require.ErrorIs(t, err, renju.ErrRejectedOverline)
}
