package solve

import "github.com/renjud/renjud/pkg/renju"

// Only package renju says whether a point is forbidden. This file chooses what to ask it.

// forbidden reports whether a player may not play the empty point p.
func (s *sides) forbidden(pl *player, p renju.Point) bool {
	return pl.banned && s.view(p).mayBeBanned() && s.isBan(s.board(), p)
}

// isBan asks the referee about a black stone on p.
func (s *sides) isBan(board *renju.Board, p renju.Point) bool {
	s.budget.charge(refereeTicks)
	return board.Foul(renju.Black, p).IsBan()
}

// swaying returns the points where a black stone would allow Black's forbidden point p,
// or where a white stone would forbid the allowed point p.
func (s *sides) swaying(p renju.Point) (zone renju.PointSet) {
	v := s.view(p)
	if !v.mayBeBanned() {
		return zone
	}
	board := *s.board()
	stone, banned := renju.Black, s.isBan(&board, p)
	if !banned {
		// A white stone makes no black shape, so it can only make a false three real.
		if !v.blackThrees().lanes().several() {
			return zone
		}
		stone = renju.White
	}
	const depth = 3
	for q := range s.bearingOn(p, depth).Intersect(board.Stones(renju.NoColor)).Without(p).All() {
		if with := board.With(stone, q); s.isBan(&with, p) != banned {
			zone = zone.With(q)
		}
	}
	return zone
}

// bearingOn returns points that include all those where a stone changes the verdict on
// Black's p. They lie in or beside its windows, unless it makes two threes: whether those
// are real turns on their extensions, and so on down. Below the given depth, any point may matter.
func (s *sides) bearingOn(p renju.Point, depth int) renju.PointSet {
	s.budget.charge(refereeTicks)
	v := s.view(p)
	one, _, _ := v.blackSight().holding()
	near := one.spread()
	points := ((near | near<<1 | near>>1) & v.onBoard &^ v.black &^ v.white).set(p)
	threes := v.blackThrees()
	if !threes.lanes().several() {
		return points
	}
	if depth == 0 {
		return renju.Board{}.Stones(renju.NoColor)
	}
	s.play(renju.Black, p)
	defer s.undo()
	for m := threes.shared() &^ v.black &^ middle; m != 0; m = m.rest() {
		points = points.Union(s.bearingOn(m.from(p), depth-1))
	}
	return points
}

// blackSight is Black's sight with all its windows, since an overline is a ban too.
func (v view) blackSight() sight { return sightOf(v.black, v.onBoard&^v.white) }

// blackThrees marks the first of each two windows in which a black stone on the empty
// point makes a three or a false three. With more white stones it marks no others.
func (v view) blackThrees() marks {
	s := v.blackSight()
	_, two, three := s.holding()
	return (two &^ three &^ s.touched()).open()
}

// mayBeBanned reports whether the empty point could be forbidden to Black, now or with
// more white stones. That takes two windows for a four, one that would be an overline, or
// threes on two lines.
func (v view) mayBeBanned() bool {
	s := v.blackSight()
	_, two, three := s.holding()
	touched := s.touched()
	return three.several() || three&touched != 0 || (two &^ three &^ touched).open().lanes().several()
}
