// Package diagram draws boards, as text and as SVG.
package diagram

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

const columnLabels = "    a b c d e f g h i j k l m n o\n"

// Text draws a labelled board for a terminal, with x for Black and o for White.
// A mark takes the place of whatever is on its point, and focus, unless it is
// [renju.NoPoint], is put in brackets.
func Text(board renju.Board, focus renju.Point, marks map[renju.Point]rune) string {
	var out strings.Builder
	out.WriteString(columnLabels)
	for y := range renju.Size {
		row := []rune(strings.Repeat(" ", 2*renju.Size+1))
		for x := range renju.Size {
			p := renju.PointXY(x, y)
			symbol, marked := marks[p]
			if !marked {
				symbol = rune(".xo"[board.At(p)])
			}
			row[2*x+1] = symbol
			if p == focus {
				row[2*x], row[2*x+2] = '[', ']'
			}
		}
		fmt.Fprintf(&out, "%2d %s\n", renju.Size-y, strings.TrimRight(string(row), " "))
	}
	return out.String()
}

// BanSymbol returns the character that stands for one of Black's bans in drawings
// and in the line protocol: 3, 4 or 6.
func BanSymbol(ban renju.Foul) byte {
	switch ban {
	case renju.Overline:
		return '6'
	case renju.DoubleFour:
		return '4'
	default:
		return '3'
	}
}

// Marks returns the answer of the line protocol: 225 characters, top row first, with a
// [BanSymbol] on each forbidden point and a dot elsewhere.
func Marks(board renju.Board) string { return string(AppendMarks(nil, board)) }

var noMarks = strings.Repeat(".", renju.Size*renju.Size)

// AppendMarks appends [Marks].
func AppendMarks(dst []byte, board renju.Board) []byte {
	dst = append(dst, noMarks...)
	marks := dst[len(dst)-len(noMarks):]
	for p, ban := range board.Forbidden() {
		x, y := p.XY()
		marks[y*renju.Size+x] = BanSymbol(ban)
	}
	return dst
}
