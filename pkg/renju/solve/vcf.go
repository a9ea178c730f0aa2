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
	tables
	failed *table        // the one of them that is in use
	fours  []four        // a stack of the lists of the positions being searched
	line   []renju.Point // a win, written backwards as the search returns

	stopAt  ticks // the end of the allowance
	stopped bool  // whether the search has come to it

	// Only an attempt sets these.
	hasty   bool   // whether it follows only linked fours after the first
	skipped bool   // whether haste has left anything out
	leads   *leads // if not nil, gathers the points that might mend the lines that fail
}

func newVCF(sides sides, tables tables) *vcf {
	return &vcf{sides: sides, tables: tables, failed: tables.lasting, fours: make([]four, 0, 128), line: make([]renju.Point, 0, 64)}
}

const (
	// firstAllowance is enough for most puzzles. The service counts on a budget having no effect while twice this is left.
	firstAllowance = 512 * ticksPerNode
	leastAllowance = 32 * ticksPerNode // too little to split
)

// solve looks for the shortest win from two sides. A search to full depth finds long
// wins soonest, but can get lost among idle fours while a short win waits. Deepening
// one move at a time cannot. So they take turns, with ever larger allowances, and the
// table lets each go on where it stopped. The counter is the defender's winning point, if any.
func (s *vcf) solve(t *task, counter renju.Point, until ticks) {
	improve := func(limit int) {
		switch moves := s.start(counter, limit); {
		case s.stopped:
		case moves <= limit:
			t.line = s.win()
		default:
			t.atLeast = max(t.atLeast, moves)
		}
	}
	for start := s.budget.spent; !t.settled() && !s.budget.reached(until); {
		allowance := min(max(firstAllowance, (s.budget.spent-start)/2), max(leastAllowance, (until-start)/2))
		for s.allow(allowance); !t.settled() && !s.stopped; {
			improve(t.wanted())
		}
		for s.allow(allowance / 2); !t.settled() && !s.stopped; {
			improve(t.atLeast)
		}
	}
}

// allow begins a search that may take so much work.
func (s *vcf) allow(work ticks) { s.stopAt, s.stopped = s.budget.spent+work, false }

// win returns the line that the last search found.
func (s *vcf) win() []renju.Point {
	line := slices.Clone(s.line)
	slices.Reverse(line)
	return line
}

// start searches the position as it stands.
func (s *vcf) start(counter renju.Point, limit int) int {
	s.fours = s.fours[:0]
	s.pushAll()
	return s.search(step{s.fours, counter, true}, limit)
}

// search returns the length of a win within limit moves, and leaves it in s.line. If
// there is none, it returns a greater number of moves that any win needs at least.
// That number means nothing once the search has stopped.
func (s *vcf) search(at step, limit int) int {
	s.budget.charge(fourTicks * ticks(1+len(at.fours)))
	if s.stopped = s.budget.reached(s.stopAt); s.stopped {
		return never
	}
	atLeast := never
	for _, f := range at.fours {
		if at.allows(f) && (f.block == renju.NoPoint || s.defender.banned) {
			if atLeast = min(atLeast, s.unblockable(f, limit)); atLeast <= limit {
				return atLeast
			}
		}
	}
	for _, f := range at.fours {
		switch {
		case f.block == renju.NoPoint, !at.allows(f):
		case s.hasty && !f.linked && !at.first && at.counter == renju.NoPoint:
			s.skipped = s.skipped || limit > s.quickest
		default:
			if atLeast = min(atLeast, s.follow(f, at.fours, limit)); atLeast <= limit || s.stopped {
				return atLeast
			}
		}
	}
	s.failed.put(s.key, atLeast)
	return atLeast
}

// unblockable returns the length of the win, if f cannot be blocked, and starts s.line with it.
func (s *vcf) unblockable(f four, limit int) int {
	if f.block != renju.NoPoint {
		if s.budget.charge(lookTicks); !s.view(f.block).mayBeBanned() {
			return never
		}
		s.play(s.attacker.color, f.point)
		defer s.undo()
		if !s.isBan(s.board(), f.block) {
			s.addBan(f.block, limit)
			return never
		}
		s.line = append(s.line[:0], f.block, f.point)
		return 1
	}
	if s.forbidden(&s.attacker, f.point) {
		s.addBan(f.point, limit)
		return never
	}
	s.line = s.finish(s.line[:0], f.point, s.attacker.sees(s.view(f.point)).completions())
	slices.Reverse(s.line)
	return movesIn(s.line)
}

// follow is search for the wins that begin with f and its block.
func (s *vcf) follow(f four, fours []four, limit int) int {
	s.budget.charge(lookTicks)
	key := s.key.with(s.attacker.color, f.point).with(s.defender.color, f.block)
	if atLeast := max(s.failed.get(key), s.quickest); atLeast >= limit {
		return min(atLeast+1, never)
	}
	if s.forbidden(&s.attacker, f.point) {
		s.addBan(f.point, limit)
		return never
	}
	s.budget.charge(stepTicks)
	s.play(s.attacker.color, f.point)
	counters := s.defender.sees(s.view(f.block)).completions()
	s.play(s.defender.color, f.block)
	sight, counter := s.attacker.sees(s.view(f.point)), counters.from(f.block)
	if s.gathers(limit - 1) {
		s.budget.charge(leadTicks)
		s.leads.addFour(f, sight, counters)
	}

	// A four that the block has made must be blocked with a four.
	moves := never
	if counters == 0 || !counters.several() && s.attacker.sees(s.view(counter)).completions() != 0 {
		start := len(s.fours)
		s.pushAfter(f, fours, sight)
		moves = s.search(step{fours: s.fours[start:], counter: counter}, limit-1)
		s.fours = s.fours[:start]
	}
	s.undo()
	s.undo()
	if moves < limit {
		s.line = append(s.line, f.block, f.point)
	}
	return min(moves+1, never)
}
