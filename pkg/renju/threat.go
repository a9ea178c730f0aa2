package renju

// Wins reports whether a stone of c on p would make a winning row. It is false
// where no stone can go.
func (b Board) Wins(c Color, p Point) bool {
	return c.isPlayer() && b.obstacle(p) == NoFoul && b.winningRow(c, p) != NoEnd
}

// WinningPoints returns the empty points where a stone of c would win. None of
// them is forbidden, since a five overrides the bans.
func (b Board) WinningPoints(c Color) PointSet {
	if !c.isPlayer() {
		return PointSet{}
	}
	points := b.scanEmpty(c, scanRows)
	if !b.rules.OverlineWins(c) {
		for p := range points.All() {
			if b.winningRow(c, p) == NoEnd {
				points.remove(p)
			}
		}
	}
	return points
}

// winningRow returns the end that a stone of c on p wins by, or [NoEnd].
func (b *Board) winningRow(c Color, p Point) End {
	h, v, r, f := b.stones[c.index()].linesThrough(p)

	// Most moves are nowhere near five in a row, which one word can show for all
	// four lines: their guard bits keep them apart.
	//
	//	all          .xxxxx.
	//	pairs        .xxxx..     a stone, and one after it
	//	fives        .x.....     a pair, another two places on, and a fifth stone
	all := uint64(h|r<<16) | uint64(f|v<<16)<<32 | 0x0001_0001_0001<<p.column() | 1<<48<<p.row()
	pairs := all & (all >> 1)
	if pairs&(pairs>>2)&(all>>4) == 0 {
		return NoEnd
	}

	end := NoEnd
	for d, own := range [directions]mask{h, v, r, f} {
		switch n := own.runAt(1 << Direction(d).place(p)).count(); {
		case n == 5:
			return EndFive
		case n > 5 && b.rules.OverlineWins(c):
			end = EndOverline
		}
	}
	return end
}

// standingRow returns [EndFive] if c has a five on the board, else [EndOverline] if
// c has an overline, whether or not that wins, else [NoEnd].
func (b *Board) standingRow(c Color) End {
	end := NoEnd
	for p := range b.scanStones(c, scanRows).All() {
		for d, own := range b.stones[c.index()].lines(p) {
			switch n := own.runAt(1 << Direction(d).place(p)).count(); {
			case n == 5:
				return EndFive
			case n > 5:
				end = EndOverline
			}
		}
	}
	return end
}
