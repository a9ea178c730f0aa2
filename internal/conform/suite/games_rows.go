package suite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// The games here end with a move that makes a row, or seems to.

// addRow adds a game in which c finishes a pattern that begins on first. In the pattern, x is c's stone.
func (b *book) addRow(group, name string, c renju.Color, pattern string, first renju.Point, d renju.Direction) {
	p := steps[d].from(first, strings.IndexByte(pattern, 'X'))
	board := lay(renju.Board{}, pattern, p, steps[d])
	if c == renju.White {
		board = swapped(board)
	}
	b.addMove(group, name, board, c, p)
}

// finishedAt returns a row of n stones, of which the ith is played last.
func finishedAt(n, i int) string { return strings.Repeat("x", i) + "X" + strings.Repeat("x", n-1-i) }

// placings returns where a row of n points can begin so that it touches an edge, and
// apart from those, where it touches a corner or is centred on the board.
func placings(n int, d renju.Direction) (atEdges, atLandmarks []renju.Point) {
	isCorner := func(p renju.Point) bool { x, y := p.XY(); return x%last == 0 && y%last == 0 }
	for first := range (renju.Board{}).Stones(renju.NoColor).All() {
		switch end := steps[d].from(first, n-1); {
		case end == renju.NoPoint:
		case isCorner(first), isCorner(end), steps[d].from(first, n/2) == place.Centre:
			atLandmarks = append(atLandmarks, first)
		case inset(first) == 0 || inset(end) == 0:
			atEdges = append(atEdges, first)
		}
	}
	return atEdges, atLandmarks
}

func groupOf(c renju.Color, what string) string {
	return map[renju.Color]string{renju.Black: "Black's ", renju.White: "White's "}[c] + what
}

func fives(b *book) {
	for _, c := range players {
		group := groupOf(c, "fives")
		for _, d := range place.Directions {
			atEdges, atLandmarks := placings(5, d)
			for i, first := range atEdges {
				b.addRow(group, fmt.Sprint(d, ", at an edge"), c, finishedAt(5, (i+i/5)%5), first, d)
			}
			for _, first := range atLandmarks {
				for i := range 5 {
					b.addRow(group, fmt.Sprint(d, ", from ", first), c, finishedAt(5, i), first, d)
				}
			}
			for _, pattern := range []string{"oxxXxxo", "oxxxxX", "x.xxxxX", "x.xXxxx.x"} {
				b.addRow(group, pattern, c, pattern, steps[d].from(place.Centre, -3), d)
			}
		}
	}
}

func nearFives(b *book) {
	for _, c := range players {
		for _, d := range place.Directions {
			for _, pattern := range []string{"xxxX", "xXxx", "xxxx.X", "xx.Xxx", "xxoXxx", "xxxxoX", "oxxxXo", "ooooX", "x.x.X.x.x"} {
				b.addRow("rows that do not win", pattern, c, pattern, steps[d].from(place.Centre, -3), d)
			}
			_, atLandmarks := placings(4, d)
			for i, first := range atLandmarks {
				b.addRow("rows that do not win", "four into a corner", c, finishedAt(4, i%4), first, d)
			}
		}
	}
}

func overlines(b *book) {
	for _, c := range players {
		for _, d := range place.Directions {
			for n := 6; n <= 9; n++ {
				_, atLandmarks := placings(n, d)
				for i, first := range atLandmarks {
					// Neither part may be a five before the last stone joins them.
					b.addRow(groupOf(c, "overlines"), fmt.Sprint(n, " stones, ", d), c, finishedAt(n, n-5+i%(10-n)), first, d)
				}
			}
		}
	}
}

// wrappedRows break a row at one edge and go on with it at the opposite one: where it would
// come back if the board were a cylinder, or one long array of rows or of columns.
func wrappedRows(b *book) {
	for _, c := range players {
		for _, o := range []renju.Orientation{0, 4} { // as they are, and with rows for columns
			for _, d := range []renju.Direction{renju.Horizontal, renju.Rising, renju.Falling} {
				for drop, where := range []string{"round a cylinder", "into the next line"} {
					// Six stones, since a five must still win when one more lies beyond the edge.
					for _, cut := range []struct{ before, after, move int }{{1, 4, 0}, {1, 4, 4}, {3, 2, 0}, {3, 2, 3}, {4, 1, 3}, {4, 1, 4}, {5, 1, 4}, {1, 5, 1}} {
						var row []renju.Point
						for x := renju.Size - cut.before; x < renju.Size+cut.after; x++ {
							row = append(row, o.Point(renju.PointXY(x%renju.Size, last/2+(x-renju.Size)*steps[d].dy+x/renju.Size*drop)))
						}
						var board renju.Board
						for _, p := range slices.Delete(slices.Clone(row), cut.move, cut.move+1) {
							board = board.With(c, p)
						}
						b.addMove("rows that would wrap round", fmt.Sprint(cut.before, " stones and ", cut.after, " ", where), board, c, row[cut.move])
					}
				}
			}
		}
	}
}
