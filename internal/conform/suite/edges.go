package suite

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A crossing is a pattern on the line under test, and one on the column through its X.
// The column holds a sound three or four, so the line decides whether X is forbidden.
type crossing struct{ line, column string }

const soundThree, soundFour = "Xxx", "Xxxx"

func (c crossing) at(group, where string, p renju.Point, s step) Case {
	towardsCentre := down
	if _, y := p.XY(); y > last/2 {
		towardsCentre = up
	}
	board := lay(lay(renju.Board{}, c.line, p, s), c.column, p, towardsCentre)
	return Case{group, c.line + " " + where, board, p}
}

// from is at for a pattern that begins on start.
func (c crossing) from(start string, s step, where string) Case {
	p := s.from(renju.MustParsePoint(start), strings.IndexByte(c.line, 'X'))
	return c.at("edges", where, p, s)
}

// edgeCases puts each kind of line against the edge, along it, and on the short diagonals.
func edgeCases() (cases []Case) {
	for _, c := range []crossing{
		{"xxX", soundThree}, {".xxX", soundThree}, {".xxX.o", soundThree}, {"..xxX.o", soundThree},
		{".xxX..x", soundThree}, {"x.xX", soundThree}, {".x.xX", soundThree}, {".xx.X", soundThree},
		{".Xxx", soundThree}, {"x..xxX.o", soundThree},
		{"xxxX", soundFour}, {"xxxXo", soundFour}, {".xxxXo", soundFour}, {"Xx.xx", soundFour},
		{"x.xxXo", soundFour}, {"xx.xxXo", soundFour},
		{"x.xXx.x", ""}, {"xx.Xx.xx", ""}, {"xxx.X.xxx", ""}, {"xxXxxx", ""}, {"xXxxx", soundFour},
		{"xxX.x", ""},
	} {
		cases = append(cases, c.from("a8", right, "from the edge, on a row"), c.from("a4", upRight, "from the edge, on a diagonal"))
	}
	for _, c := range []crossing{{"Xxxx", soundFour}, {"x.xXx.x", ""}, {"xxXxxx", ""}, {"xXxxxx", ""}} {
		cases = append(cases, c.from("a1", right, "from a corner, along the edge"), c.from("a1", upRight, "from a corner, on the diagonal"))
	}
	for _, c := range []crossing{
		{"xxXx", soundFour}, {"xxXx.", soundFour}, {".xXx.", soundThree}, {".xXx..", soundThree},
		{".xX.x.", soundThree}, {"xxXxxx", ""}, {"x.xXx.x", ""},
	} {
		cases = append(cases, c.from(fmt.Sprint("a", len(c.line)), downRight, "fills a diagonal"))
	}
	return cases
}

// wrapCases break a pattern at the right edge and go on with it at the left: where a
// line would come back if the board were a cylinder, or one long array of rows.
func wrapCases() (cases []Case) {
	p := renju.MustParsePoint("n8")
	x, y := p.XY()
	for _, d := range []renju.Direction{renju.Horizontal, renju.Rising, renju.Falling} {
		for drop, where := range []string{"round a cylinder", "into the next row"} {
			for _, c := range []crossing{{"xxXxxx", ""}, {"Xxx", soundThree}, {"xXxx", soundFour}} {
				wrapped := c.at("wrap-round", fmt.Sprint(where, ", ", d), p, steps[d])
				for n := renju.Size - x; n < len(c.line)-strings.IndexByte(c.line, 'X'); n++ {
					wrapped.Board = wrapped.Board.With(renju.Black, renju.PointXY(x+n-renju.Size, y+n*steps[d].dy+drop))
				}
				cases = append(cases, wrapped)
			}
		}
	}
	return cases
}

// pointCases put a ban on each point of an eighth of the board, and so, once they
// are turned, on all 225.
func pointCases() (cases []Case) {
	for x := range last/2 + 1 {
		for y := range x + 1 {
			c := crossing{"Xxxx", soundFour}
			if y > 0 && (x+y)%2 == 0 {
				c = crossing{"Xxx", soundThree}
			}
			p := renju.PointXY(x, y)
			cases = append(cases, c.at("every point", fmt.Sprint("twice, ", x, " and ", y, " from the edges"), p, right))
		}
	}
	return cases
}
