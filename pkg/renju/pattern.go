package renju

import "math/bits"

// A pattern is what a black stone makes on one line under Renju. It has a counter
// of four bits for each kind of shape, so the four lines' patterns can be added,
// and above those the extensions of its three, as a window.
//
// Where overlines do not win, a stone makes at most one three on a line.
type pattern uint32

const (
	oneThree pattern = 1 << (4 * iota)
	oneFour
	oneOverline
	oneFive
)

func (p pattern) count(one pattern) pattern { return p / one & 15 }
func (p pattern) extensions() mask          { return mask(p >> 16) }

// A pattern depends on five places to each side of the stone, and on nothing behind
// a wall, which is a white stone or the edge. So it is looked up by a window of 13
// bits round the stone: the nearest wall on each side, and the black stones between.
// Where no wall is near, one is imagined at the window's end.
//
//	line      x x o . x . X x . . x . x
//	window    0 0 1 0 1 0 0 1 0 0 1 0 1
//	              ^wall                ^imagined wall
const (
	windowReach = 6
	windowBits  = 2*windowReach + 1
	windowStone = mask(1) << windowReach

	// A wall five places away is no different from an empty point there.
	wallReach = 4
	wallBits  = 2*wallReach + 1
)

// patternAt returns the pattern of a black stone on the given place of a line,
// where room marks all places that are black or empty.
func patternAt(black, room mask, place uint) pattern {
	view := views[room<<wallReach>>(place%32)%(1<<wallBits)]
	return patterns[(black<<windowReach>>(place%32)&view|view>>16)%(1<<windowBits)]
}

// views has, for each arrangement of room round a stone, the places of the window that
// lie between its two walls, and 16 bits higher those walls.
var views = func() (table [1 << wallBits]mask) {
	const farPlaces = windowStone<<(wallReach+1) | windowStone>>(wallReach+1)
	for room := range table {
		between := (mask(room)<<(windowReach-wallReach) | farPlaces).runAt(windowStone)
		table[room] = between.neighbors()<<16 | between&^windowStone
	}
	return table
}()

var patterns = func() (table [1 << windowBits]pattern) {
	for i := range table {
		window := mask(i)
		low, high := window.first(), mask(1)<<bits.Len32(uint32(window))>>1
		if low == 0 || low >= windowStone || high <= windowStone || window&windowStone != 0 {
			continue
		}
		between := high - low<<1
		table[i] = patternOf(line{own: window & between, empty: between &^ window}.with(windowStone))
	}
	return table
}()

// patternOf counts the shapes of l that hold the stone in the middle of the window.
func patternOf(l line) (p pattern) {
	if n := l.own.runAt(windowStone).count(); n == 5 {
		p += oneFive
	} else if n > 5 {
		p += oneOverline
	}
	for stones := range l.fours() {
		if stones&windowStone != 0 {
			p += oneFour
		}
	}
	for stones, extensions := range l.threes() {
		if stones&windowStone != 0 {
			p += oneThree | pattern(extensions)<<16
		}
	}
	return p
}
