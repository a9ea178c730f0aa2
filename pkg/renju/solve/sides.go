package solve

import "github.com/renjud/renjud/pkg/renju"

// sides are the two players, and what the rules mean for each.
type sides struct {
	attacker, defender             renju.Color
	attackerBanned, defenderBanned bool // whether points can be forbidden to them

	// quickest is the fewest moves in which an attacker with no four can win: a four
	// and a five, or just a four whose block is forbidden.
	quickest int
}

func newSides(rules renju.Rules, attacker renju.Color) sides {
	s := sides{attacker: attacker, defender: attacker.Opponent(), quickest: 2}
	s.attackerBanned = rules.HasBans() && s.attacker == renju.Black
	s.defenderBanned = rules.HasBans() && s.defender == renju.Black
	if s.defenderBanned {
		s.quickest = 1
	}
	return s
}

// forbidden reports whether the attacker may not play the empty point p.
func (s *sides) forbidden(pos *position, p renju.Point) bool {
	return s.attackerBanned && pos.lines.mayBeBanned(p) && pos.Foul(s.attacker, p) != renju.NoFoul
}
