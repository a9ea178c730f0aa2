package match

import "math"

// An SPRT is a sequential probability ratio test of whether engine 1 leads by Elo1 rather than
// by Elo0, which is less. It errs either way about one time in twenty.
type SPRT struct{ Elo0, Elo1 float64 }

// The test decides when [SPRT.LLR] reaches a bound. These are Wald's, ±ln(0.95/0.05).
const (
	UpperBound = 2.9444389791664403
	LowerBound = -UpperBound
)

// A Decision is the state of an [SPRT].
type Decision string

// The decisions.
const (
	Undecided Decision = "undecided"
	Accepted  Decision = "accepted" // the lead is Elo1
	Rejected  Decision = "rejected" // the lead is Elo0
)

// Decide returns what the test makes of a score.
func (t SPRT) Decide(s Score) Decision {
	switch llr := t.LLR(s); {
	case llr >= UpperBound:
		return Accepted
	case llr <= LowerBound:
		return Rejected
	}
	return Undecided
}

// LLR returns the logarithm of how much likelier the score is under Elo1 than under Elo0.
// Neither says how often games are drawn, so each is given the rate that suits it best.
func (t SPRT) LLR(s Score) float64 { return misfit(s, meanOf(t.Elo0)) - misfit(s, meanOf(t.Elo1)) }

// misfit returns the log-likelihood that a score loses when the chances of a win, a draw and a
// loss must give this mean, and cannot simply be the shares that were seen.
//
// With a Lagrange multiplier m, the best such chances are those shares, each divided by
// 1 + m(points − mean). The right m is where the loss is greatest, among those that make no
// divisor negative. The loss is concave in m, so bisection on its slope finds that.
func misfit(s Score, mean float64) float64 {
	low, high := -1/(1-mean), 1/mean
	var m float64
	for range 50 {
		m = (low + high) / 2
		if s.sum(func(points float64) float64 { return (points - mean) / (1 + m*(points-mean)) }) > 0 {
			low = m
		} else {
			high = m
		}
	}
	return s.sum(func(points float64) float64 { return math.Log1p(m * (points - mean)) })
}
