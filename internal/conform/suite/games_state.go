package suite

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// The games here test what a referee remembers. Most disturb it and then play on to a
// five, since the winner shows whose turn it was and which stones still stood.

// A race is a game one move short of a five. None of its points mirrors another.
type race struct {
	opening script
	// five wins at once. Instead, counter can follow, in which the other side wins.
	five, counter script
}

var races = []race{
	{moves("d9 e3 e9 f4 f9 g5 g9 h6"), moves("h9"), moves("m13 i7")},
	{moves("m2 c11 d4 d11 f4 e11 k13 f11 n6"), moves("g11"), moves("b2 h4 b7 e4 n14 g4")},
}

// A fork is a game in which Black's next move, foul, is forbidden.
type fork struct {
	name          string
	opening, foul script
}

var forks = []fork{
	{"a double three", moves("e9 b2 f9 m3 g10 n12 g11 c14"), moves("g9")},
	{"a double four", moves("d9 c9 e9 g13 f9 b2 g10 m3 g11 n12 g12 c14"), moves("g9")},
	{"an overline", moves("d9 b2 e9 m3 f9 n12 h9 c14 i9 k6"), moves("g9")},
}

// elsewhere is Black's five, far from every fork, with Black to move.
var elsewhere = moves("e4 j14 f4 l10 g4 b6 h4 n7 i4")

// beforeOverline is a game in which White's g9 would win with six.
var beforeOverline = moves("b2 d9 m3 e9 n12 f9 c14 h9 k6 i9 e4")

// harmless returns a fork's opening with Black's last stone elsewhere, so that its foul is legal.
func (f fork) harmless() script {
	n := len(f.opening)
	return slices.Concat(f.opening[:n-2], moves("k2"), f.opening[n-1:])
}

func theStart(b *book) {
	b.add("the start", "a game without new", moves("h8 i9 g8 j9 f8 k9 e8 l9 d8"))
	for _, first := range []string{"h8", "c5", "a1", "o15", "a15", "o1"} {
		b.add("the start", "a first move", start, moves(first))
	}
}

func takenPoints(b *book) {
	const group = "taken points"
	for _, r := range races {
		for _, taken := range r.opening {
			b.add(group, "a stone that stands", start, r.opening, script{taken})
			b.add(group, "the game goes on after it", start, r.opening, script{taken}, r.five)
		}
		b.add(group, "twice running", start, r.opening, r.opening[:2], r.five)
		b.add(group, "the other side's five after it", start, r.opening, r.opening[len(r.opening)-1:], r.counter)
	}
	for _, corner := range []string{"a1", "o15", "a15", "o1"} {
		b.add(group, "a corner", start, moves("h8"), moves(corner), moves(corner))
	}
}

func offTheBoard(b *book) {
	const group = "points off the board"
	for _, r := range races {
		for _, along := range []int{-1, 0, 6, last, renju.Size} {
			for _, off := range []script{playAt(-1, along), playAt(renju.Size, along), playAt(along, -1), playAt(along, renju.Size)} {
				b.add(group, "just past an edge", start, r.opening, off, r.five)
			}
		}
		for _, beyond := range []int{-2, renju.Size + 1} {
			b.add(group, "two past an edge", start, r.opening, playAt(beyond, 6), playAt(6, beyond), r.five)
		}
	}
}

// afterFouls goes on after a forbidden move, which has either ended the game or changed nothing.
func afterFouls(b *book) {
	const group = "after a forbidden move"
	for _, f := range forks {
		b.add(group, f.name+", twice", start, f.opening, f.foul, f.foul)
		b.add(group, f.name+", and then Black's five", start, f.opening, f.foul, elsewhere)
		b.add(group, f.name+", and then White on its point", start, f.opening, f.foul, moves("k2"), f.foul)
		b.add(group, f.name+", and then the marks", start, f.opening, f.foul, marks)
	}
}

func afterTheEnd(b *book) {
	const group = "after the end"
	for _, r := range races {
		b.add(group, "a move after a five", start, r.opening, r.five, moves("k2"))
		b.add(group, "the loser's five", start, r.opening, r.five, r.counter[len(r.counter)-1:])
		b.add(group, "move after move", start, r.opening, r.five, r.five, moves("k2 l5 a1"))
	}
	b.add(group, "a move after White's overline", start, beforeOverline, moves("g9 k2"))
}

