package renju

// Wins reports whether a stone of c on p would make a winning row. It is false
// where no stone can go.
func (b Board) Wins(c Color, p Point) bool {
	return c.isPlayer() && b.obstacle(p) == NoFoul && b.winningRow(c, p) != NoEnd
}

// WinningPoints returns the empty points where a stone of c would win. None of
// them is forbidden, since a five overrides the bans.
func (b Board) WinningPoints(c Color) PointSet { return b.winningPoints(c) }

func (b *Board) winningPoints(c Color) PointSet {
	if !c.isPlayer() {
		return PointSet{}
	}
	taken := b.stones[0].Union(b.stones[1])
	points := b.rowPoints(c, taken.complement())
	if points != (PointSet{}) && !b.rules.overlineWins(c) {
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
	end := NoEnd
	for d, own := range b.stones[c.index()].lines(p) {
		switch n := own.runAt(1 << Direction(d).place(p)).count(); {
		case n == 5:
			return EndFive
		case n > 5 && b.rules.overlineWins(c):
			end = EndOverline
		}
	}
	return end
}

// standingRow returns [EndFive] if c has a five on the board, else [EndOverline] if
// c has an overline, whether or not that wins, else [NoEnd].
func (b *Board) standingRow(c Color) End {
	end := NoEnd
	for p := range b.rowPoints(c, b.stones[c.index()]).All() {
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
