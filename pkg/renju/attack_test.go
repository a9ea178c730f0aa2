package renju_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/sample"
)

// literalCompletions returns the completions of the fours that a stone on p is part of.
func literalCompletions(b *literal.Board, color byte, p literal.Cell) (points []renju.Point) {
	for _, shape := range b.MoveShapes(color, p) {
		for _, c := range shape.Points {
			if shape.Kind == "four" {
				points = append(points, renju.PointXY(c.X, c.Y))
			}
		}
	}
	slices.Sort(points)
	return points
}

func TestFourPointsAndCompletionsMatchLiteral(t *testing.T) {
	r, fours := sample.Seeded(6), 0
	for i := range 240 {
		c, color := renju.Black, byte(literal.Black)
		if i/4%2 == 1 {
			c, color = renju.White, literal.White
		}
		board := sample.Dense(r, c).WithRules(renju.AllRules()[i%4])
		referee, points := literal.Parse(board.String(), board.Rules().String()), board.FourPoints(c)
		for p := range (renju.Board{}).Stones(renju.NoColor).All() {
			var want []renju.Point
			if x, y := p.XY(); board.At(p) == renju.NoColor {
				want = literalCompletions(referee, color, literal.Cell{X: x, Y: y})
			}
			got := slices.Collect(board.Completions(c, p).All())
			require.Equal(t, got != nil, points.Has(p), "%v at %v under %v on %v", c, p, board.Rules(), board)

			// In oooo.O the gap joins the new stone to a row, but the four is the open one.
			got = slices.DeleteFunc(got, func(q renju.Point) bool {
				return overlineWins(board.Rules(), c) && board.Wins(c, q) && !slices.Contains(want, q)
			})
			require.True(t, slices.Equal(want, got), "%v at %v under %v on %v: %v, not %v", c, p, board.Rules(), board, got, want)
			fours += len(want)
		}
	}
	assert.Greater(t, fours, 2000)
}

func TestNoFoursWhereNoStoneCanGo(t *testing.T) {
	board := sample.Dense(sample.Seeded(1), renju.Black)
	assert.Zero(t, board.FourPoints(renju.NoColor))
	for p := range board.FourPoints(renju.Black).All() {
		assert.Zero(t, board.Completions(renju.NoColor, p))
	}
	assert.Zero(t, board.Completions(renju.Black, renju.NoPoint))
	assert.Zero(t, board.Completions(renju.Black, renju.Pass))
}

func TestListingFoursAllocatesNothing(t *testing.T) {
	board, completions := sample.Dense(sample.Seeded(1), renju.Black), 0
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for p := range board.FourPoints(renju.Black).All() {
			completions += board.Completions(renju.Black, p).Len()
		}
	}))
	assert.Positive(t, completions)
}
