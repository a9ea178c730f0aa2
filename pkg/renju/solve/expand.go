package solve

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A position gets listAllowance nodes for its searches by fours, and twice as many
// each time that they were not enough.
const (
	listAllowance = 512
	mostDoublings = 21
)

// expand lists the moves of a position, or settles it by fours alone. Should that take
// too long, the node is made to look harder, and gets more time when its turn comes again.
//
// It returns nil after a move that is no threat. Most are none, and are cheaper to
// test again than to keep.
func (s *vct) expand(t *turn, known *node) *node {
	fresh := node{left: uint8(t.left)}
	if known != nil {
		fresh.tries, fresh.work = known.tries, known.work
	}
	s.budget.allow(listAllowance << fresh.tries)
	if t.attacking {
		s.listAttacks(t, &fresh)
	} else {
		s.listDefences(t, &fresh)
	}
	if s.budget.refused {
		harder := int32(16) << fresh.tries
		fresh = node{numbers: numbers{harder, harder}, work: fresh.work, left: fresh.left, tries: min(fresh.tries+1, mostDoublings)}
	}
	if known == nil && fresh.numbers == lost && !t.attacking {
		return nil
	}
	return s.store(t.key, known, fresh)
}

// listAttacks gives n the attacker's moves that may be fours or threats.
func (s *vct) listAttacks(t *turn, n *node) {
	if line := s.shortest(&t.position, t.left); line != nil {
		n.numbers, n.length = won, uint8(movesIn(line))
		return
	}
	var zone area
	switch threat, threats := only(t.WinningPoints(s.defender)); {
	case threats > 1 || t.left <= s.quickest:
		n.numbers = lost
		return
	case threats == 1:
		zone.add(threat)
		n.moves = legalMoves(&t.Board, s.attacker, &zone)
		return
	}
	zone = s.attacks(&t.position, t.left-1)
	n.moves = legalMoves(&t.Board, s.attacker, &zone)
	for i, m := range n.moves {
		n.moves[i].guess = guess(&t.lines, s.attacker, m.point)
	}
	slices.SortStableFunc(n.moves, func(a, b move) int { return cmp.Compare(a.guess, b.guess) })
}

// listDefences gives n the defender's moves that may stop the attacker's threat. All
// the others, and a pass, lose within n.byFours moves.
func (s *vct) listDefences(t *turn, n *node) {
	var zone area
	if block, fours := only(t.WinningPoints(s.attacker)); fours > 0 {
		// There is one block, and it is allowed, or the move before had won by fours.
		zone.add(block)
		n.byFours = 1
	} else if line := s.shortest(&t.position, t.left); line != nil {
		zone = s.defences(t.Board, line)
		n.byFours = uint8(movesIn(line))
	} else {
		n.numbers = lost
		return
	}
	n.moves = legalMoves(&t.Board, s.defender, &zone)
}

// legalMoves returns the moves that c may play in zone. The list is never nil.
func legalMoves(board *renju.Board, c renju.Color, zone *area) []move {
	moves := make([]move, 0, renju.Size*renju.Size)
	for p := range zone.all() {
		if board.Foul(c, p) == renju.NoFoul {
			moves = append(moves, move{point: p, guess: 1})
		}
	}
	return append([]move{}, moves...)
}

// guess estimates the proof number of an attack from the windows that it adds a stone
// to. It only orders the search; its weights suit positions from real games.
func guess(l *lines, c renju.Color, p renju.Point) uint8 {
	one, two, _ := l.sight(c, p).holding()
	promise := 1 + bits.OnesCount64(one) + 4*bits.OnesCount64(two)
	return uint8(min(1+3200/(promise*promise), math.MaxUint8))
}
