package solve

import "github.com/renjud/renjud/pkg/renju"

// thoroughNodes is the allowance of an attempt with an effort of one.
const thoroughNodes = 512

// attempt is a search by fours on behalf of a search by threats, in a position where no
// four stands. It returns a short win within limit moves, or else whether it has proved
// that there is none. Afterwards s.fours lists the position's fours.
//
// With an effort of zero it is hasty. It leaves out the orders in which unrelated fours can
// be played, which are most of the work and hold few of the wins. With more effort it
// leaves out nothing, and each time may take twice as long.
func (s *vcf) attempt(limit int, effort uint8) (win []renju.Point, none bool) {
	// What haste finds is no proof, and leads come only from the positions that are really searched.
	if s.failed = s.lasting; effort == 0 || s.leads != nil {
		s.failed = s.passing
		s.failed.forget()
	}
	if s.hasty, s.skipped = effort == 0, false; s.hasty {
		s.allow(ticks(hastyNodes) * ticksPerNode)
	} else {
		s.allow(thoroughNodes * ticksPerNode << (effort - 1))
	}
	moves := s.start(renju.NoPoint, limit)
	if moves > limit {
		return nil, !s.stopped && !s.skipped
	}
	// A shorter threat has fewer defences.
	for s.leads = nil; moves <= limit; moves = s.search(step{fours: s.fours, first: true}, limit) {
		if win, limit = s.win(), moves-1; limit < s.quickest {
			break
		}
	}
	return win, false
}

// attemptWithLeads is attempt, and adds to the leads. They are complete only if it proves that there is no win.
func (s *vcf) attemptWithLeads(limit int, effort uint8, leads *leads) (win []renju.Point, none bool) {
	s.leads = leads
	win, none = s.attempt(limit, effort)
	s.leads = nil
	return win, none
}
