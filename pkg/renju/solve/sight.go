package solve

import (
	"math/bits"

	"github.com/renjud/renjud/pkg/renju"
)

// This file finds the points worth looking at. It knows that a winning row needs a
// window: five points in a row with no enemy stone.

// lines holds the stones of each line in a word, Black's in the low half and White's in
// the high. Diagonals wrap round, so that two short ones share a word.
type lines [64]uint64

// reach is how far along a line one stone can matter to the shapes of another: four
// places to be in the same five, and one more to make that an overline.
const reach = 5

// A place says where a point is in lines, for each direction.
type place struct {
	line, bit [4]uint8
	onBoard   marks
}

// marks are places on the four lines through a point, in a lane of 16 bits each. The
// point itself is bit 5 of every lane. A window is marked at its first place, so those
// through the point are bits 1 to 5.
//
//	line       . x . x . _ x . o . .
//	own        0 1 0 1 0 0 1 0 0 0 0
//	windows    0 1 1 1 0 0
type marks uint64

const (
	eachLane     marks = 0x0001_0001_0001_0001
	middle             = eachLane << reach
	throughPoint       = 0b11_1110 * eachLane
)

// places say where each point is, marked what point each mark round it stands for, and
// stars has those points as a set.
var places, marked, stars = func() (places [256]place, marked [256][64]renju.Point, stars [256]renju.PointSet) {
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		x, y := p.XY()
		at := &places[p]
		at.line = [4]uint8{uint8(y), 16 + uint8(x), 32 + uint8(x-y)%16, 48 + uint8(x+y)%16}
		at.bit = [4]uint8{uint8(x), uint8(y), uint8(x), uint8(x)}
		for d, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			for n := -reach; n <= reach; n++ {
				if q := renju.PointXY(x+n*step[0], y+n*step[1]); q.OnBoard() {
					at.onBoard |= 1 << (16*d + reach + n)
					marked[p][16*d+reach+n] = q
				}
			}
		}
		stars[p] = renju.SetOf(marked[p][:]...)
	}
	return places, marked, stars
}()

func (m marks) count() int    { return bits.OnesCount64(uint64(m)) }
func (m marks) several() bool { return m&(m-1) != 0 }
func (m marks) rest() marks   { return m & (m - 1) }

// from returns the point of the first mark, for marks round p. It is [renju.NoPoint] if there is none.
func (m marks) from(p renju.Point) renju.Point {
	return marked[p][bits.TrailingZeros64(uint64(m|1<<63))%64]
}

// set returns all the points, for marks round p.
func (m marks) set(p renju.Point) (points renju.PointSet) {
	for ; m != 0; m = m.rest() {
		points = points.With(m.from(p))
	}
	return points
}

// lanes leaves one mark in each lane that has a window.
func (m marks) lanes() marks { return (m + 0x3F*eachLane) & (0x40 * eachLane) }

// open keeps the windows whose next is marked too. Such a pair is room for an open four.
func (m marks) open() marks { return m & (m >> 1) }

// shared marks the four places that each marked window has in common with the next.
func (m marks) shared() marks { return m<<1 | m<<2 | m<<3 | m<<4 }

// spread marks all the places of the marked windows.
func (m marks) spread() marks {
	pairs := m | m<<1
	return pairs | pairs<<2 | m<<4
}

// flip adds a stone, or takes it away again.
func (l *lines) flip(c renju.Color, p renju.Point) {
	l.flipOn(0, c, p)
	l.flipOn(1, c, p)
	l.flipOn(2, c, p)
	l.flipOn(3, c, p)
}

// flipOn is flip for the line of one direction.
func (l *lines) flipOn(direction int, c renju.Color, p renju.Point) {
	at := &places[p]
	l[at.line[direction%4]%64] ^= 1 << reach << (32 * (c / renju.White % 2)) << (at.bit[direction%4] % 16)
}

// A view is the stones on the four lines through a point.
type view struct{ black, white, onBoard marks }

func (l *lines) view(p renju.Point) view {
	const both = 0x07FF_0000_07FF // a lane of Black's, and 32 bits higher one of White's
	at := &places[p]
	low := l[at.line[0]%64]>>(at.bit[0]%64)&both | l[at.line[1]%64]>>(at.bit[1]%64)&both<<16
	high := l[at.line[2]%64]>>(at.bit[2]%64)&both | l[at.line[3]%64]>>(at.bit[3]%64)&both<<16
	return view{marks(low&0xFFFF_FFFF|high<<32) & at.onBoard, marks(low>>32|high>>32<<32) & at.onBoard, at.onBoard}
}

// A sight is a view as one player has it: that player's stones, and the windows through the point.
type sight struct{ own, windows marks }

func sightOf(own, room marks) sight {
	pairs := room & (room >> 1)
	return sight{own, pairs & (pairs >> 2) & (room >> 4) & throughPoint}
}

// touched marks the windows that an own stone touches. Filling one makes an overline.
func (s sight) touched() marks { return s.own<<1 | s.own>>5 }

// holding returns the windows with at least one, two and three of the player's stones.
func (s sight) holding() (one, two, three marks) {
	either, both := s.own|s.own>>1, s.own&(s.own>>1) // among two places
	oneOfFour, last := either|either>>2, s.own>>4
	twoOfFour := both | both>>2 | either&(either>>2)
	threeOfFour := both&(either>>2) | either&(both>>2)
	return (oneOfFour | last) & s.windows, (twoOfFour | oneOfFour&last) & s.windows, (threeOfFour | twoOfFour&last) & s.windows
}

// emptyIn marks the empty points of some windows, other than the point itself.
func (s sight) emptyIn(windows marks) marks { return windows.spread() &^ (s.own | middle) }

// completions marks what [renju.Board.Completions] gives for the point, which is empty,
// to a player who has no winning point.
func (s sight) completions() marks {
	_, _, three := s.holding()
	return s.emptyIn(three)
}
