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
	zone := s.attackerVCF.answers(threat, s.defenderVCF.fours)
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
