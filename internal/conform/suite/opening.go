package suite

import (
	"iter"
	"slices"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// This file fits games to an opening: their stones are moved out of its way, to where the verdicts stay the same.

// A motion turns and shifts points.
type motion func(renju.Point) renju.Point

// motions yields those that keep some points on the board, and on any edge that they touch. The least comes first.
func motions(points renju.PointSet) iter.Seq[motion] {
	return func(yield func(motion) bool) {
		for o := range renju.Orientations {
			var xs, ys []int
			for p := range points.All() {
				x, y := o.Point(p).XY()
				xs, ys = append(xs, x), append(ys, y)
			}
			for _, dx := range shifts(xs) {
				for _, dy := range shifts(ys) {
					if !yield(func(p renju.Point) renju.Point { return step{dx, dy}.from(o.Point(p), 1) }) {
						return
					}
				}
			}
		}
	}
}

// shifts returns how far some columns, or rows, can move together.
func shifts(lines []int) []int {
	all := []int{0}
	if len(lines) == 0 || slices.Min(lines) == 0 || slices.Max(lines) == last {
		return all
	}
	for n := 1; n <= last; n++ {
		if slices.Max(lines)+n <= last {
			all = append(all, n)
		}
		if slices.Min(lines)-n >= 0 {
			all = append(all, -n)
		}
	}
	return all
}

// lead returns the start of a game that plays the opening and comes to a board, with c to move.
// The board may have moved, and p with it. The script is nil if no such game is found.
func (b *book) lead(board renju.Board, c renju.Color, p renju.Point) (script, renju.Point) {
	for move := range motions(board.Stones(renju.Black).Union(board.Stones(renju.White)).With(p)) {
		moved, ok := b.besideOpening(board, move)
		if !ok || sketchOf(moved, c, move(p)) != sketchOf(board, c, p) {
			continue
		}
		if order, ok := reach(b.opening, moved, c, move(p)); ok {
			return slices.Concat(start, plays(order...)), move(p)
		}
		break // the order of the stones is at fault, wherever they stand
	}
	return nil, p
}

// besideOpening returns the opening's stones and those of a board, moved, unless they clash or make a five.
func (b *book) besideOpening(board renju.Board, move motion) (moved renju.Board, ok bool) {
	moved = b.opened.Board()
	for _, c := range players {
		for p := range board.Stones(c).All() {
			if moved = add(moved, c, move(p)); moved.At(move(p)) != c {
				return moved, false
			}
		}
	}
	return moved, true
}

// A sketch is what a move tests: Black's verdict on the point, and how many shapes of each kind the mover makes.
type sketch struct {
	foul                                       renju.Foul
	fives, overlines, fours, threes, falseOnes int
}

func sketchOf(b renju.Board, c renju.Color, p renju.Point) sketch {
	s := b.Explain(c, p)
	return sketch{b.Foul(renju.Black, p), len(s.Fives), len(s.Overlines), len(s.Fours), len(s.Threes), len(s.FalseThrees)}
}

// afterOpening returns a script that was written for the empty board, to be played after the opening. It is nil if it does not fit.
func (b *book) afterOpening(s script) script {
	if len(b.opening) == 0 {
		return s
	}
	var points renju.PointSet
	for _, c := range s {
		points = points.With(c.Point())
	}
	for move := range motions(points) {
		head := plays(b.opening...)
		if b.opened.ToMove() == renju.White {
			head = append(head, plays(b.sparePoint(points, move))...)
		}
		if fitted := fit(s, head, move, renju.Lose); fitted != nil && fit(s, head, move, renju.Reject) != nil {
			return fitted
		}
	}
	return nil
}

// sparePoint returns one for White, as far out of play as can be, that gives Black the move.
func (b *book) sparePoint(points renju.PointSet, move motion) renju.Point {
	free, loud := b.opened.Board().Stones(renju.NoColor), new(noise)
	for p := range points.All() {
		free = free.Without(move(p))
		loud.add(move(p))
	}
	return slices.MinFunc(slices.Collect(free.All()), func(p, q renju.Point) int {
		return loud.compare(p, q)*renju.Size + place.Distance(p, place.Centre) - place.Distance(q, place.Centre)
	})
}

// fit puts the head at the start of each of a script's games, and moves its points. It returns nil if that changes a verdict.
func fit(s, head script, move motion, policy renju.Policy) (fitted script) {
	written := history{renju.NewGame(renju.Options{OnForbidden: policy})}
	played := slices.Clone(written)
	emit := func(commands ...Command) (last renju.Verdict) {
		for _, c := range commands {
			last = played.obey(c)
		}
		fitted = append(fitted, commands...)
		return last
	}
	if s[0].Verb != New {
		emit(head...)
	}
	for _, c := range s {
		wasEmpty := len(written) == 1
		switch want := written.obey(c); {
		case c.Verb == New:
			emit(slices.Concat(start, head)...)
		case c.Verb == Undo && wasEmpty:
			emit(slices.Concat(slices.Repeat(undo, len(head)+1), head)...)
		case !c.Point().OnBoard():
			emit(c)
		case emit(plays(move(c.Point()))...) != want:
			return nil
		}
	}
	return fitted
}

// A history is a game at its start and after each stone that stands.
type history []renju.Game

func (h *history) obey(c Command) (verdict renju.Verdict) {
	switch game := (*h)[len(*h)-1]; c.Verb {
	case New:
		*h = (*h)[:1]
	case Undo:
		*h = (*h)[:max(len(*h)-1, 1)]
	case Play:
		if verdict = game.Play(c.Point()); verdict.Applied {
			*h = append(*h, game)
		}
	}
	return verdict
}
