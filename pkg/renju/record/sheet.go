package record

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A sheet is a table with a header. A row holds a whole game, one move, or Black's move and White's.
type sheet struct {
	delimiter rune
	roles     []columnRole
	moves     []int // the columns of the moves, in playing order, unless those are Black's and White's
	fault     error // of the header, which spoils every row
	rows      int
	wholeRows bool          // whether a row has held several moves
	buffer    *bufio.Reader // which spares each row's csv.Reader one of its own
}

// split cuts a row into its cells.
func (s *sheet) split(row string, lazyQuotes bool) ([]string, error) {
	s.buffer.Reset(strings.NewReader(row))
	reader := csv.NewReader(s.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.delimiter, lazyQuotes, s.delimiter != '\t'
	return reader.Read()
}

func (s *sheet) endsInQuotes(row string) bool {
	_, err := s.split(row, false)
	return errors.Is(err, csv.ErrQuote)
}

var errOpenCell = errors.New(`a cell's quotation marks do not match: close it with one, and write one inside it as two`)

// cells returns a row's cells, trimmed. A quotation mark within a cell that does not start with one is text.
func (s *sheet) cells(row string) ([]string, error) {
	row = strings.TrimRight(row, " \x1A")
	cells, err := s.split(row, false)
	if errors.Is(err, csv.ErrBareQuote) {
		cells, err = s.split(row, true)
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

// A sheetRow is the cells of one line of a sheet.
type sheetRow struct {
	*sheet
	cells []string
}

func (r sheetRow) cell(role columnRole) string { return cellAt(r.cells, slices.Index(r.roles, role)) }

// readRow reads a row. It reports false for a line that is none, such as a title or a result below the table.
func (s *sheet) readRow(text string) (line moveLine, ok bool) {
	cells, err := s.cells(text)
	if err != nil {
		return moveLine{kind: gameLine, err: err}, true
	}
	r := sheetRow{s, cells}
	if s.rows++; len(cells) < 2 && !s.fitsFirstColumn(text) {
		return line, false
	}
	switch {
	case s.fault != nil:
		return moveLine{kind: gameLine, err: s.fault}, true
	case len(s.moves) == 0:
		line, ok = r.readPair(text)
	default:
		line, ok = r.readMoves()
	}
	if ok && line.kind != titleLine {
		line.err = cmp.Or(line.err, r.readFacts(&line))
	}
	return line, ok
}

// fitsFirstColumn reports whether a line with no delimiter is a row whose other cells are left out.
func (s *sheet) fitsFirstColumn(text string) bool {
	size := parseMoveLine(text).size
	return s.roles[0] == movesColumn && size > 0 || size == 1 && (s.roles[0] == idColumn || s.roles[0] == blackColumn && len(s.moves) == 0)
}

// readPair reads Black's move and White's.
func (r sheetRow) readPair(text string) (line moveLine, ok bool) {
	black, white := r.cell(blackColumn), r.cell(whiteColumn)
	list := marked("B", black) + marked("W", white)
	switch hasMove := isMeantAsMoves(plainText(black)) || isMeantAsMoves(plainText(white)) || isMoveList(black) || isMoveList(white); {
	case hasMove && (r.delimiter != ' ' || len(r.cells) <= len(r.roles)):
		return r.turn(list), true
	case hasMove, holdsMove(text):
	case list == "" && r.cell(resultColumn)+r.cell(winnerColumn) == "" && isNumber(wholeNumber(r.cell(numberColumn))): // a line left unused
		return moveLine{kind: titleLine, labelled: true}, true
	case r.rows == 1 && !mayHoldMoves(plainText(text)) && !isMoveSized(black) && roleOf(black) == unknownColumn: // the players
		line = moveLine{kind: titleLine, labelled: true}
		line.err = cmp.Or(line.readFact(blackColumn, black), line.readFact(whiteColumn, white))
		return line, true
	}
	return line, false
}

// marked returns a cell's move after the letter of its colour, or nothing if the cell is left blank.
func marked(color, cell string) string {
	if cell = plainText(cell); cell == "" || cell == "-" {
		return ""
	}
	return " " + color + " " + cell
}

// turn reads the one or two moves of a row, after its number.
func (r sheetRow) turn(list string) moveLine {
	if number := wholeNumber(plainText(r.cell(numberColumn))); isNumber(number) {
		list = number + ". " + list
	}
	line := scanMoves(list).line()
	line.kind = turnLine
	return line
}

// readMoves reads the cells of the moves, which are a game or one move of one.
func (r *sheetRow) readMoves() (line moveLine, ok bool) {
	r.joinSpill()
	var list []string
	for _, i := range r.moves {
		list = append(list, cellAt(r.cells, i))
	}
	text := strings.TrimRight(strings.Join(list, ","), ",")
	if text == "" {
		return moveLine{kind: gameLine}, r.cell(idColumn)+r.cell(resultColumn)+r.cell(winnerColumn)+r.cell(whiteColumn) != ""
	}
	line = parseMoveLine(text)
	switch {
	case text[0] == ',':
		line.err = emptyCellError(1)
	case line.kind == titleLine && !line.score:
		line.err = fmt.Errorf(`%s is not a list of moves: write them like "h8 i9"`, quote(text))
	}
	if r.wholeRows = r.wholeRows || line.size > 1; r.wholeRows || len(r.moves) > 1 || line.size == 0 && line.err == nil {
		if line.kind = gameLine; line.err == nil {
			line.err = line.checkNumber(0)
		}
		return line, true
	}
	if color := strings.ToLower(plainText(r.cell(colorColumn))); shortResults[color].Winner() != renju.NoColor {
		text = color + " " + text
	}
	return r.turn(plainText(text)), true
}

// joinSpill puts moves back into their cell, where they are cut up by a delimiter and have no quotes round them.
func (r *sheetRow) joinSpill() {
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
	if end < len(r.cells) && end+1 >= filled && r.roles[min(last+1, len(r.roles)-1)] == resultColumn && isMoveList(r.cells[end]) {
		end++ // the row has no result
	}
	r.cells = slices.Replace(r.cells, last, end, strings.Join(r.cells[last:end], ","))
}

// readFacts reads the cells that hold no moves, and warns of those that seem to.
func (r sheetRow) readFacts(line *moveLine) (err error) {
	for i, cell := range r.cells {
		role := unnamedColumn
		if i < len(r.roles) {
			role = r.roles[i]
		}
		switch isColor := role == blackColumn || role == whiteColumn; {
		case cell == "", role == movesColumn, isColor && len(r.moves) == 0:
			continue
		case role == resultColumn, role == winnerColumn:
			err = cmp.Or(err, r.readResult(line, cell, role))
			continue
		case role == numberColumn && line.kind == gameLine && !slices.Contains(r.roles, idColumn):
			role = idColumn
		}
		if role == idColumn {
			cell = strings.TrimSuffix(cell, ".0")
		}
		err = cmp.Or(err, line.readFact(role, cell))
		if holdsOtherMoves(cell, line.points, role <= unnamedColumn) {
			line.skip(cell, "a cell outside the columns of the moves")
		}
	}
	return err
}

// holdsOtherMoves reports whether a cell is a list of moves that the game does not start with.
// One point alone counts only in a column of unknown meaning: elsewhere it is an id, a name or an opening.
func holdsOtherMoves(cell string, game []renju.Point, evenOne bool) bool {
	if !hasPoint(plainText(cell)) {
		return false
	}
	line := parseMoveLine(cell)
	if line.err != nil {
		return evenOne && holdsMoveList(cell)
	}
	return (line.size > 1 || line.size == 1 && evenOne) && !slices.Equal(line.points, game[:min(len(game), len(line.points))])
}

func (r sheetRow) readResult(line *moveLine, cell string, role columnRole) error {
	result, ok := blackScores[plainText(cell)]
	switch black, white := r.cell(blackColumn), r.cell(whiteColumn); {
	case black != white && (cell == black || cell == white) && line.kind == gameLine:
		if result = renju.BlackWins; cell == white {
			result = renju.WhiteWins
		}
	case ok && role == resultColumn:
	default:
		if result, ok = resultNamed(cell); !ok {
			return fmt.Errorf("%s is not a result: write 1-0, 0-1 or 1/2-1/2, or black, white or draw", quote(cell))
		}
	}
	line.addResult(result)
	return nil
}
