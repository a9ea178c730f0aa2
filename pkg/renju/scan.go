package renju

// A scan looks at all lines of one direction at once, and marks the places that
// deserve an exact look. It may mark too many, never too few. It gets one player's
// stones, and that player's room: those stones and the empty points.
type scan func(own, room strands, n stride) strands

// scanEmpty returns the empty points that look marks for c in any direction.
func (b *Board) scanEmpty(c Color, look scan) PointSet {
	notEnemy := b.stones[c.Opponent().index()].complement()
	own, room := b.stones[c.index()].asIs(), notEnemy.asIs()
	ownV, roomV := own.dealRows(), room.dealRows()

	h := look(own.dealColumns(), room.dealColumns(), horizontalStride)
	v := look(ownV, roomV, verticalStride)
	r := look(ownV.shear(-1), roomV.shear(-1), risingStride).shear(1)
	f := look(ownV.shear(1), roomV.shear(1), fallingStride).shear(-1)
	return h.dealColumns().or(v.or(r).or(f).dealRows()).and(room).but(own).set()
}

// rowPoints returns those of the candidates where a stone of c would stand in a row of five or more.
func (b *Board) rowPoints(c Color, candidates PointSet) PointSet {
	own := b.stones[c.index()].asIs()
	ownV := own.dealRows()

	h := scanRows(own.dealColumns(), horizontalStride)
	v := scanRows(ownV, verticalStride)
	r := scanRows(ownV.shear(-1), risingStride).shear(1)
	f := scanRows(ownV.shear(1), fallingStride).shear(-1)
	return h.dealColumns().or(v.or(r).or(f).dealRows()).and(candidates.asIs()).set()
}

// suspects returns a few empty points that include all those forbidden to Black.
// Each ban needs a three or better on two lines, or two fours or better on one.
func (b *Board) suspects() PointSet {
	notWhite := b.stones[White.index()].complement()
	own, room := b.stones[Black.index()].asIs(), notWhite.asIs()
	ownV, roomV := own.dealRows(), room.dealRows()

	h, hTwice := scanThreats(own.dealColumns(), room.dealColumns(), horizontalStride)
	v, vTwice := scanThreats(ownV, roomV, verticalStride)
	r, rTwice := scanThreats(ownV.shear(-1), roomV.shear(-1), risingStride)
	f, fTwice := scanThreats(ownV.shear(1), roomV.shear(1), fallingStride)
	r, f = r.shear(1), f.shear(-1)

	once := v.or(r).or(f)
	twice := v.and(r.or(f)).or(r.and(f)).or(vTwice).or(rTwice.shear(1)).or(fTwice.shear(-1))
	withHorizontal := h.dealColumns().and(once.dealRows()).or(hTwice.dealColumns())
	return twice.dealRows().or(withHorizontal).but(own).set()
}

// scanThreats marks the places where a stone may make a three or better, and those
// where it may make two fours or an overline.
//
// It finds windows, each marked at its first place, and then spreads every mark
// over its window. A window lies wholly in the player's room:
//
//	for a three     . [x . x .] .    two or more stones in four places, and room at both ends
//	for a four        [x . x . x]    three or more stones in five places
//
// Two fours on a line, like an overline, need a place that lies in two of the latter.
// The one exception is the overline made by adding to a five, Xxxxxx.
func scanThreats(own, room strands, n stride) (threat, twoFours strands) {
	one, two := own.or(own.back1(n)), own.and(own.back1(n)) // among two places
	nextOne, nextTwo := one.back2(n), two.back2(n)
	twoOfFour := two.or(nextTwo).or(one.and(nextOne))
	threeOfFour := two.and(nextOne).or(one.and(nextTwo))

	roomForTwo := room.and(room.back1(n))
	roomForFive := roomForTwo.and(roomForTwo.back2(n)).and(room.back4(n))
	fours := threeOfFour.or(twoOfFour.and(own.back4(n))).and(roomForFive)
	threes := twoOfFour.and(roomForFive).and(room.on1(n))

	either := threes.or(fours)
	either = either.or(either.on1(n))
	lastPlaces := fours.on4(n)
	threat = either.or(either.on2(n)).or(lastPlaces)

	if two.and(nextTwo).and(own.back4(n)).any() {
		return threat, threat
	}
	once, twice := fours.or(fours.on1(n)), fours.and(fours.on1(n)) // over two places
	onceMore := once.on2(n)
	twoFours = twice.or(twice.on2(n)).or(once.and(onceMore)).or(once.or(onceMore).and(lastPlaces))
	return threat, twoFours
}

// scanRows marks the places where a stone makes a row of five or more: those with
// four own stones round them in one of the five ways.
//
//	xxxx_    xxx_x    xx_xx    x_xxx    _xxxx
func scanRows(own strands, n stride) strands {
	pair := own.and(own.back1(n))
	before1, before2, after1, after2 := own.on1(n), pair.on2(n), own.back1(n), pair.back1(n)
	before3, after3 := before2.on1(n).and(before1), after2.back1(n).and(after1)
	return before3.and(own.on4(n).or(after1)).or(before2.and(after2)).or(after3.and(own.back4(n).or(before1)))
}
