package solve

import "github.com/renjud/renjud/pkg/renju"

// listDefences gives n the defender's moves that may stop a threat, which is the win by
// fours that s.attackerVCF has just found. All the others, and a pass, lose to that line.
func (s *vct) listDefences(t turn, n *node, threat []renju.Point) {
	if win, _ := s.defenderVCF.attempt(mostMoves, 0); win != nil {
		n.refutation = win[0]
		n.settle(lost, nil)
		return
	}
	zone := s.stoppers(threat)
	for _, f := range s.defenderVCF.fours {
		zone = zone.With(f.point)
	}

	n.defenderFours, n.longest = uint8(len(s.defenderVCF.fours)), prepend(idle, threat)
	n.edges = make([]edge, 0, zone.Len())
	for p := range zone.All() {
		if !s.forbidden(&s.defender, p) {
			n.edges = append(n.edges, edge{numbers: s.untriedDefence(t, p, threat, n.defenderFours), point: p})
		}
	}
	if len(n.edges) == 0 {
		n.settle(won, n.longest)
	}
}

// stoppers returns the spoilers of a threat, less some that leave another as quick.
func (s *vct) stoppers(threat []renju.Point) renju.PointSet {
	zone := s.spoilers(threat)
	if len(threat) != 3 {
		return zone
	}
	// Of several ways to make an open four, a defence must spoil them all.
	for _, f := range s.attackerVCF.fours {
		if f.block == renju.NoPoint && f.point != threat[0] && !s.forbidden(&s.attacker, f.point) {
			zone = zone.Intersect(s.spoilers(s.finish(nil, f.point, s.attacker.sees(s.view(f.point)).completions())))
		}
	}
	if zone.Len() == 0 {
		return renju.SetOf(threat[0]) // It loses too, but looks better in a line than an idle move.
	}
	return zone
}

// tryDefence works on one edge of a node where the defender is to move.
func (s *vct) tryDefence(t turn, n *node, i int, limits numbers) {
	e := &n.edges[i]
	t.effort, t.defenderFours = e.effort, n.defenderFours
	switch got := s.searchMove(t, e.point, limits); got.numbers {
	case won:
		if longer := movesFrom(false, got.win) - movesFrom(false, n.longest); longer > 0 || longer == 0 && n.longest[0] == idle {
			n.longest = got.win
		}
		if n.drop(i); len(n.edges) == 0 {
			n.settle(won, n.longest)
		}
	case lost:
		n.refutation = e.point
		n.settle(lost, nil)
	default:
		e.numbers, e.effort = got.numbers, got.effort
	}
}
