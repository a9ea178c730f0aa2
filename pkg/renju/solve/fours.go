package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A four is a move that makes one.
type four struct {
	point  renju.Point
	block  renju.Point // its completion, or [renju.NoPoint] if it has several
	linked bool        // whether it builds on a four that the search has played
}

// A step is a position in a search by fours.
type step struct {
	fours   []four
	counter renju.Point // the defender's winning point, if there is one
	first   bool        // whether the search began here
}

// allows reports whether f leaves the defender without a win.
func (at *step) allows(f four) bool { return at.counter == renju.NoPoint || at.counter == f.point }

// pushAll lists the attacker's fours.
func (s *vcf) pushAll() {
	s.budget.charge(scanTicks)
	for p := range s.board().FourPoints(s.attacker.color).All() {
		s.push(p, false)
	}
}

// pushAfter lists the attacker's fours once last, one of before, has been played and
// blocked, given the attacker's sight from it. The newest come first: a win mostly
// builds on the stone just played.
func (s *vcf) pushAfter(last four, before []four, sight sight) {
	start := len(s.fours)
	for m := sight.completions(); m != 0; m = m.rest() {
		s.push(m.from(last.point), true)
	}
	fresh, near := s.fours[start:], &stars[last.point]
	for _, f := range before {
		if f.point == last.point || f.point == last.block || f.block == last.block ||
			near.Has(f.point) && slices.ContainsFunc(fresh, func(g four) bool { return g.point == f.point }) {
			continue
		}
		if f.block == renju.NoPoint || near.Has(f.point) && near.Has(f.block) {
			// One of two completions may be gone, or the five have become an overline.
			s.push(f.point, f.linked)
		} else {
			s.fours = append(s.fours, f)
		}
	}
}

// push lists the move p if it makes a four.
func (s *vcf) push(p renju.Point, linked bool) {
	s.budget.charge(newFourTicks)
	switch completions := s.attacker.sees(s.view(p)).completions(); {
	case completions.several():
		s.fours = append(s.fours, four{p, renju.NoPoint, linked})
	case completions != 0:
		s.fours = append(s.fours, four{p, completions.from(p), linked})
	}
}
