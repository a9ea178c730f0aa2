package typed

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// rows is the layout of a sheet, and of links.
//
//	sheet = header { row }
//	row   = a whole game | one move | Black's move and White's
//
// Rows of one move or one pair are a game down the page, which also ends where the id changes.
type rows struct{ down }

func (r rows) begin(first, below *line) error {
	if first.shape == turn {
		return r.down.begin(first, below)
	}
	return nil
}

func (r rows) joins(g *game, next *line) answer {
	if id := next.Tags[ID]; next.shape == turn && !g.isClosed() && (id == "" || id == g.Tags[ID]) && r.down.joins(g, next) == yes {
		return yes
	}
	return answerIf(next.shape == g.first.shape && g.size <= 2 && len(next.Points) <= 2, perhaps) // the ids may number the moves
}

// A sheet is a table with a header.
type sheet struct {
	delimiter rune
	names     []string
	roles     []Role
	moves     []int // the columns of the moves, in playing order, unless those are Black's and White's
	fault     error // of the header, which spoils every row
	rowsRead  int
	wholeRows bool          // whether a row has held several moves
	buffer    *bufio.Reader // which spares each row's csv.Reader one of its own
}

// split cuts a row into its cells.
func (s *sheet) split(text string, lazyQuotes bool) ([]string, error) {
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(s.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.delimiter, lazyQuotes, s.delimiter != '\t'
	return reader.Read()
}

func (s *sheet) endsInQuotes(text string) bool {
	_, err := s.split(text, false)
	return errors.Is(err, csv.ErrQuote)
}

var errOpenCell = errors.New(`a cell's quotation marks do not match: close it with one, and write one inside it as two`)

// cells returns a row's cells, trimmed. A quotation mark within a cell that does not start with one is text.
func (s *sheet) cells(text string) ([]string, error) {
	text = strings.TrimRight(text, " \x1A")
	cells, err := s.split(text, false)
	if errors.Is(err, csv.ErrBareQuote) {
		cells, err = s.split(text, true)
	}
	if err != nil {
		return nil, errOpenCell
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells, nil
}

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}

// A row is the cells of one line of a sheet.
type row struct {
	*sheet
	cells []string
}

func (r row) cell(role Role) string { return cellAt(r.cells, slices.Index(r.roles, role)) }

// readRow reads a row. It returns nil for a line that is none, such as a title or a result below the table.
func (s *sheet) readRow(text string) (l *line) {
	cells, err := s.cells(text)
	if err != nil {
		return &line{shape: whole, err: err}
	}
	r := row{s, cells}
	switch s.rowsRead++; {
	case len(cells) < 2 && !s.fitsFirstColumn(text):
	case s.fault != nil:
		return &line{shape: whole, err: s.fault}
	case len(s.moves) == 0:
		l = r.readPair(text)
	default:
		l = r.readMoves()
	}
	if l != nil && l.shape != title {
		r.readTags(l)
	}
	return l
}

// fitsFirstColumn reports whether a line with no delimiter is a row whose other cells are left out.
func (s *sheet) fitsFirstColumn(text string) bool {
	size := len(parseLine(text).Points)
	return s.roles[0] == movesColumn && size > 0 || size == 1 && (s.roles[0] == ID || s.roles[0] == Black && len(s.moves) == 0)
}

// readPair reads Black's move and White's.
func (r row) readPair(text string) *line {
	black, white := r.cell(Black), r.cell(White)
	list := marked("B", black) + marked("W", white)
	switch hasMove := IsMoveList(black) || IsMoveList(white) || IsMeantAsMoves(black) || IsMeantAsMoves(white); {
	case hasMove && (r.delimiter != ' ' || len(r.cells) <= len(r.roles)):
		return r.turn(list)
	case hasMove, HoldsMove(text):
	case list == "" && r.cell(resultColumn)+r.cell(winnerColumn) == "" && scan.IsNumber(wholeNumber(r.cell(numberColumn))): // a line left unused
		return understoodTitle()
	case r.rowsRead == 1 && !mayHoldMoves(scan.Plain(text)) && !isMoveSized(black) && roleOf(black) == unknownColumn: // the players
		l := understoodTitle()
		l.tag(Black, black)
		l.tag(White, white)
		return l
	}
	return nil
}

// marked returns a cell's move after the letter of its colour, or nothing if the cell is left blank.
func marked(color, cell string) string {
	if cell = scan.Plain(cell); cell == "" || cell == "-" {
		return ""
	}
	return " " + color + " " + cell
}

// turn reads the one or two moves of a row, after its number.
func (r row) turn(list string) *line {
	if number := wholeNumber(scan.Plain(r.cell(numberColumn))); scan.IsNumber(number) {
		list = number + ". " + list
	}
	l, _ := parseMoves(list)
	l.shape = turn
	return l
}

// readMoves reads the cells of the moves, which are a game or one move of one.
func (r *row) readMoves() *line {
	r.joinSpill()
	var list []string
	for _, i := range r.moves {
		list = append(list, cellAt(r.cells, i))
	}
	text := strings.TrimRight(strings.Join(list, ","), ",")
	if text == "" {
		l := &line{shape: whole}
		switch {
		case r.cell(resultColumn)+r.cell(winnerColumn)+r.cell(White) != "":
		case r.cell(ID) == "":
			return nil
		default:
			l.doubt(source.Doubt{Kind: source.TextSkipped, Message: "the row has no moves, result or players: it was read as an empty game, but may be a total or a note"})
		}
		return l
	}
	l := parseLine(text)
	switch {
	case text[0] == ',':
		l.err = emptyCellError(1)
	case l.shape == title && !l.closed:
		l.err = fmt.Errorf(`%s is not a list of moves: write them like "h8 i9"`, words.Quote(text))
	}
	if r.wholeRows = r.wholeRows || len(l.Points) > 1; r.wholeRows || len(r.moves) > 1 || l.Points == nil && l.err == nil {
		l.shape = whole
		return l
	}
	if color := phrase.ColorOf(r.cell(colorColumn)); color != renju.NoColor {
		text = color.String() + " " + text
	}
	return r.turn(scan.Plain(text))
}

// joinSpill puts moves back into their cell, where they are cut up by a delimiter and have no quotes round them.
func (r *row) joinSpill() {
	last := slices.Max(r.moves)
	if last >= len(r.cells) {
		return
	}
	named := len(r.roles)
	for r.roles[named-1] == unnamedColumn {
		named--
	}
	filled := len(r.cells)
	for filled > named && r.cells[filled-1] == "" && (named == last+1 || named < len(r.roles)) {
		filled--
	}
	end := last + 1 + max(0, filled-named)
	if end < len(r.cells) && end+1 >= filled && r.roles[min(last+1, len(r.roles)-1)] == resultColumn && IsMoveList(r.cells[end]) {
		end++ // the row has no result
	}
	r.cells = slices.Replace(r.cells, last, end, strings.Join(r.cells[last:end], ","))
}

// readTags reads the cells that hold no moves, and notes those that seem to.
func (r row) readTags(l *line) {
	for i, cell := range r.cells {
		role := unnamedColumn
		if i < len(r.roles) {
			role = r.roles[i]
		}
		switch {
		case cell == "", role == movesColumn, (role == Black || role == White) && len(r.moves) == 0:
			continue
		case role == resultColumn, role == winnerColumn:
			l.fail(r.readResult(l, cell, role))
			continue
		case role == ID, role == numberColumn && l.shape == whole && !slices.Contains(r.roles, ID):
			l.tag(ID, strings.TrimSuffix(cell, ".0"))
		case role == Black, role == White, role == Rules, role.isDetail():
			l.tag(role, cell)
		case role == unknownColumn:
			l.hintAtRules(r.names[i] + ": " + cell)
		case role == commentColumn:
			l.hasComment = true
		}
		if holdsOtherMoves(cell, l.Points, role <= unnamedColumn) {
			l.skip(cell, "a cell outside the columns of the moves")
		}
	}
}

// holdsOtherMoves reports whether a cell is a list of moves that the game does not start with.
// One point alone counts only in a column of unknown meaning: elsewhere it is an id, a name or an opening.
func holdsOtherMoves(cell string, game []renju.Point, evenOne bool) bool {
	if !scan.HasPoint(scan.Plain(cell)) {
		return false
	}
	l := parseLine(cell)
	if l.err != nil {
		return evenOne && scan.HasMoveList(cell)
	}
	return (len(l.Points) > 1 || len(l.Points) == 1 && evenOne) && !slices.Equal(l.Points, game[:min(len(game), len(l.Points))])
}

func (r row) readResult(l *line, cell string, role Role) error {
	result, ok := phrase.BlackScores[scan.Plain(cell)]
	ending := phrase.Ending{Result: result}
	switch black, white := r.cell(Black), r.cell(White); {
	case black != white && cell == black && l.shape == whole:
		ending.Result = renju.BlackWins
	case black != white && cell == white && l.shape == whole:
		ending.Result = renju.WhiteWins
	case !ok || role != resultColumn:
		if ending, ok = phrase.EndingIn(cell); !ok {
			return fmt.Errorf("%s is not a result: write 1-0, 0-1 or 1/2-1/2, or black, white or draw", words.Quote(cell))
		}
	}
	return l.Ending.Add(ending)
}
