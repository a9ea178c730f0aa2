package renju_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/sample"
)

var everyPoint = renju.Board{}.Stones(renju.NoColor)

func TestSetsAgreeWithTheirMembers(t *testing.T) {
	r := sample.Seeded(3)
	for range 50 {
		s, u := sample.Dense(r, renju.Black).Stones(renju.Black), sample.Dense(r, renju.White).Stones(renju.White)
		require.Equal(t, s, renju.SetOf(append(slices.Collect(s.All()), renju.Pass, renju.NoPoint, 0x10)...))
		for p := range everyPoint.All() {
			require.Equal(t,
				[]bool{s.Has(p) || u.Has(p), s.Has(p) && u.Has(p), s.Has(p) && !u.Has(p)},
				[]bool{s.Union(u).Has(p), s.Intersect(u).Has(p), s.Minus(u).Has(p)})
			require.Equal(t, s.Union(renju.SetOf(p)), s.With(p))
			require.Equal(t, s.Minus(renju.SetOf(p)), s.Without(p))
		}
	}
}

func TestThreePointsAndLegalMovesMatchLiteral(t *testing.T) {
	r, threes, onlyFalse, banned := sample.Seeded(8), 0, 0, 0
	for i := range 240 {
		c, color := renju.Black, byte(literal.Black)
		if i/4%2 == 1 {
			c, color = renju.White, literal.White
		}
		board := sample.Dense(r, c).WithRules(renju.AllRules()[i%4])
		referee := slow(board)
		var makeThrees, legal renju.PointSet
		for p := range board.Stones(renju.NoColor).All() {
			kinds := map[string]bool{}
			for _, shape := range referee.MoveShapes(color, cell(p)) {
				kinds[shape.Kind] = true
			}
			if kinds["three"] {
				makeThrees = makeThrees.With(p)
			} else if kinds["false_three"] {
				onlyFalse++
			}
			if referee.Foul(color, cell(p)) == "" {
				legal = legal.With(p)
			}
		}
		require.Equal(t, makeThrees, board.ThreePoints(c), "%v under %v on %v", c, board.Rules(), board)
		threes += makeThrees.Len()

		game, err := renju.Resume(renju.Options{Rules: board.Rules()}, board, c)
		if errors.Is(err, renju.ErrTwoWinners) {
			continue
		}
		if game.Status() == renju.Ongoing {
			banned += board.Stones(renju.NoColor).Minus(legal).Len()
		} else {
			legal = renju.PointSet{}
		}
		require.Equal(t, legal, game.LegalMoves(), "%v under %v on %v", c, board.Rules(), board)
	}
	assert.Greater(t, min(threes/10, onlyFalse, banned), 50)
	assert.Zero(t, sample.Dense(r, renju.Black).ThreePoints(renju.NoColor))
}

func TestOrientationsKeepTheirNumbers(t *testing.T) {
	var images []string
	for o := range renju.Orientations {
		images = append(images, o.Point(renju.MustParsePoint("b15")).String())
		assert.Equal(t, renju.Pass, o.Point(renju.Pass))
	}
	assert.Equal(t, []string{"b15", "n15", "b1", "n1", "a14", "a2", "o14", "o2"}, images)
}

func TestEveryImageHasTheSameFoulsAndCanonicalForm(t *testing.T) {
	r := sample.Seeded(9)
	for range 12 {
		board := sample.Dense(r, renju.Black).WithRules(renju.RenjuPlain)
		canonical, _ := board.Canonical()
		for o := range renju.Orientations {
			image := o.Board(board)
			require.Equal(t, board, o.Inverse().Board(image))
			same, by := image.Canonical()
			require.Equal(t, canonical, same)
			require.Equal(t, canonical, by.Board(image))
			for p, ban := range board.Forbidden() {
				require.Equal(t, ban.String(), slow(image).Foul(literal.Black, cell(o.Point(p))))
			}
		}
	}
}

// Users store hashes and canonical forms, so these values must never change.
func TestHashesAndCanonicalFormsAreFixed(t *testing.T) {
	_, by := costliestBoard.Canonical()
	assert.Equal(t, []uint64{0xb0f532d4bdaff080, 0xa55b1d7d79eae96a, 3}, []uint64{renju.Board{}.Hash(), costliestBoard.Hash(), uint64(by)})
	assert.Equal(t, costliestBoard.Hash(), costliestBoard.WithRules(renju.Freestyle).Hash())
}

func TestBoardsOfTwoStonesHaveDifferentHashes(t *testing.T) {
	boards, lowBits := map[uint64]renju.Board{}, map[uint16]bool{}
	for p := range everyPoint.All() {
		for q := range everyPoint.Without(p).All() {
			board := renju.Board{}.With(renju.Black, p).With(renju.White, q)
			boards[board.Hash()], lowBits[uint16(board.Hash())] = board, true
		}
	}
	assert.Len(t, boards, 225*224)
	assert.InEpsilon(t, 35_160, len(lowBits), 0.02, "as many as random numbers would have")
}

func TestPrimitivesAllocateNothing(t *testing.T) {
	game, err := renju.Replay(renju.Options{}, sample.Game(sample.Seeded(2), 20))
	require.NoError(t, err)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		board, o := game.Board().Canonical()
		moves := game.LegalMoves().Intersect(board.ThreePoints(renju.Black).Union(board.ThreePoints(renju.White)))
		sink += moves.Minus(renju.SetOf(o.Inverse().Point(costliestPoint))).Len() + int(board.Hash()&1)
	}))
}
