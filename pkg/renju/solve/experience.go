package solve

import "github.com/renjud/renjud/pkg/renju"

// A path sums up the moves that led to a position. It guides estimates, and no proof rests on it.
type path struct {
	attack, defence renju.Point // the last of each, not counting blocks or the defender's fours
	depth           uint8       // the number of attacks
	defenderFours   uint8       // how many fours the defender could have made instead of the last move
	difficulty      int16       // of the last attack
	breadth         int16       // of the position before it
	hash            uint32      // of the stones, but for fours of the defender and forced blocks
}

// add adds a move that was no forced block.
func (p *path) add(attacking bool, c renju.Color, move renju.Point, isFour bool) {
	switch {
	case attacking:
		p.attack, p.depth = move, p.depth+1
	case isFour:
		return
	default:
		p.defence = move
	}
	p.hash ^= stoneKeys[c%2][move].high
}

// experience is how attacks have fared elsewhere in a search. It lets one proof be copied
// across the defender's fours, each of which leads to a new position that differs little.
type experience struct {
	tries, wins [256]uint32 // by point
	winners     [1 << 12]winner
}

// A winner is the move that last won on a path with some hash.
type winner struct {
	check uint8
	move  renju.Point
}

func (e *experience) remember(p path, move renju.Point) {
	e.winners[p.hash>>20] = winner{uint8(p.hash), move}
}

// recall returns the winner on a path, or [renju.NoPoint].
func (e *experience) recall(p path) renju.Point {
	if w := e.winners[p.hash>>20]; w.check == uint8(p.hash) {
		return w.move
	}
	return renju.NoPoint
}
