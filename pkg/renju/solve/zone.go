package solve

import "github.com/renjud/renjud/pkg/renju"

// A search by threats cannot try every empty point for both sides. This file finds
// the points that can matter. It may keep too many, never too few: Win and None both
// rest on that.

// defences returns the points where one more stone of the defender might spoil a win
// by fours. After any other move, the same line still wins, and no later.
func (s *vcf) defences(board renju.Board, line []renju.Point) (zone area) {
	for i, p := range line {
		zone.add(p)
		if i%2 == 0 && !board.Wins(s.attacker, p) {
			// The stone might give the defender a four in time, or have p forbidden.
			zone.addSet(board.FourPoints(s.defender))
			if s.attackerBanned {
				s.addFouling(&zone, &board, p)
			}
		}
		if i%2 == 0 {
			board = board.With(s.attacker, p)
		} else if i < len(line)-1 {
			board = board.With(s.defender, p)
		}
	}
	if endsOnForbiddenBlock := len(line)%2 == 0; endsOnForbiddenBlock {
		for block := range board.WinningPoints(s.attacker).All() {
			zone.add(block)
			s.addUnfouling(&zone, &board, block)
		}
	}
	return zone
}

// attacks returns the points where one more stone of the attacker might give a win by
// fours within limit moves, in a position that has none and no four to block.
//
// With that stone, a win must somewhere leave the lines of play that fail without it:
// by a four that is new, a four in return that is already blocked, or a changed ban.
func (s *vcf) attacks(pos *position, limit int) (zone area) {
	for p := range pos.Stones(s.attacker).All() {
		zone.addThrees(&pos.lines, s.attacker, p)
	}
	s.failed.forget()
	s.walk(&zone, &step{position: *pos}, limit)
	return zone
}

// walk adds to zone what could mend the failed lines from one position on.
func (s *vcf) walk(zone *area, at *step, limit int) {
	if !s.budget.spend() {
		return
	}
	start := len(s.fours)
	s.pushFours(at)
	fours := s.fours[start:]
	for _, f := range fours {
		if at.allows(f) && !s.budget.refused {
			s.walkFour(zone, at, f, fours, limit)
		}
	}
	s.fours = s.fours[:start]
}

func (s *vcf) walkFour(zone *area, at *step, f four, fours []four, limit int) {
	if s.forbidden(&at.position, f.point) {
		s.addUnfouling(zone, &at.Board, f.point)
		return
	}
	// The four has one block, and that is allowed, or it would have won.
	if s.defenderBanned && at.lines.mayBeBanned(f.block) {
		after := at.With(s.attacker, f.point)
		s.addFouling(zone, &after, f.block)
	}
	key := at.key.with(s.attacker, f.point).with(s.defender, f.block)
	if limit <= s.quickest || s.failed.get(key) > 0 {
		return
	}
	s.failed.put(key, limit)
	next := *at
	if !s.exchange(&next, f, fours) {
		zone.addSet(next.WinningPoints(s.defender))
		return
	}
	zone.add(next.threat)
	zone.addThrees(&next.lines, s.attacker, f.point)
	s.walk(zone, &next, limit-1)
}

// addThrees adds the points that would bring a window through c's stone on p to three
// stones or more. Only there can a stone prepare a four.
func (a *area) addThrees(l *lines, c renju.Color, p renju.Point) {
	sight := l.sight(c, p)
	_, two, _ := sight.holding()
	a.addSighted(p, sight.emptyIn(two))
}

// addUnfouling adds the points where a black stone might allow the forbidden point p.
// Fours and overlines lie on p's own lines. Whether a three is real can turn on a
// stone anywhere.
func (s *vcf) addUnfouling(zone *area, board *renju.Board, p renju.Point) {
	if board.Foul(renju.Black, p) == renju.DoubleThree {
		s.addSwaying(zone, board, renju.Black, p)
	} else {
		zone.addArea(&places[p].star)
	}
}

// addFouling adds the points where a white stone would forbid the allowed point p to
// Black. It makes no black shape, so it can only do that by making a false three real.
func (s *vcf) addFouling(zone *area, board *renju.Board, p renju.Point) {
	shapes := board.Explain(renju.Black, p)
	if n := len(shapes.FalseThrees); n > 0 && n+len(shapes.Threes) > 1 {
		s.addSwaying(zone, board, renju.White, p)
	}
}

// addSwaying adds the points where a stone of c changes the verdict on Black's p.
func (s *vcf) addSwaying(zone *area, board *renju.Board, c renju.Color, p renju.Point) {
	const nodes = 24 // what it costs to ask about every point
	for range nodes {
		s.budget.spend()
	}
	verdict := board.Foul(renju.Black, p)
	for q := range board.Stones(renju.NoColor).All() {
		if !zone.has(q) && board.With(c, q).Foul(renju.Black, p) != verdict {
			zone.add(q)
		}
	}
}
