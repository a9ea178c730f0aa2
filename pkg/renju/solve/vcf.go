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
	attacker, defender renju.Color
	budget             *budget
	failed             table

	fours []four        // a stack of the lists of the positions being searched
	line  []renju.Point // a win, written backwards as the search returns
}

// A four is a move that makes one, and its completion. The block is [renju.NoPoint]
// if there is more than one.
type four struct{ point, block renju.Point }

// A step is a position and what the search knows of it from the moves before.
type step struct {
	position
	threat    renju.Point // the defender's winning point, if there is one
	last      renju.Point // the attacker's last move
	inherited []four      // the fours that there were before that move
}

func newVCF(attacker renju.Color, budget *budget, tableSize int) *vcf {
	return &vcf{
		attacker: attacker, defender: attacker.Opponent(), budget: budget,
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
func (s *vcf) solve(pos position, options Options) (found findings) {
	s.failed.forget()
	found.atLeast = 1
	for allowance := firstAllowance; !found.settled(options) && !s.budget.gone(); allowance += min(allowance, s.budget.most-allowance) {
		for s.budget.allow(allowance); !found.settled(options) && !s.budget.refused; {
			s.improve(&found, &pos, found.wanted(options))
		}
		for s.budget.allow(allowance / 2); !found.settled(options) && !s.budget.refused; {
			s.improve(&found, &pos, found.atLeast)
		}
	}
	return found
}

// improve adds to found the outcome of a search for a win within limit moves.
func (s *vcf) improve(found *findings, pos *position, limit int) {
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
	if !s.budget.spend() {
		return never
	}
	if at.threat != renju.NoPoint && at.Completions(s.attacker, at.threat) == (renju.PointSet{}) {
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

// pushFours lists the attacker's fours, the newest first: a win mostly builds on the
// stone just played. Away from that stone's lines, a four keeps its completion.
func (s *vcf) pushFours(at *step) {
	points, changed := at.FourPoints(s.attacker), &stars[at.last]
	for p := range points.All() {
		if changed.has(p) || at.last == renju.NoPoint {
			s.fours = append(s.fours, s.fourAt(at, p))
		}
	}
	for _, f := range at.inherited {
		switch {
		case changed.has(f.point) || !points.Has(f.point):
		case f.block == renju.NoPoint:
			s.fours = append(s.fours, s.fourAt(at, f.point))
		default:
			s.fours = append(s.fours, f)
		}
	}
}

func (s *vcf) fourAt(at *step, p renju.Point) four {
	if block, n := only(at.Completions(s.attacker, p)); n == 1 {
		return four{p, block}
	}
	return four{p, renju.NoPoint}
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

// allows reports whether f leaves the defender without a win.
func (at *step) allows(f four) bool { return at.threat == renju.NoPoint || at.threat == f.point }

// finish returns the length of the win, if f cannot be blocked, and starts s.line with it.
func (s *vcf) finish(at *step, f four) int {
	if f.block != renju.NoPoint {
		if !bansApply(&at.Board, s.defender) || at.With(s.attacker, f.point).Foul(s.defender, f.block) == renju.NoFoul {
			return never
		}
		s.line = append(s.line[:0], f.block, f.point)
		return 1
	}
	if at.Foul(s.attacker, f.point) != renju.NoFoul {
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
	if atLeast := max(s.failed.get(key), quickestWin(&at.Board, s.attacker)); atLeast >= limit {
		return min(atLeast+1, never)
	}
	if bansApply(&at.Board, s.attacker) && at.Foul(s.attacker, f.point) != renju.NoFoul {
		return never
	}
	after := at.With(s.attacker, f.point)
	threat, threats := only(after.Completions(s.defender, f.block))
	if threats > 1 {
		return never
	}
	moves := s.search(&step{position{after.With(s.defender, f.block), key}, threat, f.point, fours}, limit-1)
	if moves < limit {
		s.line = append(s.line, f.block, f.point)
	}
	return min(moves+1, never)
}

// bansApply reports whether an empty point can be forbidden to c.
func bansApply(board *renju.Board, c renju.Color) bool {
	return c == renju.Black && board.Rules().HasBans()
}

// quickestWin returns the fewest moves in which an attacker with no four can win: a
// four and a five, or just a four whose block is forbidden.
func quickestWin(board *renju.Board, attacker renju.Color) int {
	if bansApply(board, attacker.Opponent()) {
		return 1
	}
	return 2
}

// only returns the number of points in a set, and one of them if there are any.
func only(points renju.PointSet) (last renju.Point, n int) {
	for last = range points.All() {
		n++
	}
	return last, n
}

// other returns the first point of a set that is not p.
func other(points renju.PointSet, p renju.Point) renju.Point {
	for q := range points.All() {
		if q != p {
			return q
		}
	}
	return renju.NoPoint
}