func undos(b *book) {
	const group = "undo"
	times := func(n int) script { return slices.Repeat(undo, n) }
	b.add(group, "on the empty board", start, undo, races[0].opening, races[0].five)
	for _, r := range races {
		n := len(r.opening)
		for _, back := range []int{1, 2, 3, n} {
			b.add(group, "the same moves again", start, r.opening, times(back), r.opening[n-back:], r.five)
		}
		b.add(group, "the other stones stay", start, r.opening, undo, r.opening[:n-1])
		b.add(group, "once too often", start, r.opening, times(n+1), r.opening, r.five)
		b.add(group, "a stone that is taken back makes no five", start, r.opening, times(2), moves("k2 l5"), r.five)
		b.add(group, "the other colour on its point", start, r.opening, times(2), moves("k2"), r.opening[n-2:n-1], r.five)
		b.add(group, "a five, played again", start, r.opening, r.five, undo, r.five)
		b.add(group, "a five, and the other side wins", start, r.opening, r.five, undo, r.counter)
		b.add(group, "after a taken point", start, r.opening, r.opening[:1], undo, r.opening[:1], r.opening[n-1:], r.five)
		b.add(group, "after a move past the end", start, r.opening, r.five, moves("k2"), undo, r.five)
	}
	b.add(group, "White's overline, played again", start, beforeOverline, moves("g9"), undo, moves("g9"))
	for _, f := range forks {
		n := len(f.opening)
		b.add(group, "the same point and number become "+f.name, start, f.harmless(), f.foul, times(3), f.opening[n-2:], f.foul)
		for back := 2; back <= 3; back++ { // as the foul was refused, or stood
			b.add(group, "the same point and number are no longer "+f.name, start, f.opening, f.foul, times(back), f.harmless()[n-2:], f.foul)
		}
		b.add(group, "after "+f.name, start, f.opening, f.foul, undo, f.opening[n-1:], elsewhere)
		b.add(group, "lifts the ban on "+f.name, start, f.opening, times(2), f.foul)
		b.add(group, "brings back the ban on "+f.name, start, f.opening[:n-1], f.foul, undo, f.opening[n-1:], f.foul)
		b.add(group, "lifts the mark of "+f.name, start, f.opening, marks, times(2), marks, f.opening[n-2:], marks)
		b.add(group, "other moves in place of "+f.name, start, f.opening, marks, times(2), f.harmless()[n-2:], marks)
	}
}

func newGames(b *book) {
	const group = "new"
	for i, r := range races {
		other := races[1-i]
		b.add(group, "in mid-game", start, r.opening, start, r.opening, r.five)
		b.add(group, "after a five", start, r.opening, r.five, start, other.opening, other.five)
		b.add(group, "old stones make no five", start, r.opening, start, other.opening, r.five, r.five)
		b.add(group, "leaves nothing to undo", start, r.opening, start, undo, moves("k2"), undo, undo)
	}
	for _, f := range forks {
		b.add(group, "lifts the ban on "+f.name, start, f.opening, f.foul, start, f.foul)
		b.add(group, "lifts the mark of "+f.name, start, f.opening, marks, start, marks)
		b.add(group, "as many moves without "+f.name, start, f.opening, marks, start, f.harmless(), marks)
		b.add(group, "the same point and number, with and without "+f.name, start, f.opening, f.foul, start, f.harmless(), f.foul)
	}
}

func fullBoards(b *book) {
	const group = "the full board"
	focus := plays(b.focus())
	toTheEnd := func(pattern string, c renju.Color, empty ...renju.Point) script {
		lead, p := b.lead(b.crowded(pattern, c, empty...), c, b.focus())
		return goOn(lead, plays(p))
	}
	draw := toTheEnd("X", renju.Black)
	b.addLed(group, "a draw", draw, focus)
	b.addLed(group, "a five on the last point", toTheEnd("oxxXxxo", renju.Black))
	b.addLed(group, "an overline on the last point", toTheEnd("oxxXxxxo", renju.Black))
	b.addLed(group, "White's five on the last point but one", toTheEnd("xooXoox", renju.White, renju.PointXY(0, 0)))
	b.addLed(group, "a draw on White's winning point, played again", toTheEnd("xooXoox", renju.Black), undo, focus)
	if draw == nil {
		return
	}
	n := len(draw)
	b.addLed(group, "a draw, taken back to the start", draw, slices.Repeat(undo, n-1), b.afterOpening(slices.Concat(races[0].opening, races[0].five)))
	b.addLed(group, "a refused move fills no point", draw[:n/2], draw[1:3], draw[n/2:])
	b.addLed(group, "a move that is taken back fills no point", draw[:n/2], undo, draw[n/2-1:], undo, focus)
}

// focus is the point that a crowded board is about: the middle, or one on a row that the opening leaves free.
func (b *book) focus() renju.Point {
	for _, rows := range []int{0, 4} { // a crowded board repeats every four
		p := down.from(place.Centre, rows)
		if !slices.ContainsFunc(b.opening, func(q renju.Point) bool { _, dy := place.Offset(p, q); return dy == 0 }) {
			return p
		}
	}
	return up.from(place.Centre, 4)
}

// crowded returns a board with c to move and no five. It has the opening, a pattern across the focus, whose X
// is empty like the other given points, and a stone on every other point.
func (b *book) crowded(pattern string, c renju.Color, empty ...renju.Point) renju.Board {
	return crowd(lay(b.opened.Board(), pattern, b.focus(), right), c, renju.SetOf(empty...).With(b.focus()))
}

func crowd(b renju.Board, c renju.Color, empty renju.PointSet) renju.Board {
	free := b.Stones(renju.NoColor).Minus(empty)
	for p := range free.All() {
		x, y := p.XY()
		stone := players[(x+2*y)%4/2] // no three in a row
		b = add(add(b, stone, p), stone.Opponent(), p)
	}
	for p := range free.All() {
		surplus := b.Stones(renju.Black).Len() - b.Stones(renju.White).Len() - slices.Index(players[:], c)
		if surplus > 0 && b.At(p) == renju.Black || surplus < 0 && b.At(p) == renju.White {
			if other := b.At(p).Opponent(); fits(b.With(renju.NoColor, p), other, p) {
				b = b.With(other, p)
			}
		}
	}
	return b
}
