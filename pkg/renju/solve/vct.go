package solve

import "github.com/renjud/renjud/pkg/renju"

// vct searches for wins by threats, with depth-first proof-number search. It always
// works where a proof or a disproof looks nearest, and leaves the fours to vcf.
//
// Both sides add a stone with every move, so positions form a graph with no cycles.
type vct struct {
	sides
	*graph
	experience
	attackerVCF, defenderVCF *vcf
	leads                    leads
}

// A turn is how the search came to the position.
type turn struct {
	attacking bool        // whether the attacker is to move
	left      uint8       // the stones that the attacker may still play
	block     renju.Point // the completion of the four that the side to move faces, if any
	effort    uint8       // for the test of the next threat; see [vcf.attempt]
	path
}

// An outcome is what a search of a position has come to.
type outcome struct {
	numbers
	win    []renju.Point // from the position on, if it is won
	effort uint8         // what the next search of it should have as turn.effort
}

func newVCT(sides sides, g *graph, tables tables) *vct {
	return &vct{sides: sides, graph: g, attackerVCF: newVCF(sides, tables), defenderVCF: newVCF(sides.reversed(), tables)}
}

// keyOf returns the position's key in the graph. After a pass, the stones do not tell whose turn it is.
func (s *vct) keyOf(attacking bool) key {
	if attacking {
		return s.key
	}
	return s.key.with(s.defender.color, renju.NoPoint)
}

// solve finds a win, and then asks for a shorter one until there is none. What fails
// in more moves fails in fewer, so each round keeps the work of the last.
func (s *vct) solve(t *task, block renju.Point) {
	for !t.settled() && !s.budget.paused() {
		root := turn{attacking: !t.defending, left: uint8(t.wanted()), block: block, effort: t.effort, path: path{hash: s.key.high}}
		switch got := s.search(root, unlimited); got.numbers {
		case won:
			t.line = s.withIdleMove(got.win)
		case lost:
			t.atLeast = t.wanted() + 1
			if n := s.nodes[s.keyOf(false)]; n != nil && t.defending {
				t.refutation = n.refutation
			}
		default:
			t.effort = got.effort
		}
		if s.full() {
			s.sweep()
		}
	}
}

// search works on the position until one of its numbers reaches its limit, or the
// budget or the memory calls a halt.
func (s *vct) search(t turn, limits numbers) outcome {
	switch {
	case t.block != renju.NoPoint && !t.attacking && s.forbidden(&s.defender, t.block):
		return outcome{numbers: won, win: []renju.Point{t.block}}
	case int(t.left) < s.quickest:
		return outcome{numbers: lost}
	case t.block != renju.NoPoint && t.attacking && s.forbidden(&s.attacker, t.block):
		return outcome{numbers: lost}
	case t.block != renju.NoPoint:
		return s.searchMove(t, t.block, limits)
	}

	n, start := s.nodes[s.keyOf(t.attacking)], s.budget.spent
	switch {
	case n == nil:
	case n.win != nil && movesFrom(t.attacking, n.win) <= int(t.left):
		return outcome{numbers: won, win: n.win}
	case n.numbers == lost && t.left <= n.left:
		return outcome{numbers: lost}
	}

	// Most moves are no threat, and are cheaper to test again than to keep.
	var threat []renju.Point
	listed := n != nil && n.left == t.left
	if !listed && !t.attacking {
		if s.attackerVCF.lasting.get(s.key) > int(t.left) {
			return outcome{numbers: lost}
		}
		var none bool
		if threat, none = s.attackerVCF.attempt(int(t.left), t.effort); none {
			return outcome{numbers: lost}
		} else if threat == nil {
			return outcome{numbers: doubtful(t), effort: t.effort + 1}
		}
	}

	if n == nil {
		s.budget.charge(keepTicks)
		n = new(node)
		s.nodes[s.keyOf(t.attacking)] = n
	} else {
		s.used -= n.bytes()
	}
	if !listed {
		*n = node{left: t.left, win: n.win, work: n.work}
		if t.attacking {
			s.listAttacks(t, n)
		} else {
			s.listDefences(t, n, threat)
		}
	}
	s.descend(t, n, limits)
	s.used += n.bytes()
	n.work += s.budget.spent - start
	return outcome{n.numbers, n.win, t.effort}
}

// descend searches n's most promising moves, one after another.
func (s *vct) descend(t turn, n *node, limits numbers) {
	for len(n.edges) > 0 {
		best, bestLimits := n.choose(t.attacking, limits)
		switch {
		case n.meet(limits) || s.full() || s.budget.paused():
			return
		case t.attacking:
			s.tryAttack(t, n, best, bestLimits)
		default:
			s.tryDefence(t, n, best, bestLimits)
		}
	}
}

// searchMove is search for the position after a legal move, which then begins the win.
func (s *vct) searchMove(t turn, p renju.Point, limits numbers) outcome {
	s.budget.charge(moveTicks)
	mover := &s.defender
	if t.attacking {
		mover = &s.attacker
	}
	completions := mover.sees(s.view(p)).completions()
	if completions.several() {
		if t.attacking {
			if win := s.finish(nil, p, completions); movesIn(win) <= int(t.left) {
				return outcome{numbers: won, win: win}
			}
		}
		return outcome{numbers: lost}
	}

	next := t
	next.attacking, next.block = !t.attacking, completions.from(p)
	if t.attacking {
		next.left--
	}
	if t.block == renju.NoPoint {
		next.add(t.attacking, mover.color, p, completions != 0)
	}
	s.play(mover.color, p)
	got := s.search(next, limits)
	s.undo()
	if got.numbers == won {
		got.win = prepend(p, got.win)
	}
	return got
}

func prepend(p renju.Point, line []renju.Point) []renju.Point {
	return append(append(make([]renju.Point, 0, 1+len(line)), p), line...)
}
