package record

import "fmt"

// delimiters are what spreadsheets and tables put between cells.
const delimiters = ",;\t|"

// A gap counts the separators between two moves.
type gap struct {
	spaces, cells, semicolons, tabs, bars, slashes, dashes, arrows int
	marked                                                         bool // whether it has more than spaces
}

// add counts c, if it is a separator. Commas and semicolons both count as cells.
func (g *gap) add(c byte) bool {
	switch c {
	case ';':
		g.semicolons++
		g.cells++
	case ',':
		g.cells++
	case '\t':
		g.tabs++
	case '|':
		g.bars++
	case '/':
		g.slashes++
	case '-':
		g.dashes++
	case '>', '\\':
		g.arrows++
	default:
		return isSpace(c)
	}
	g.marked = true
	return true
}

func (g *gap) isDelimited() bool { return g.cells+g.tabs+g.bars > 0 }

// gaps follows the separators of a line, since they can show a lost move, a wrapped line or a position.
type gaps struct {
	current        gap
	firstDelimited bool
	indent         int
	delimited      int // how many gaps have a delimiter
	spacedCells    bool
	// Each is the number of moves before the first gap of its kind, or zero.
	emptyCellAt, wideTabAt int
	narrowTab              bool
	// A divider is a slash, a bar or a semicolon.
	dividers, dividerAt int
	slashed, semicolons bool
}

// close ends the gap before a move, which has so many before it.
func (all *gaps) close(movesBefore int, afterNumber bool) {
	if all.current.marked {
		all.note(&all.current, movesBefore, afterNumber)
	}
	all.current = gap{}
}

func (all *gaps) note(g *gap, movesBefore int, afterNumber bool) {
	if (g.cells > 1 || g.dashes > 1) && (movesBefore > 0 || afterNumber) && all.emptyCellAt == 0 {
		all.emptyCellAt = movesBefore + 1
	}
	if movesBefore == 0 {
		all.indent = g.cells
		return
	}
	if movesBefore == 1 {
		all.firstDelimited = g.isDelimited()
	}
	if g.isDelimited() {
		all.delimited++
	}
	if max(g.tabs, g.bars) > 1 && !afterNumber && all.wideTabAt == 0 {
		all.wideTabAt = movesBefore + 1
	}
	if g.slashes+g.bars+g.semicolons > 0 {
		all.dividers, all.dividerAt, all.slashed = all.dividers+1, movesBefore, g.slashes > 0
	}
	all.narrowTab = all.narrowTab || max(g.tabs, g.bars) == 1
	all.spacedCells = all.spacedCells || g.cells > 0 && g.spaces > 0
	all.semicolons = all.semicolons || g.semicolons > 0
}

// emptyCell returns the fault of a cell with no move in it. Two tabs may be only for
// alignment, unless other moves have one between them.
func (all *gaps) emptyCell() error {
	move := all.emptyCellAt
	if move == 0 && all.narrowTab {
		move = all.wideTabAt
	}
	if move == 0 {
		return nil
	}
	return emptyCellError(move)
}

func emptyCellError(move int) error {
	return fmt.Errorf("move %d: its cell is empty, which would swap the colours after it: restore the move, write pass, or remove the cell", move)
}

// divideByColor reports whether one divider stands where it would between Black's stones
// and White's, as in "H8,J6/I9", and not between pairs of moves.
func (all *gaps) divideByColor(size int) bool {
	left, right := all.dividerAt, size-all.dividerAt
	return all.dividers == 1 && (all.slashed && left > 1 || left > 2 && left-right <= 1 && right-left <= 1)
}

// A layout is what the separators of a line say of its place in the file.
type layout struct {
	cells   int  // as a spreadsheet would count them
	indent  int  // how many of those at the start are empty
	padding int  // how many of those at the end are empty
	dangles bool // whether it ends in one separator, as a wrapped line does
	prose   bool // whether it is spaced as a person would, and a spreadsheet would not
	// setApart says that a delimiter follows the first move and none of the others.
	setApart, firstDelimited bool
}

func (all *gaps) layout(size int) layout {
	end := all.current
	padding := end.cells + end.tabs
	return layout{
		cells:          all.indent + all.delimited + 1 + padding,
		indent:         all.indent,
		padding:        padding,
		dangles:        size > 0 && end.cells+end.dashes+end.arrows == 1 && (end.semicolons == 0 || all.semicolons),
		prose:          all.spacedCells || all.delimited < size-1,
		setApart:       all.firstDelimited && all.delimited == 1 && size > 2,
		firstDelimited: all.firstDelimited,
	}
}
