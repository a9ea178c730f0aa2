package renju

import (
	"iter"
	"math/bits"
)

// This file defines the shapes, on one line at a time. All else in the package
// either asks it, looks up its answers (pattern.go) or picks the points worth
// asking about (scan.go).

// A mask marks places on a line, one bit each. Bit 0 is always off the board.
type mask uint32

func (m mask) count() int  { return bits.OnesCount32(uint32(m)) }
func (m mask) first() mask { return m & -m }

// neighbors returns the places that touch a marked one and are not marked.
func (m mask) neighbors() mask { return (m<<1 | m>>1) &^ m }

// places yields each marked place as a mask of its own.
func (m mask) places() iter.Seq[mask] {
	return func(yield func(mask) bool) {
		for rest := m; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// runAt returns the unbroken row of m through the given place, which counts as
// marked. The row lies between the nearest gap below and the nearest gap above:
//
//	m      x.xx_x..x
//	gaps   .^....^..
//	row    ..xxxxx..
func (m mask) runAt(place mask) mask {
	gaps := ^(m | place)
	above := (gaps & -place).first()
	below := mask(1) << bits.Len32(uint32(gaps&(place-1)))
	return above - below
}

// runs yields the unbroken rows of m.
func (m mask) runs() iter.Seq[mask] {
	return func(yield func(mask) bool) {
		for rest := m; rest != 0; {
			// Adding the lowest bit carries through the lowest row and clears it.
			run := rest &^ (rest + rest.first())
			if !yield(run) {
				return
			}
			rest &^= run
		}
	}
}

// A line is a row, column or diagonal as one player sees it. A place in neither
// mask holds an enemy stone or is off the board.
type line struct {
	own, empty   mask
	overlineWins bool
}

// with returns the line after the player has put a stone on the given place.
func (l line) with(place mask) line {
	return line{l.own | place, l.empty &^ place, l.overlineWins}
}

// isCompletion reports whether a stone on the given place would join runs, each
// shorter than five, into a winning row.
func (l line) isCompletion(place mask) bool {
	if l.empty&place == 0 {
		return false
	}
	row := l.own.runAt(place)
	n, below := row.count(), (row & (place - 1)).count()
	return n == 5 || n > 5 && l.overlineWins && below < 5 && n-1-below < 5
}

// isOpenFour reports whether an unbroken row is four long with a completion at both ends.
func (l line) isOpenFour(run mask) bool {
	ends := run.neighbors()
	return run.count() == 4 && l.isCompletion(ends.first()) && l.isCompletion(ends&(ends-1))
}

// fours yields the stones and the completions of each four.
func (l line) fours() iter.Seq2[mask, mask] {
	return func(yield func(stones, completions mask) bool) {
		var taken mask // the completions of open fours
		for run := range l.own.runs() {
			if l.isOpenFour(run) {
				taken |= run.neighbors()
				if !yield(run, run.neighbors()) {
					return
				}
			}
		}
		for place := range (l.own.neighbors() &^ taken).places() {
			if l.isCompletion(place) && !yield(l.own.runAt(place)&^place, place) {
				return
			}
		}
	}
}

// extended returns the three stones that a stone on the given place would turn
// into an open four, or zero if the place is no extension.
func (l line) extended(place mask) mask {
	run := l.own.runAt(place)
	if l.empty&place == 0 || !l.with(place).isOpenFour(run) {
		return 0
	}
	stones := run &^ place
	for four := range l.fours() {
		if stones&^four == 0 {
			return 0
		}
	}
	return stones
}

// threes yields every three stones that have extensions, and those extensions.
// Whether they are a three or a false three depends on the rest of the board.
func (l line) threes() iter.Seq2[mask, mask] {
	return func(yield func(stones, extensions mask) bool) {
		for rest := l.own.neighbors() & l.empty; rest != 0; rest &= rest - 1 {
			extensions := rest.first()
			stones := l.extended(extensions)
			if stones == 0 {
				continue
			}
			// Only .xxx. has a second extension, four places on.
			if other := extensions << 4; l.extended(other) == stones {
				extensions |= other
				rest &^= other
			}
			if !yield(stones, extensions) {
				return
			}
		}
	}
}
