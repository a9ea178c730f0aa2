package solve

import (
	"context"

	"github.com/renjud/renjud/pkg/renju"
)

// A solver works on the tasks of one call. They share its budget and its tables.
type solver struct {
	sides
	vcf *vcf
	vct *vct // nil under [VCF]
}

func newSolver(ctx context.Context, board renju.Board, attacker renju.Color, options Options) solver {
	rules, pos := board.Rules(), &position{played: make([]stone, 0, 64)}
	s := solver{sides: newSides(newPlayer(rules, attacker), newPlayer(rules, attacker.Opponent()), pos, newBudget(ctx, options.MaxNodes))}
	if options.Mode == VCT {
		s.vcf, s.vct = newVCF(s.sides, smallTable), newVCT(s.sides)
	} else {
		s.vcf = newVCF(s.sides, largeTable)
	}
	return s
}

// foursFirst is the work that goes to a plain search by fours before one by threats,
// which would take several times as long to find such a win.
const foursFirst = 1024 * ticksPerNode

// work goes on with a task until it is settled or has had its share of the budget.
func (s *solver) work(t *task) {
	if t.settled() {
		return
	}
	if five := first(t.board.WinningPoints(s.attacker.color)); five != renju.NoPoint {
		t.line = []renju.Point{five}
		return
	}
	counters := t.board.WinningPoints(s.defender.color)
	if counters.Len() > 1 {
		t.atLeast = never
		return
	}
	if s.budget.paused() {
		return
	}
	s.load(t.board)
	switch t.mode {
	case VCF:
		s.vcf.solve(t, first(counters), s.budget.pauseAt)
	case VCT:
		if !t.defending && !t.begun {
			byFours := *t
			s.vcf.solve(&byFours, first(counters), min(s.budget.pauseAt, s.budget.spent+foursFirst))
			t.line, t.begun = byFours.line, true
		}
		s.vct.solve(t, first(counters))
	}
}

// first returns the first point of a set, or [renju.NoPoint].
func first(points renju.PointSet) renju.Point {
	for p := range points.All() {
		return p
	}
	return renju.NoPoint
}
