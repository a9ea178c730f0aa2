package solve

import "github.com/renjud/renjud/pkg/renju"

// A path sums up the moves that led to a position. It guides estimates, and no proof rests on it.
type path struct {
	attack, defence renju.Point // the last of each, not counting blocks or the defender's fours
	depth           uint8       // the number of attacks
	counters        uint8       // how many fours the defender could have made instead of the last move
	difficulty      int16       // of the last attack
	// likeness has a hash of those attacks and defences, and one of the attacks alone.
	// Paths that share one are often won by the same move.
	likeness [2]uint32
}

// follow adds a move that was no forced block.
func (p *path) follow(attacking bool, move renju.Point, isFour bool) {
	switch {
	case attacking:
		p.attack = move
		p.depth++
		p.likeness[0] ^= stoneKeys[0][move].high
		p.likeness[1] ^= stoneKeys[0][move].high
	case !isFour:
		p.defence = move
		p.likeness[0] ^= stoneKeys[1][move].high
	}
}

// experience is how moves have fared elsewhere in a search. It lets one proof be copied
// across the defender's fours, each of which leads to a new position that differs little.
type experience struct {
	tries, wins [256]uint32      // of each attack
	held        [256]renju.Point // for each attack, the defence that last stood up to it
	winners     [2][1 << 12]winner
}

// A winner is the move that last won on a path of some likeness.
type winner struct {
	check uint8
	move  renju.Point
}

func (e *experience) remember(p path, move renju.Point) {
	for i, hash := range p.likeness {
		e.winners[i][hash>>20] = winner{uint8(hash), move}
	}
}

// recall returns the winner for each likeness of a path, or [renju.NoPoint].
func (e *experience) recall(p path) (moves [2]renju.Point) {
	for i, hash := range p.likeness {
		if w := e.winners[i][hash>>20]; w.check == uint8(hash) {
			moves[i] = w.move
		}
	}
	return moves
}
