package solve

import "github.com/renjud/renjud/pkg/renju"

// leads are the points where one more stone of the attacker might give a win by fours,
// in a position that has none. They may be too many, never too few: None rests on that.
//
// With that stone, a win must somewhere leave the lines of play that fail without it:
// by a four that is new, a four in return that is already blocked, or a changed ban. So
// the search by fours gathers the leads as it fails.
type leads struct {
	points  []renju.Point
	kinds   [256]leadKinds
	attacks [renju.Size*renju.Size + 1]attack // room to rate them in
}

// leadKinds say why a point is a lead. Only estimates tell them apart.
type leadKinds uint8

const (
	leadsSomewhere   leadKinds = 1 << iota
	leadsToThree               // together with a four that the search played
	leadsPastCounter           // it completes a four that a block makes
)

func (l *leads) clear() {
	for _, p := range l.points {
		l.kinds[p] = 0
	}
	l.points = l.points[:0]
}

func (l *leads) add(p renju.Point, kind leadKinds) {
	if l.kinds[p] == 0 {
		l.points = append(l.points, p)
	}
	l.kinds[p] |= kind
}

func (l *leads) addAll(points renju.PointSet) {
	for p := range points.All() {
		l.add(p, leadsSomewhere)
	}
}

func (l *leads) addMarks(m marks, round renju.Point, kind leadKinds) {
	for ; m != 0; m = m.rest() {
		l.add(m.from(round), kind)
	}
}

// addThrees adds the points that would bring a window to three of the attacker's stones
// or more. Only there can a stone make or prepare a four.
func (s *sides) addThrees(l *leads) {
	for p := range s.board().Stones(s.attacker.color).All() {
		s.budget.charge(stoneTicks)
		sight := s.attacker.sees(s.view(p))
		_, two, _ := sight.holding()
		l.addMarks(sight.emptyIn(two), p, leadsSomewhere)
	}
}

// addFour adds the leads that a four and its block open up, given the attacker's sight
// from the four and the completions of the block.
func (l *leads) addFour(f four, sight sight, counters marks) {
	_, two, _ := sight.holding()
	threes := two.open().shared() &^ sight.own
	l.addMarks(threes, f.point, leadsToThree)
	l.addMarks(sight.emptyIn(two)&^threes, f.point, leadsSomewhere)
	l.addMarks(counters, f.block, leadsPastCounter)
}

// addBan adds the leads that would change the verdict on Black's p, by which a line has failed.
func (s *vcf) addBan(p renju.Point, limit int) {
	switch {
	case !s.gathers(limit):
	case s.hasty:
		s.skipped = true
	default:
		s.leads.addAll(s.swaying(p))
	}
}

// gathers reports whether leads are wanted where so many moves are left, of which the lead takes one.
func (s *vcf) gathers(limit int) bool { return s.leads != nil && limit > s.quickest }
