package solve

import "github.com/renjud/renjud/pkg/renju"

// A four is a move that makes one, and its completion. The block is [renju.NoPoint]
// if there is more than one.
type four struct{ point, block renju.Point }

// A step is a position in a search by fours, and what is known from the moves before.
type step struct {
	position
	threat    renju.Point // the defender's winning point, if there is one
	last      four        // the four that was just blocked, if any
	inherited []four      // the fours that there were before it
}

// allows reports whether f leaves the defender without a win.
func (at *step) allows(f four) bool { return at.threat == renju.NoPoint || at.threat == f.point }

// exchange plays f, one of the fours, and its block. It reports whether the attack can
// go on, which it cannot if the block gives the defender two winning points.
func (s *sides) exchange(at *step, f four, fours []four) bool {
	threats := 0
	at.threat, at.last, at.inherited = renju.NoPoint, f, fours
	at.play(s.attacker, f.point)
	if at.lines.mayMakeFour(s.defender, f.block) {
		at.threat, threats = only(at.Completions(s.defender, f.block))
	}
	at.play(s.defender, f.block)
	return threats < 2
}

// pushFours lists the attacker's fours, the newest first: a win mostly builds on the
// stone just played.
func (s *vcf) pushFours(at *step) {
	if at.last.point == renju.NoPoint {
		for p := range at.FourPoints(s.attacker).All() {
			s.pushFour(at, p)
		}
		return
	}

	var fresh area
	sight := at.lines.sight(s.attacker, at.last.point)
	if _, _, three := sight.holding(); three != 0 {
		fresh.addSighted(at.last.point, sight.emptyIn(three))
		for p := range fresh.all() {
			s.pushFour(at, p)
		}
	}
	near := &places[at.last.point].star
	for _, f := range at.inherited {
		switch {
		case fresh.has(f.point), f.point == at.last.point, f.point == at.last.block, f.block == at.last.block:
		case f.block == renju.NoPoint, near.has(f.point) && near.has(f.block):
			// One of two completions may be gone, or the five have become an overline.
			s.pushFour(at, f.point)
		default:
			s.fours = append(s.fours, f)
		}
	}
}

// pushFour lists the move p if it makes a four.
func (s *vcf) pushFour(at *step, p renju.Point) {
	switch block, n := only(at.Completions(s.attacker, p)); {
	case n == 1:
		s.fours = append(s.fours, four{p, block})
	case n > 1:
		s.fours = append(s.fours, four{p, renju.NoPoint})
	}
}
