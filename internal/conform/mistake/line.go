package mistake

import (
	"math/bits"

	"github.com/renjud/renjud/pkg/renju"
)

// reach is how far from a stone its shapes can depend on the line.
const reach = 5

// A line is what a stone makes in one direction.
type line struct {
	five             bool
	overlines, fours int
	extensions       [8]uint8 // places
	extensionCount   int
}

// A lineReader reads the lines of one direction, with flaws.
type lineReader struct {
	direction renju.Direction
	flaws     flaw
	open      sideSet // the sides that pass for an open end
	places    *sight
	bits      [edge + 1]window // for each kind of cell
	black     cell
}

var twins = [directions]renju.Direction{
	renju.Horizontal: renju.Vertical, renju.Vertical: renju.Horizontal, renju.Rising: renju.Falling, renju.Falling: renju.Rising,
}

func (r *lineReader) init(d renju.Direction, flaws flaw, lost, open sideSet) {
	if flaws.has(readsTwin) {
		d = twins[d]
	}
	r.direction, r.flaws, r.open, r.places, r.black = d, flaws, open, sightOf(d, flaws, lost, open), black
	r.bits[empty], r.bits[black] = emptyBit, stoneBit
	switch {
	case flaws.has(skipsLines):
		r.bits[black] = 0
	case flaws.has(swapsColours):
		r.bits[black], r.bits[white], r.black = 0, stoneBit, white
	case flaws.has(whiteIsEmpty):
		r.bits[white] = emptyBit
	case flaws.has(whiteIsBlack):
		r.bits[white] = stoneBit
	}
}

// A window is the places round a stone: one half marks Black's stones, the other
// the empty points. A spare bit at each end stops every run.
type window uint32

const (
	stoneBit window = 1
	emptyBit window = 1 << 16
	centre          = reach + 1
)

func (w window) stones() int        { return bits.OnesCount16(uint16(w)) }
func (w window) isEmpty(n int) bool { return w&(emptyBit<<n) != 0 }
func (w window) with(n int) window  { return w&^(emptyBit<<n) | stoneBit<<n }

// run returns the places just outside the unbroken row through the stone on n, and its length.
func (w window) run(n int) (ends [2]int, length int) {
	ends = [2]int{bits.Len32(uint32(^w&(1<<n-1))) - 1, n + bits.TrailingZeros32(uint32(^w>>n))}
	return ends, ends[1] - ends[0] - 1
}

// completes reports whether a stone on n makes a five, or if lax, five or more.
func (w window) completes(n int, lax bool) bool {
	if !w.isEmpty(n) {
		return false
	}
	_, length := w.with(n).run(n)
	return length == 5 || length > 5 && lax
}

// windowAt returns the window round a stone on place i.
func (r *lineReader) windowAt(g *grid, i int) (w window) {
	for places, n := &r.places[i], 2*reach; n >= 0; n-- {
		w = (w | r.bits[g[places[n]]&3]) << 1
	}
	return w.with(centre)
}

// read fills an empty line with what a stone on place i makes.
func (r *lineReader) read(l *line, g *grid, i int) {
	w := r.windowAt(g, i)
	if w.stones() < 3 {
		return
	}
	switch ends, length := w.run(centre); {
	case length == 5, length > 5 && r.flaws.has(overlineWins):
		l.five = true
	case length > 5 && r.flaws.has(missesOverlines):
	case length == 6, length > 6 && !r.flaws.has(exactlySix):
		l.overlines = 1
	case length < 5:
		switch l.fours = r.fours(w, i); {
		case l.fours > 0 && !r.flaws.has(threeBesideFour):
		case r.flaws.has(anyLineExtends):
			r.listEmptyPoints(l, w, i)
		default:
			r.findExtensions(l, w, ends, length, i)
		}
	}
}

// completions counts the points that make a five of the stone on place i.
func (r *lineReader) completions(w window, i int) int {
	return r.openEnds(w, i, fourToOverline, edgeOpensFour)
}

// openEnds counts the ends of the row through place i that complete it. The two
// flaws, if the reader has them, let an overline and the edge pass for that.
func (r *lineReader) openEnds(w window, i int, byOverline, byEdge flaw) (n int) {
	ends, _ := w.run(centre)
	for _, end := range ends {
		n += count(w.completes(end, r.flaws.has(byOverline)))
	}
	if n == 1 && r.flaws.has(byEdge) {
		for _, end := range ends {
			x, y := step(i%size, i/size, r.direction, end-centre)
			n += count(sidesAt(x, y, 1)&r.open != 0)
		}
	}
	return n
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (r *lineReader) fours(w window, i int) int {
	if w.stones() < 4 {
		return 0
	}
	_, length := w.run(centre)
	fours := r.completions(w, i)
	switch open := length == 4 && fours == 2; {
	case open && r.flaws.has(openFourTwice):
		return 2
	case open && r.flaws.has(noOpenFours), !open && r.flaws.has(onlyOpenFours), length < 4 && r.flaws.has(noSplitFours):
		return 0
	case length == 4 && fours == 0 && r.flaws.has(deadFourCounts):
		return 1
	case open, r.flaws.has(oneFourALine):
		return min(fours, 1)
	}
	return fours
}

func (r *lineReader) findExtensions(l *line, w window, ends [2]int, length, i int) {
	if length < 3 && r.flaws.has(noSplitThrees) {
		return
	}
	if r.flaws.has(fromFarEnd) {
		ends[0], ends[1] = ends[1], ends[0]
	}
	for side, end := range ends {
		if w.isEmpty(end) && r.isOpenFour(w.with(end), i) && (side == 0 || !r.flaws.has(oneSide)) {
			l.extensions[l.extensionCount] = r.places[i][end-1]
			l.extensionCount++
		}
	}
	switch {
	case l.extensionCount == 1 && length == 3 && r.flaws.has(needsRoomBothSides):
		l.extensionCount = 0
	case l.extensionCount == 2 && r.flaws.has(oneExtension):
		l.extensionCount = 1
	}
}

func (r *lineReader) isOpenFour(w window, i int) bool {
	if _, length := w.run(centre); length != 4 {
		return false
	}
	open := r.openEnds(w, i, openToOverline, edgeOpensThree)
	return open == 2 || open == 1 && r.flaws.has(closedIsOpen)
}

// listEmptyPoints offers every near point as an extension, if three stones are near.
func (r *lineReader) listEmptyPoints(l *line, w window, i int) {
	const near = 4
	if bits.OnesCount16(uint16(w>>(centre-near))&(1<<(2*near+1)-1)) < 3 {
		return
	}
	for n := centre - near; n <= centre+near; n++ {
		if w.isEmpty(n) {
			l.extensions[l.extensionCount] = r.places[i][n-1]
			l.extensionCount++
		}
	}
}
