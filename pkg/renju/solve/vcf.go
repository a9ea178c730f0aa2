package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// vcf searches for wins by fours, depth first. Each four has one reply, so a step of
// the search is a four and its block, and the attacker is always the one to move.
//
// The attacker never has a winning point in the positions that it is given, nor after
// a block. So a new one can only be a completion of the move just played.
type vcf struct {
	sides
	budget *budget
	failed table

	fours []four        // a stack of the lists of the positions being searched
	line  []renju.Point // a win, written backwards as the search returns
}

func newVCF(sides sides, budget *budget, tableSize int) *vcf {
	return &vcf{
		sides: sides, budget: budget,
		failed: table{largest: tableSize},
		fours:  make([]four, 0, 256), line: make([]renju.Point, 0, 64),
	}
}

// firstAllowance is enough nodes for most puzzles.
const firstAllowance = 2048

// solve looks for the shortest win from two sides. A plunge to full depth finds long
// wins soonest, but can get lost among idle fours while a short win waits. Deepening
// one move at a time cannot. So they take turns, with ever larger allowances, and the
// table lets each go on where it stopped.
func (s *vcf) solve(pos position, found *task) {
	for !found.settled() && !s.budget.gone() {
		allowance := max(firstAllowance, s.budget.spent/2)
		for s.budget.allow(allowance); !found.settled() && !s.budget.refused; {
			s.improve(found, &pos, found.wanted())
		}
		for s.budget.allow(allowance / 2); !found.settled() && !s.budget.refused; {
			s.improve(found, &pos, found.atLeast)
		}
	}
}

// shortest returns the shortest win within limit moves, or nil, on the current allowance.
func (s *vcf) shortest(pos *position, limit int) []renju.Point {
	s.failed.forget()
	found := task{atLeast: s.quickest}
	s.improve(&found, pos, limit)
	for found.atLeast < movesIn(found.line) && !s.budget.refused {
		s.improve(&found, pos, found.atLeast)
	}
	return found.line
}

// improve adds to found the outcome of a search for a win within limit moves.
func (s *vcf) improve(found *task, pos *position, limit int) {
	moves := never
	if threat, n := only(pos.WinningPoints(s.defender)); n < 2 {
		moves = s.search(&step{position: *pos, threat: threat}, limit)
	}
	switch {
	case s.budget.refused:
	case moves <= limit:
		found.line = slices.Clone(s.line)
		slices.Reverse(found.line)
	default:
		found.atLeast = max(found.atLeast, moves)
	}
}

// search returns the length of a win within limit moves, and leaves it in s.line. If
// there is none, it returns a greater number of moves that any win needs at least.
// That number means nothing once the budget has refused a node.
func (s *vcf) search(at *step, limit int) int {
	if !s.budget.spend() || at.threat != renju.NoPoint && !at.lines.mayMakeFour(s.attacker, at.threat) {
		return never
	}
	start := len(s.fours)
	s.pushFours(at)
	moves := s.tryFours(at, s.fours[start:], limit)
	s.fours = s.fours[:start]
	if moves > limit && !s.budget.refused {
		s.failed.put(at.key, moves)
	}
	return moves
}

// tryFours is search, given the fours. It tries those that cannot be blocked first.
func (s *vcf) tryFours(at *step, fours []four, limit int) int {
	atLeast := never
	for _, f := range fours {
		if at.allows(f) {
			if atLeast = min(atLeast, s.finish(at, f)); atLeast <= limit {
				return atLeast
			}
		}
	}
	for _, f := range fours {
		if at.allows(f) && f.block != renju.NoPoint {
			if atLeast = min(atLeast, s.follow(at, f, fours, limit)); atLeast <= limit || s.budget.refused {
				break
			}
		}
	}
	return atLeast
}

// finish returns the length of the win, if f cannot be blocked, and starts s.line with it.
func (s *vcf) finish(at *step, f four) int {
	if f.block != renju.NoPoint {
		if !s.defenderBanned || !at.lines.mayBeBanned(f.block) ||
			at.With(s.attacker, f.point).Foul(s.defender, f.block) == renju.NoFoul {
			return never
		}
		s.line = append(s.line[:0], f.block, f.point)
		return 1
	}
	if s.forbidden(&at.position, f.point) {
		return never
	}
	after, completions := at.With(s.attacker, f.point), at.Completions(s.attacker, f.point)
	for block := range completions.All() {
		if after.Foul(s.defender, block) == renju.NoFoul {
			s.line = append(s.line[:0], other(completions, block), block, f.point)
			return 2
		}
	}
	s.line = append(s.line[:0], other(completions, renju.NoPoint), f.point)
	return 1
}

// follow is search for the wins that begin with f and its block.
func (s *vcf) follow(at *step, f four, fours []four, limit int) int {
	key := at.key.with(s.attacker, f.point).with(s.defender, f.block)
	if atLeast := max(s.failed.get(key), s.quickest); atLeast >= limit {
		return min(atLeast+1, never)
	}
	if s.forbidden(&at.position, f.point) {
		return never
	}
	next := *at
	if !s.exchange(&next, f, fours) {
		return never
	}
	moves := s.search(&next, limit-1)
	if moves < limit {
		s.line = append(s.line, f.block, f.point)
	}
	return min(moves+1, never)
}
