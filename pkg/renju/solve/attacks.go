package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// An attack is a legal move that may be a four or a threat.
type attack struct {
	point      renju.Point
	difficulty int16 // a score for its proof number
}

// lookHarder stands among the attacks for all that a search by fours with more effort
// might add. So a position is lost only once such a search has been complete.
const lookHarder = renju.NoPoint

// listAttacks settles a position by fours alone, or else adds the attacks that it lacks.
func (s *vct) listAttacks(t turn, n *node) {
	s.leads.clear()
	win, none := s.attackerVCF.attemptWithLeads(int(t.left), n.effort, &s.leads)
	if win != nil {
		s.winAttack(t, n, win)
		return
	}
	var attacks []attack
	if int(t.left) > s.quickest {
		s.addThrees(&s.leads)
		zone := renju.Board{}.Stones(renju.NoColor)
		if threat, _ := s.defenderVCF.attempt(mostMoves, 0); threat != nil {
			// An attack must answer it. Those that do are so few that all can stand in for missing leads.
			if zone = s.defenderVCF.answers(threat, s.attackerVCF.fours); !none {
				s.leads.addAll(zone)
				none = true
			}
		}
		attacks = s.rate(t, n, zone)
	}
	if !none {
		attacks = append(attacks, attack{lookHarder, int16(harder(t, n.effort))})
	}
	if n.attacks = slices.Concat(n.attacks, attacks); !n.takeAttack() && len(n.edges) == 0 {
		n.settle(lost, nil)
	}
}

// takeAttack gives an edge to the easiest attack that has none, if there is one. Few
// attacks are ever tried, so they get their edges one at a time.
func (n *node) takeAttack() bool {
	waiting := n.attacks[n.taken:]
	if len(waiting) == 0 {
		return false
	}
	easiest := 0
	for i, a := range waiting {
		if a.difficulty < waiting[easiest].difficulty {
			easiest = i
		}
	}
	a := waiting[easiest]
	waiting[0], waiting[easiest] = a, waiting[0]
	n.taken++
	n.edges = append(n.edges, edge{numbers: untriedAttack(score(a.difficulty)), difficulty: a.difficulty, point: a.point})
	return true
}

// tryAttack works on one edge of a node where the attacker is to move.
func (s *vct) tryAttack(t turn, n *node, i int, limits numbers) {
	e := &n.edges[i]
	if e.point == lookHarder {
		n.drop(i)
		n.effort++
		s.listAttacks(t, n)
		return
	}
	if !e.tried {
		// The next attack may be nearly as good, and so tighten the limits.
		e.tried = true
		s.tries[e.point]++
		n.takeAttack()
		return
	}

	t.effort, t.difficulty, t.breadth = e.effort, e.difficulty, n.breadth
	toll := tollOf(score(e.difficulty))
	limits.proof -= toll
	switch got := s.searchMove(t, e.point, limits); got.numbers {
	case won:
		s.wins[e.point]++
		s.winAttack(t, n, got.win)
	case lost:
		if n.drop(i); len(n.edges) == 0 {
			n.settle(lost, nil)
		}
	default:
		e.proof, e.disproof, e.effort = min(got.proof+toll, mostNumber), got.disproof, got.effort
	}
}

func (s *vct) winAttack(t turn, n *node, win []renju.Point) {
	n.settle(won, win)
	s.remember(t.path, win[0])
}
