package renju

// A Board is an arrangement of stones, with any counts, and the rules to judge it
// by. It knows nothing of turns or history; see [Game].
//
// The zero Board is empty and follows [Renju]. Boards are values: no method changes one.
type Board struct {
	stones [2]PointSet // by Color.index
	rules  Rules
}

// At returns the stone on p, or [NoColor] if there is none.
func (b Board) At(p Point) Color {
	switch {
	case b.stones[Black.index()].has(p):
		return Black
	case b.stones[White.index()].has(p):
		return White
	}
	return NoColor
}

// Stones returns the points that hold a stone of c. For [NoColor] they are the empty points.
func (b Board) Stones(c Color) PointSet {
	if c.isPlayer() {
		return b.stones[c.index()]
	}
	taken := b.stones[0].Union(b.stones[1])
	return taken.complement()
}

// With returns the board with a stone of c on p, in place of whatever was there.
// [NoColor] clears the point. Nothing is judged, and a p that is not on the board
// changes nothing.
func (b Board) With(c Color, p Point) Board {
	b.stones[0].remove(p)
	b.stones[1].remove(p)
	if c.isPlayer() && p.OnBoard() {
		b.stones[c.index()].add(p)
	}
	return b
}

// Rules returns the rules that the board is judged by.
func (b Board) Rules() Rules { return b.rules }

// WithRules returns the same stones under other rules.
func (b Board) WithRules(rules Rules) Board {
	b.rules = rules
	return b
}

// Hash returns a number that depends on the stones alone, for a search's tables or an
// opening book. It is the same in every process and every release. Different boards
// rarely share a hash, but it is no defence against someone who wants them to.
func (b Board) Hash() (hash uint64) {
	// Each word is stirred with SplitMix64, from a start of its own, and the results are added.
	var start uint64
	for c := range b.stones {
		for _, word := range &b.stones[c].words {
			start += 0x9E37_79B9_7F4A_7C15
			word += start
			word = (word ^ word>>30) * 0xBF58_476D_1CE4_E5B9
			word = (word ^ word>>27) * 0x94D0_49BB_1331_11EB
			hash += word ^ word>>31
		}
	}
	return hash
}

// TurnByCount returns the side to move if nobody has passed, or [NoColor] if
// alternate play cannot lead to these counts.
func (b Board) TurnByCount() Color {
	switch b.stones[Black.index()].Len() - b.stones[White.index()].Len() {
	case 0:
		return Black
	case 1:
		return White
	}
	return NoColor
}
