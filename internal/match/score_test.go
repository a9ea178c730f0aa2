package match_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/internal/match"
)

// The figures are cutechess-cli's, as printed in the pull requests 8 and 10 of
// github.com/JoAnnP38/Pedantic, and 210 and 265 of github.com/princesslana/princhess.
// It approximates the normal quantile, so its margins are smaller by a part in 700.
func TestEloAgreesWithCutechess(t *testing.T) {
	t.Parallel()
	for score, want := range map[match.Score][2]float64{
		{Wins: 332, Losses: 316, Draws: 352}:    {5.6, 17.3},
		{Wins: 1342, Losses: 1317, Draws: 1341}: {2.2, 8.8},
		{Wins: 745, Losses: 678, Draws: 501}:    {12.1, 13.3},
		{Wins: 65, Losses: 66, Draws: 69}:       {-1.7, 39.1},
	} {
		elo, margin := score.Elo()
		assert.InDelta(t, want[0], elo, 0.05, "%+v", score)
		assert.InDelta(t, want[1], margin*699/700, 0.05, "%+v", score)
	}
}

func TestEloWithNoBound(t *testing.T) {
	t.Parallel()
	for score, want := range map[match.Score]string{
		{}:                   "NaN NaN",
		{Wins: 3}:            "+Inf +Inf",
		{Losses: 3}:          "-Inf +Inf",
		{Wins: 1, Losses: 1}: "0 +Inf",
		{Draws: 3}:           "0 0",
	} {
		assert.Equal(t, want, fmt.Sprint(score.Elo()))
	}
}

// The figures are the two "logistic trinomial" cases of app/tests/sprt_test.cpp in
// github.com/Disservin/fastchess, at commit 8fdb0dd3.
func TestLLRAgreesWithFastchess(t *testing.T) {
	t.Parallel()
	assert.InDelta(t, -1.57, match.SPRT{Elo0: 0.5, Elo1: 2.5}.LLR(match.Score{Wins: 21404, Losses: 21184, Draws: 40708}), 0.005)
	assert.InDelta(t, -2.59, match.SPRT{Elo0: 0, Elo1: 2}.LLR(match.Score{Wins: 57433, Losses: 57030, Draws: 106593}), 0.005)
}

// With one or two kinds of result, the likelihoods can be worked out by hand.
func TestLLRWhereAResultNeverCame(t *testing.T) {
	t.Parallel()
	test := match.SPRT{Elo0: 0, Elo1: 400 * math.Log10(3)} // means of ½ and ¾
	for score, want := range map[match.Score]float64{
		{}:                   0,
		{Wins: 10}:           10 * math.Log(0.75/0.5),
		{Losses: 10}:         10 * math.Log(0.25/0.5),
		{Wins: 7, Losses: 3}: 7*math.Log(0.75/0.5) + 3*math.Log(0.25/0.5),
		{Draws: 10}:          10 * math.Log(0.5/1), // at a mean of ¾, at most half the games are drawn
	} {
		assert.InDelta(t, want, test.LLR(score), 1e-9, "%+v", score)
	}
}

func TestTheSequentialTestErrsAboutOneTimeInTwenty(t *testing.T) {
	t.Parallel()
	const matches, draws = 400, 0.2
	test := match.SPRT{Elo0: 0, Elo1: 400 * math.Log10(0.65/0.35)}
	for wrong, mean := range map[match.Decision]float64{match.Accepted: 0.5, match.Rejected: 0.65} {
		errors, random := 0, rand.New(rand.NewPCG(1, 2))
		for range matches {
			var score match.Score
			for test.Decide(score) == match.Undecided {
				switch luck := random.Float64(); {
				case luck < draws:
					score.Draws++
				case luck < mean+draws/2:
					score.Wins++
				default:
					score.Losses++
				}
			}
			if test.Decide(score) == wrong {
				errors++
			}
		}
		assert.InDelta(t, 0.05, float64(errors)/matches, 0.03, wrong)
	}
}
