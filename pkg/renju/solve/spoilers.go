package solve

import "github.com/renjud/renjud/pkg/renju"

// answers returns the moves that may stop a threat, which an attempt has just found: its stoppers, and the defender's fours.
func (s *vcf) answers(threat []renju.Point, defenderFours []four) renju.PointSet {
	zone := s.stoppers(threat)
	for _, f := range defenderFours {
		zone = zone.With(f.point)
	}
	return zone
}

// stoppers returns the spoilers of a threat, less some that leave another as quick.
func (s *vcf) stoppers(threat []renju.Point) renju.PointSet {
	zone := s.spoilers(threat)
	if len(threat) != 3 {
		return zone
	}
	// Of several ways to make an open four, a defence must spoil them all.
	for _, f := range s.fours {
		if f.block == renju.NoPoint && f.point != threat[0] && !s.forbidden(&s.attacker, f.point) {
			zone = zone.Intersect(s.spoilers(s.finish(nil, f.point, s.attacker.sees(s.view(f.point)).completions())))
		}
	}
	if zone.Len() == 0 {
		return renju.SetOf(threat[0]) // It loses too, but looks better in a line than an idle move.
	}
	return zone
}

// spoilers returns the points where one more stone of the defender might spoil a win by
// fours, other than by making a four at once. After any other move the same line still
// wins, and no later. They may be too many, never too few: Win rests on that.
func (s *sides) spoilers(line []renju.Point) renju.PointSet {
	zone, endsOnForbiddenBlock := renju.SetOf(line...), len(line)%2 == 0
	fours := line[:len(line)-1] // and the blocks between them
	if !endsOnForbiddenBlock {
		fours = line[:len(line)-2]
	}
	s.budget.charge(stepTicks * ticks(len(line)))
	for i, p := range fours {
		if i%2 == 1 {
			// Together with this block, the stone might make a four.
			s.play(s.defender.color, p)
			zone = zone.Union(s.defender.sees(s.view(p)).completions().set(p))
			continue
		}
		if s.attacker.banned {
			zone = zone.Union(s.swaying(p))
		}
		s.play(s.attacker.color, p)
	}
	if endsOnForbiddenBlock {
		for block := range s.board().WinningPoints(s.attacker.color).All() {
			zone = zone.With(block).Union(s.swaying(block))
		}
	}
	for range fours {
		s.undo()
	}
	return zone
}
