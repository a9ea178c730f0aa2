package renju

import (
	"iter"
	"math/bits"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Foul is the reason why a move is illegal. The zero Foul is [NoFoul].
type Foul uint8

// The fouls. A verdict gives the first that applies.
const (
	NoFoul Foul = iota
	GameOver
	OutOfTurn
	OffBoard
	Occupied
	Overline
	DoubleFour
	DoubleThree
)

var foulNames = []string{
	"none", "game_over", "out_of_turn", "off_board", "occupied", "overline", "double_four", "double_three",
}

// String returns a name such as "double_three", or "none".
func (f Foul) String() string { return words.Name(f, foulNames) }

// IsBan reports whether f is one of Black's three bans.
func (f Foul) IsBan() bool { return Overline <= f && f <= DoubleThree }

// Foul returns the reason why c may not put a stone on p: [OffBoard], [Occupied],
// one of Black's bans, or else [NoFoul].
func (b Board) Foul(c Color, p Point) Foul {
	foul := b.obstacle(p)
	if foul == NoFoul && b.bansApply(c) {
		_, foul = b.judgeBlack(p)
	}
	return foul
}

// Forbidden yields each empty point that Black may not play, and the ban that it
// breaks, in order from a1 to o15. It yields nothing under rules without bans.
func (b Board) Forbidden() iter.Seq2[Point, Foul] {
	return func(yield func(Point, Foul) bool) { b.eachForbidden(yield) }
}

func (b *Board) eachForbidden(yield func(Point, Foul) bool) {
	if !b.rules.HasBans() {
		return
	}
	for p := range b.suspects().All() {
		if _, foul := b.judgeBlack(p); foul != NoFoul && !yield(p, foul) {
			return
		}
	}
}

func (b *Board) bansApply(c Color) bool { return c == Black && b.rules.HasBans() }

// obstacle returns the reason why no stone at all can go on p.
func (b *Board) obstacle(p Point) Foul {
	switch {
	case !p.OnBoard():
		return OffBoard
	case b.stones[0].has(p) || b.stones[1].has(p):
		return Occupied
	}
	return NoFoul
}

// judge returns what a stone of c on the empty point p would do: the end that it
// wins by, or the ban that it breaks, or neither.
func (b *Board) judge(c Color, p Point) (End, Foul) {
	if b.bansApply(c) {
		return b.judgeBlack(p)
	}
	return b.winningRow(c, p), NoFoul
}

// patternsAt returns what a black stone on p makes on each of its lines.
func (b *Board) patternsAt(p Point) (h, v, r, f pattern) {
	notWhite := b.stones[White.index()].complement()
	blackH, blackV, blackR, blackF := b.stones[Black.index()].linesThrough(p)
	roomH, roomV, roomR, roomF := notWhite.linesThrough(p)
	return patternAt(blackH, roomH, p.column()), patternAt(blackV, roomV, p.row()),
		patternAt(blackR, roomR, p.column()), patternAt(blackF, roomF, p.column())
}

// judgeBlack is judge for Black under the bans.
func (b *Board) judgeBlack(p Point) (End, Foul) {
	h, v, r, f := b.patternsAt(p)
	switch all := h + v + r + f; {
	case all.count(oneFive) > 0:
		return EndFive, NoFoul
	case all.count(oneOverline) > 0:
		return NoEnd, Overline
	case all.count(oneFour) > 1:
		return NoEnd, DoubleFour
	case all.count(oneThree) > 1 && b.twoThreesAreReal(p, [directions]pattern{h, v, r, f}, all.count(oneThree)):
		return NoEnd, DoubleThree
	}
	return NoEnd, NoFoul
}

// twoThreesAreReal reports whether two or more of the threes that Black makes on p
// can be extended. This is the recursion. It ends because each level adds a stone.
func (b *Board) twoThreesAreReal(p Point, made [directions]pattern, threes pattern) bool {
	after := *b
	after.stones[Black.index()].add(p)
	found := 0
	for d := range directions {
		switch extensions := made[d].extensions(); {
		case extensions == 0:
		case after.canExtend(p, d, extensions):
			if found++; found == 2 {
				return true
			}
		default:
			if threes--; threes < 2 {
				return false
			}
		}
	}
	return false
}

// canExtend reports whether Black may use any of the extensions, which are a window round p.
func (b *Board) canExtend(p Point, d Direction, extensions mask) bool {
	for ; extensions != 0; extensions &= extensions - 1 {
		extension := d.step(p, bits.TrailingZeros32(uint32(extensions))-windowReach)
		if !b.blocksExtension(b.judgeBlack(extension)) {
			return true
		}
	}
	return false
}

// blocksExtension reports whether a move so judged is unable to extend a three.
func (b *Board) blocksExtension(win End, foul Foul) bool {
	return foul != NoFoul || win != NoEnd && b.rules.set().winBlocksExtension
}
