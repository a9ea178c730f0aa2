package renju

// Completions returns the points that would complete a winning row through a stone
// of c on p, once it is played. One is a four that must be blocked, and more cannot
// be. There are none where no stone can go.
//
// They are the completions of the fours that [Board.Explain] lists, with one addition
// where overlines win. A point that completes an open four may complete an overline
// through p too, as in .oooo.O. The rules count no second four there, but a search
// must still know of the point.
//
// Whether p is forbidden is another question; see [Board.Foul].
func (b Board) Completions(c Color, p Point) (completions PointSet) {
	if !c.isPlayer() || b.obstacle(p) != NoFoul {
		return completions
	}
	for i, own := range b.stones[c.index()].lines(p) {
		d := Direction(i)
		stone := mask(1) << d.place(p)
		if near := 0x1FF * stone >> 4; (own & near).count() < 3 {
			continue
		}
		l := line{own | stone, 0, b.rules.overlineWins(c)}
		for ends := l.own.runAt(stone).neighbors(); ends != 0; ends &= ends - 1 {
			l.empty = ends.first()
			end := d.pointOf(ends, p)
			if l.isCompletion(l.empty) && b.obstacle(end) == NoFoul {
				completions.add(end)
			}
		}
	}
	return completions
}

// FourPoints returns the empty points where a stone of c would make a four, which
// are those that have [Board.Completions]. Some may be forbidden. Beside an open four
// that already stands, they can include a point where [Board.Explain] lists no four.
func (b Board) FourPoints(c Color) PointSet {
	if !c.isPlayer() {
		return PointSet{}
	}
	overlineWins, crowded := b.rules.overlineWins(c), false
	points := b.scanEmpty(c, func(own, room strands, n stride) strands {
		// A window is five places of room, marked at the first, that hold three
		// stones or more. Where it must become exactly five, no stone may touch it.
		one, two := own.or(own.back1(n)), own.and(own.back1(n)) // among two places
		nextOne, nextTwo, last := one.back2(n), two.back2(n), own.back4(n)
		twoOfFour := two.or(nextTwo).or(one.and(nextOne))
		threeOfFour := two.and(nextOne).or(one.and(nextTwo))
		roomForTwo := room.and(room.back1(n))
		windows := threeOfFour.or(twoOfFour.and(last)).and(roomForTwo).and(roomForTwo.back2(n)).and(room.back4(n))
		if !overlineWins {
			windows = windows.but(own.on1(n)).but(last.back1(n))
		}
		crowded = crowded || two.and(nextTwo).or(threeOfFour.and(last)).and(windows).any()

		firstTwo := windows.or(windows.on1(n))
		return firstTwo.or(firstTwo.on2(n)).or(windows.on4(n))
	})
	// The scan is exact unless some window holds four stones already.
	if crowded {
		for p := range points.All() {
			if b.Completions(c, p) == (PointSet{}) {
				points.remove(p)
			}
		}
	}
	return points
}

// ThreePoints returns the empty points where a stone of c would make a three, and not
// only a false one. Some may be forbidden.
func (b Board) ThreePoints(c Color) (points PointSet) {
	if !c.isPlayer() {
		return points
	}
	candidates := b.scanEmpty(c, func(own, room strands, n stride) strands {
		// A window is four places, marked at the first, that hold two stones or
		// more, with room in them and at both ends.
		one, two := own.or(own.back1(n)), own.and(own.back1(n)) // among two places
		twoOfFour := two.or(two.back2(n)).or(one.and(one.back2(n)))
		roomForTwo := room.and(room.back1(n))
		windows := twoOfFour.and(roomForTwo).and(roomForTwo.back2(n)).and(room.back4(n)).and(room.on1(n))
		firstTwo := windows.or(windows.on1(n))
		return firstTwo.or(firstTwo.on2(n))
	})
	for p := range candidates.All() {
		if after := b.With(c, p); after.hasThreeThrough(c, p) {
			points.add(p)
		}
	}
	return points
}

// hasThreeThrough reports whether c's stone on p is part of a three.
func (b *Board) hasThreeThrough(c Color, p Point) bool {
	for i, l := range b.linesOf(c, p) {
		d := Direction(i)
		stone := mask(1) << d.place(p)
		if near := 0x7F * stone >> 3; (l.own & near).count() < 3 {
			continue
		}
		for end := range l.own.runAt(stone).neighbors().places() {
			if l.extended(end) != 0 && !b.blocksExtension(b.judge(c, d.pointOf(end, p))) {
				return true
			}
		}
	}
	return false
}
