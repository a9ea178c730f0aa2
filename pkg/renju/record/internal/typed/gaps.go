package typed

import (
	"fmt"
	"slices"
	"strings"
)

// delimiters are what spreadsheets and tables put between cells.
const delimiters = ",;\t|"

// longestGap bounds a gap that is put together from those round several remarks.
const longestGap = 64

// gaps are the separators of a line. They can show a lost move, a position, an id, or a line that goes on.
type gaps struct {
	first, last string // before the first move, and after the last token
	runs        []run  // between the moves
}

// A run is equal gaps, the first of which has so many moves before it.
type run struct {
	gap           string
	before, count int
}

func (g *gaps) add(gap string, before int) {
	switch last := len(g.runs) - 1; {
	case before == 0:
		g.first = gap
	case last >= 0 && g.runs[last].gap == gap:
		g.runs[last].count++
	default:
		g.runs = append(g.runs, run{gap, before, 1})
	}
}

// with returns how many gaps between moves have any of some characters, and the last run of those.
func (g *gaps) with(chars string) (count int, last run) {
	for _, r := range g.runs {
		if strings.ContainsAny(r.gap, chars) {
			count, last = count+r.count, r
		}
	}
	return count, last
}

func commas(gap string) int { return strings.Count(gap, ",") + strings.Count(gap, ";") }
func tabs(gap string) int   { return max(strings.Count(gap, "\t"), strings.Count(gap, "|")) }

func skipsCell(gap string) bool {
	return commas(gap) > 1 || strings.Count(gap, "-") > 1 && !strings.Contains(gap, ">")
}

// emptyCell returns the fault of a place with no move in it. Two tabs are
// such a place only if the other moves are not spaced in that way.
func (g *gaps) emptyCell() error {
	if !slices.ContainsFunc(g.runs, func(r run) bool { return len(r.gap) > 1 }) {
		return nil
	}
	hasSingleTab := slices.ContainsFunc(g.runs, func(r run) bool { return tabs(r.gap) == 1 })
	for _, r := range g.runs {
		if skipsCell(r.gap) || hasSingleTab && tabs(r.gap) > 1 {
			return emptyCellError(r.before + 1)
		}
	}
	return nil
}

func emptyCellError(move int) error {
	return fmt.Errorf("move %d: its cell is empty, which would swap the colours after it: restore the move, write pass, or remove the cell", move)
}

// divideByColor reports whether one divider stands where it would between Black's stones
// and White's, as in "H8,J6/I9", and not between pairs of moves.
func (g *gaps) divideByColor(moves int) bool {
	count, r := g.with("/|;")
	left, right := r.before, moves-r.before
	return count == 1 && (left > 1 && strings.Contains(r.gap, "/") || left > 2 && max(left-right, right-left) <= 1)
}

// indent and padding count the empty cells before the moves and after them, and cells all that a spreadsheet would.
func (g *gaps) indent() int  { return commas(g.first) }
func (g *gaps) padding() int { return commas(g.last) + strings.Count(g.last, "\t") }
func (g *gaps) cells() int {
	between, _ := g.with(delimiters)
	return g.indent() + between + 1 + g.padding()
}

// dangle reports whether the line ends in one separator, as a wrapped line does.
func (g *gaps) dangle() bool {
	last := strings.Trim(g.last, " \t|/\"'`()[]{}")
	if last == ";" { // which may as well end a game
		count, _ := g.with(";")
		return count > 0
	}
	return slices.Contains([]string{",", "-", "_", ">", `\`, "->", "=>", "-->"}, last)
}

// areProse reports whether the moves are spaced as a person would, and a spreadsheet would not.
func (g *gaps) areProse() bool {
	return slices.ContainsFunc(g.runs, func(r run) bool {
		return !strings.ContainsAny(r.gap, delimiters) || commas(r.gap) > 0 && strings.Contains(r.gap, " ")
	})
}

// followFirst reports whether a delimiter follows the first move.
func (g *gaps) followFirst() bool {
	return len(g.runs) > 0 && g.runs[0].before == 1 && strings.ContainsAny(g.runs[0].gap, delimiters)
}

// setFirstApart reports whether a delimiter follows the first move, and none of the several others.
func (g *gaps) setFirstApart() bool {
	count, _ := g.with(delimiters)
	return g.followFirst() && count == 1 && len(g.runs) > 1
}
