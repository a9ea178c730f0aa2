package renju

// A lineIndex holds the stones of a game line by line. A [Board] has to gather a line
// from its sets, which is most of the cost of judging. With this beside it, a game can
// see from four loads that a move is quiet, as nearly all are.
//
// Each entry has Black's mask of a line in its low half and White's in its high half.
// There are 16 for each direction, because diagonals wrap round and share an entry in
// pairs. The guard row lies between the two, as a wall.
//
//	row 3    . b . .
//	row 2    b . . .
//	row 1    . . . a         entry    b b # a
//	guard    # # # #
type lineIndex [16 * directions]uint32

// entries returns the indexes of the horizontal, vertical, rising and falling lines through p.
func entries(p Point) (h, v, r, f uint) {
	column, row := p.column(), p.row()
	return row, 16 + column, 32 + (column-row)%16, 48 + (column+row)%16
}

func (x *lineIndex) add(c Color, p Point) {
	h, v, r, f := entries(p)
	half := uint(16 * c.index())
	stone := uint32(1) << ((p.column() + half) % 32)
	x[h] |= stone
	x[v] |= 1 << ((p.row() + half) % 32)
	x[r] |= stone
	x[f] |= stone
}

// onBoard marks the places of each entry that are points of the board.
var onBoard = func() (all lineIndex) {
	for p := range new(PointSet).complement().All() {
		all.add(Black, p)
	}
	return all
}()

// isQuietUnderBans reports whether a black stone on p surely neither wins nor is forbidden.
func (x *lineIndex) isQuietUnderBans(p Point) bool {
	h, v, r, f := entries(p)
	all := patternAt(mask(x[h]), mask(onBoard[h]&^(x[h]>>16)), p.column()) +
		patternAt(mask(x[v]), mask(onBoard[v]&^(x[v]>>16)), p.row()) +
		patternAt(mask(x[r]), mask(onBoard[r]&^(x[r]>>16)), p.column()) +
		patternAt(mask(x[f]), mask(onBoard[f]&^(x[f]>>16)), p.column())
	return uint16(all&^(oneThree|oneFour)) == 0
}

// isQuiet reports whether a stone of c on p surely makes no row of five or more.
// Their guard bits keep the four lines apart, so one word can test them all:
//
//	all       .xxxxx.
//	pairs     .xxxx..     a stone, and one after it
//	fives     .x.....     a pair, another two places on, and a fifth stone
func (x *lineIndex) isQuiet(c Color, p Point) bool {
	h, v, r, f := entries(p)
	half := uint(16 * c.index())
	const twoLines = 0xFFFF_0000_FFFF
	all := (uint64(x[h])|uint64(x[r])<<32)>>half&twoLines | (uint64(x[f])|uint64(x[v])<<32)>>half&twoLines<<16
	all |= 0x0001_0001_0001<<p.column() | 1<<48<<p.row()
	pairs := all & (all >> 1)
	return pairs&(pairs>>2)&(all>>4) == 0
}
