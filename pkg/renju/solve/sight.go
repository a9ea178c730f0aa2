package solve

import (
	"math/bits"

	"github.com/renjud/renjud/pkg/renju"
)

// This file only chooses the points worth asking package renju about. It knows that a
// winning row needs a window, five points in a row with no enemy stone, and no other rule.

// lines holds the stones by direction and line, Black's in the low half of a word and
// White's in the high. Diagonals wrap round, so that two short ones share a word.
type lines [4][16]uint32

// reach is how far along a line one stone can matter to the shapes of another: four
// places to be in the same five, and one more to make that an overline.
const reach = 5

// A place is what can be worked out in advance about a point.
type place struct {
	line, bit [4]uint8 // where it is in lines
	onBoard   uint64   // the bits of a sight from here that are points
	points    [64]renju.Point
	star      area // those points
}

var places = func() (places [256]place) {
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		x, y := p.XY()
		at := &places[p]
		at.line = [4]uint8{uint8(y), uint8(x), uint8(x-y) % 16, uint8(x+y) % 16}
		at.bit = [4]uint8{uint8(x), uint8(y), uint8(x), uint8(x)}
		for d, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			for n := -reach; n <= reach; n++ {
				if q := renju.PointXY(x+n*step[0], y+n*step[1]); q.OnBoard() {
					at.points[16*d+reach+n] = q
					at.onBoard |= 1 << (16*d + reach + n)
					at.star.add(q)
				}
			}
		}
	}
	return places
}()

func half(c renju.Color) uint8 { return uint8(c-renju.Black) & 1 * 16 }

func (l *lines) add(c renju.Color, p renju.Point) {
	at := &places[p]
	for d := range l {
		l[d][at.line[d]%16] |= 1 << ((half(c) + at.bit[d]) % 32)
	}
}

// A sight is the four lines through a point as one player sees them, in a lane of 16
// bits each. The point itself is bit 5 of every lane, and a window is marked at its
// first place, so those through the point are bits 1 to 5.
//
//	line       . x . x . _ x . o . .
//	own        0 1 0 1 0 0 1 0 0 0 0
//	windows    0 1 1 1 0 0
type sight struct{ own, windows uint64 }

const (
	eachLane     = 0x0001_0001_0001_0001
	throughPoint = 0b11_1110 * eachLane
)

func (l *lines) sight(c renju.Color, p renju.Point) sight {
	at := &places[p]
	// Each of these has a lane of Black's, and 32 bits higher one of White's.
	lane := func(d int) uint64 {
		both := uint64(l[d][at.line[d]%16])
		return (both&0xFFFF | both>>16<<32) << reach >> (at.bit[d] % 16) & 0x07FF_0000_07FF
	}
	first, second := lane(0)|lane(1)<<16, lane(2)|lane(3)<<16
	own, enemy := first&0xFFFF_FFFF|second<<32, first>>32|second>>32<<32
	if c == renju.White {
		own, enemy = enemy, own
	}
	room := at.onBoard &^ enemy
	pairs := room & (room >> 1)
	return sight{own & at.onBoard, pairs & (pairs >> 2) & (room >> 4) & throughPoint}
}

// holding returns the windows with at least one, two and three of the player's stones.
func (s sight) holding() (one, two, three uint64) {
	either, both := s.own|s.own>>1, s.own&(s.own>>1) // among two places
	oneOfFour, last := either|either>>2, s.own>>4
	twoOfFour := both | both>>2 | either&(either>>2)
	threeOfFour := both&(either>>2) | either&(both>>2)
	return (oneOfFour | last) & s.windows, (twoOfFour | oneOfFour&last) & s.windows, (threeOfFour | twoOfFour&last) & s.windows
}

// emptyIn marks the empty points of some windows.
func (s sight) emptyIn(windows uint64) uint64 {
	pairs := windows | windows<<1
	return (pairs | pairs<<2 | windows<<4) &^ s.own
}

// addSighted adds the points that are marked in a sight from p.
func (a *area) addSighted(p renju.Point, marks uint64) {
	for ; marks != 0; marks &= marks - 1 {
		a.add(places[p].points[bits.TrailingZeros64(marks)%64])
	}
}

// mayMakeFour reports whether a stone of c on the empty point p could make a four.
func (l *lines) mayMakeFour(c renju.Color, p renju.Point) bool {
	_, _, three := l.sight(c, p).holding()
	return three != 0
}

// mayBeBanned reports whether the empty point p could be forbidden to Black in a game
// that is not over, now or with more white stones. That takes a three or better on two
// lines, or more than one window for a four or better on one.
func (l *lines) mayBeBanned(p renju.Point) bool {
	_, two, three := l.sight(renju.Black, p).holding()
	lanes := (two + 0x3F*eachLane) & (0x40 * eachLane) // a carry from each lane that has any
	return lanes&(lanes-1) != 0 || three&(three-1) != 0
}
