package solve

import (
	"math/bits"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// This file guesses the numbers of moves that have not been tried, by the scores in weights.go.

// rate returns the legal moves among the leads in a zone that n has not listed yet, and sets
// n's breadth. The result holds until the next call.
func (s *vct) rate(t turn, n *node, zone renju.PointSet) []attack {
	for _, a := range n.attacks {
		zone = zone.Without(a.point)
	}
	partners, winner := s.partners(), s.recall(t.path)
	attacks, together := s.leads.attacks[:0], number(0)
	breadth := score(baseBreadth + breadthPerDefenderFour*len(s.defenderVCF.fours))
	for _, p := range s.leads.points {
		if !zone.Has(p) {
			continue
		}
		if s.budget.charge(attackTicks); s.forbidden(&s.attacker, p) {
			continue
		}
		promise, width := s.rateShape(p, partners.view(p).black)
		breadth += width
		promise += when(s.leads.kinds[p]&leadsToThree != 0, threeAfterFours)
		promise += when(s.leads.kinds[p]&leadsPastCounter != 0, stopsCounter)
		promise += when(stars[t.attack].Has(p), inLineWithLast)
		together += promise.number()

		promise += when(p == winner, wonOnSamePath)
		promise += score(perDoubledWins*bits.Len32(s.wins[p]) + perDoubledTries*bits.Len32(s.tries[p]))
		attacks = append(attacks, attack{p, int16(-promise)})
	}

	n.breadth = max(n.breadth, int16(breadth))

	difficulty := score(baseDifficulty+perDepth*int(t.depth)+perDefenderFour*int(t.defenderFours)) - together.score()*richness/16
	difficulty += when(n.effort > 0, foundLate)
	_, _, three := s.defender.sees(s.view(t.defence)).holding()
	difficulty += score(perReplyThree * three.lanes().count())
	for i := range attacks {
		attacks[i].difficulty += int16(difficulty)
	}
	return attacks
}

// partners marks, as black stones on each line, the points where the attacker could make
// a three or a four on another line, or that Black may be unable to take. A stone that
// shares a window with such a partner prepares a fork.
func (s *vct) partners() (partners lines) {
	for _, p := range s.leads.points {
		v := s.view(p)
		_, two, three := s.attacker.sees(v).holding()
		strong := (two.open() | three).lanes()
		switch {
		case strong.several(), s.defender.banned && two != 0 && v.mayBeBanned():
			partners.flip(renju.Black, p)
		case strong != 0:
			partners.flip(renju.Black, p)
			partners.flipOn(bits.TrailingZeros64(uint64(strong))/16, renju.Black, p)
		}
	}
	return partners
}

// rateShape scores what a stone of the attacker on p makes and spoils, and what it adds to the position's breadth.
func (s *vct) rateShape(p renju.Point, partners marks) (promise, width score) {
	v := s.view(p)
	sight := s.attacker.sees(v)
	one, two, three := sight.holding()
	one, two = one&^two, two&^three
	_, _, defenderThree := s.defender.sees(v).holding()
	promise = score(perWindowOfTwo*one.count() + perOpenTwo*one.open().lanes().count() +
		perWindowOfThree*two.count() + perLineOfThree*two.lanes().count() +
		perPartner*(sight.emptyIn(one)&partners).count() + takesFourPoint*defenderThree.lanes().count())
	promise += when((two.open() | three).lanes().several(), makesFork)

	forks := (sight.emptyIn(two) & partners).count()
	switch {
	case three != 0:
		windows, _, fours := s.defender.sees(s.view(sight.emptyIn(three).from(p))).holding()
		return promise + makesFour + when(one|two == 0, idleFour) + score(perBlockWindow*windows.count()) + when(fours != 0, blockMakesFour), breadthPerFour
	case two.open() != 0:
		return promise + makesThree + score(perThreePartner*min(forks, 2)), breadthPerThree
	}
	return promise + when(forks > 0, preparesFork), breadthPerOther
}

func untriedAttack(difficulty score) numbers {
	return numbers{difficulty.number(), 1 + (attackDisproof - difficulty*attackDisproofSlope/16).number()}
}

// tollOf returns what stays in an attack's proof number once it has been tried, so that
// an unlikely move is not taken for a good one on a first look.
func tollOf(difficulty score) number { return (difficulty - tollDiscount).number() }

// harder returns the difficulty of the attacks that a search with this effort has missed.
func harder(t turn, effort uint8) score {
	return score(harderDifficulty + perDepth*int(t.depth) + perEffort*int(effort))
}

// doubtful returns the numbers of a position where no threat was found, nor ruled out.
func doubtful(t turn) numbers {
	return numbers{score(doubtDifficulty + perDepth*int(t.depth) + perEffort*int(t.effort)).number(), 2}
}

// strengthOf scores what a stone of the defender on p spoils and makes, and tells whether that is a four.
func (s *sides) strengthOf(p renju.Point) (strength score, isFour bool) {
	s.budget.charge(defenceTicks)
	v := s.view(p)
	one, two, three := s.attacker.sees(v).holding()
	_, ownTwo, ownThree := s.defender.sees(v).holding()
	strength = score(perAttackerWindow*one.count() + perAttackerTwo*two.count() + perAttackerThree*three.count() +
		perOpenAttackerOne*one.open().lanes().count() + perOpenAttackerTwo*two.open().lanes().count() + perOwnTwo*ownTwo.count())
	return strength + when(ownTwo.open() != 0, makesOwnThree), ownThree != 0
}

func (s *vct) untriedDefence(t turn, p renju.Point, threat []renju.Point, defenderFours uint8) numbers {
	strength, isFour := s.strengthOf(p)
	switch {
	case slices.Contains(threat, p):
		strength += when(isFour, blocksWithFour)
	case isFour:
		strength += onlyFour
	default:
		strength += offTheLine
	}
	// The block of a four costs the attacker a move, and under a limit there may be none to
	// spare. That makes a disproof easier, but a proof no harder.
	spare := int(t.left) - movesIn(threat)
	delay := when(isFour, max(0, score(wastesMove+perWaster*int(defenderFours)-perSpareMove*spare)))
	return numbers{
		(defenceProof + strength + score(t.difficulty)*defenceProofSlope/16).number(),
		1 + (defenceDisproof + score(t.breadth)*defenceBreadthSlope/16 - (strength+delay)*defenceDisproofSlope/16).number(),
	}
}

func when(holds bool, s score) score {
	if holds {
		return s
	}
	return 0
}
