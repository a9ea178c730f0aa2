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

// scanSuspects returns a few empty points that include all those forbidden to Black.
// Each ban needs a three or better on two lines, or one line that is crowded.
func (b *Board) scanSuspects() PointSet {
	notWhite := b.stones[White.index()].complement()
	own, room := b.stones[Black.index()].asIs(), notWhite.asIs()
	ownV, roomV := own.dealRows(), room.dealRows()

	h, hCrowded := scanThreats(own.dealColumns(), room.dealColumns(), horizontalStride)
	v, vCrowded := scanThreats(ownV, roomV, verticalStride)
	r, rCrowded := scanThreats(ownV.shear(-1), roomV.shear(-1), risingStride)
	f, fCrowded := scanThreats(ownV.shear(1), roomV.shear(1), fallingStride)
	r, f = r.shear(1), f.shear(-1)

	once := v.or(r).or(f)
	twice := v.and(r.or(f)).or(r.and(f)).or(vCrowded).or(rCrowded.shear(1)).or(fCrowded.shear(-1))
	withHorizontal := h.dealColumns().and(once.dealRows()).or(hCrowded.dealColumns())
	return twice.dealRows().or(withHorizontal).but(own).set()
}

// scanThreats marks the places where a stone may make a three or better. If any line is
// crowded enough for two fours or an overline, as few are, it returns them a second time.
//
// It finds windows, each marked at its first place, and then spreads every mark
// over its window. A window lies wholly in the player's room:
//
//	for a three     . [x . x .] .    two or more stones in four places, and room at both ends
//	for a four        [x . x . x]    three or more stones in five places
//
// A line is crowded if it has a five, or two windows for a four that overlap and have
// a stone at each far end, as in x.x_x.x and xx_xxx.
func scanThreats(own, room strands, n stride) (threat, ifCrowded strands) {
	one, two := own.or(own.back1(n)), own.and(own.back1(n)) // among two places
	nextOne, nextTwo := one.back2(n), two.back2(n)
	twoOfFour := two.or(nextTwo).or(one.and(nextOne))
	threeOfFour := two.and(nextOne).or(one.and(nextTwo))

	roomForTwo := room.and(room.back1(n))
	roomForFive := roomForTwo.and(roomForTwo.back2(n)).and(room.back4(n))
	fifth := own.back4(n)
	fours := threeOfFour.or(twoOfFour.and(fifth)).and(roomForFive)
	threes := twoOfFour.and(roomForFive).and(room.on1(n))

	either := threes.or(fours)
	either = either.or(either.on1(n))
	threat = either.or(either.on2(n)).or(fours.on4(n))

	endsInStone := fours.and(fifth)
	endsInStone = endsInStone.or(endsInStone.back1(n))
	overlaps := endsInStone.or(endsInStone.back2(n)).back1(n).and(fours).and(own)
	if overlaps.or(two.and(nextTwo).and(fifth)).any() {
		return threat, threat
	}
	return threat, strands{}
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
