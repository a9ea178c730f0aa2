package solve

import (
	"github.com/renjud/renjud/pkg/renju"
)

// A solver works on the tasks of one call. They share its budget and its tables.
type solver struct {
	sides
	vcf *vcf
	vct *vct // nil under [VCF]
}

func newSolver(budget *budget, rules renju.Rules, attacker renju.Color, mode Mode) solver {
	pos := &position{played: make([]stone, 0, 64)}
	sides := newSides(newPlayer(rules, attacker), newPlayer(rules, attacker.Opponent()), pos, budget)
	if mode == VCT {
		return newThreatSolver(sides, newGraph(), tables{newTable(mediumTable), newTable(smallTable)})
	}
	return solver{sides: sides, vcf: newVCF(sides, tables{lasting: newTable(largeTable)})}
}

func newThreatSolver(sides sides, g *graph, tables tables) solver {
	return solver{sides, newVCF(sides, tables), newVCT(sides, g, tables)}
}

// reversed returns a solver for the other side's wins by threats. The two share their tables.
func (s *solver) reversed() solver {
	return newThreatSolver(s.sides.reversed(), s.vct.graph, s.vcf.tables)
}

// load starts afresh from a board. Its key tells who attacks, since tables may be shared.
func (s *solver) load(board renju.Board) {
	s.position.load(board)
	s.key = s.key.with(s.attacker.color, renju.Pass)
}

// suggest has a move tried first, whenever the attacker is to move on a board.
func (s *solver) suggest(board renju.Board, move renju.Point) {
	s.load(board)
	s.vct.remember(path{hash: s.key.high}, move)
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
