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
	x.addAt(h, v, r, f, p.column()+half, p.row()+half)
}

func (x *lineIndex) addAt(h, v, r, f, columnBit, rowBit uint) {
	stone := uint32(1) << (columnBit % 32)
	x[h] |= stone
	x[v] |= 1 << (rowBit % 32)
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

// playQuiet plays p, if it is plain to see that it is legal and ends nothing, and reports
// whether it did. It is a short cut through playExact, which judges all other moves.
// It is one function because calls would cost as much as the work.
func (g *Game) playQuiet(p Point) bool {
	c, x, column, row := g.mover(), &g.lines, p.column(), p.row()
	h, v, r, f := entries(p)
	empty := onBoard[h] &^ (x[h] | x[h]>>16)
	if empty>>column&1 == 0 || g.status != Ongoing || c == NoColor || g.plies+1 == g.drawAfter || g.stones+1 == Size*Size {
		return false
	}

	half := uint(16 * c.index())
	if g.board.bansApply(c) {
		all := patternAt(mask(x[h]), mask(onBoard[h]&^(x[h]>>16)), column) +
			patternAt(mask(x[v]), mask(onBoard[v]&^(x[v]>>16)), row) +
			patternAt(mask(x[r]), mask(onBoard[r]&^(x[r]>>16)), column) +
			patternAt(mask(x[f]), mask(onBoard[f]&^(x[f]>>16)), column)
		if uint16(all&^(oneThree|oneFour)) != 0 {
			return false
		}
	} else {
		const twoLines = 0xFFFF_0000_FFFF
		all := (uint64(x[h])|uint64(x[r])<<32)>>half&twoLines | (uint64(x[f])|uint64(x[v])<<32)>>half&twoLines<<16
		if hasFiveInARow(all | 0x0001_0001_0001<<column | 1<<48<<row) {
			return false
		}
	}

	x.addAt(h, v, r, f, column+half, row+half)
	g.placeStone(c, p)
	g.endTurn()
	return true
}

// hasFiveInARow tests four lines at once. Their guard bits keep them apart.
//
//	lines     .xxxxx.
//	pairs     .xxxx..     a stone, and one after it
//	fives     .x.....     a pair, another two places on, and a fifth stone
func hasFiveInARow(lines uint64) bool {
	pairs := lines & (lines >> 1)
	return pairs&(pairs>>2)&(lines>>4) != 0
}
