package typed

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A file may have maxIdle lines that give no move, and idlePerGame more for each game,
// since telling a title from a damaged move takes far longer than reading a good one.
const maxIdle, idlePerGame = 10_000, 30

var errIdle = fmt.Errorf("the lines with no readable move are over the limit of %d and %d a game, so the rest of the file is not read", maxIdle, idlePerGame)

// A stream has the lines of a file that hold moves or a result. It reads the rows of
// a sheet by their header, and gathers titles into the heading of the line below.
type stream struct {
	lines   *source.Lines
	ahead   []*line
	sheet   *sheet   // the one whose header came last
	heading *heading // which no line has taken yet
	last    int      // the number of the last line read
	idle    int      // the lines that have given no move, less those that games have made room for
	stopped bool
	// sawMoves says that a game has begun. The others say that this file gives results, and names, above the moves.
	sawMoves, resultsLead, namesLead bool
	// boardRows counts the lines in a row that are drawn like a board's, and board is where the first board ends.
	boardRows, board int
}

// peek returns the line that is n after the next, or nil.
func (s *stream) peek(n int) *line {
	for len(s.ahead) <= n {
		l := s.read()
		if l == nil {
			return nil
		}
		s.ahead = append(s.ahead, l)
	}
	return s.ahead[n]
}

// take consumes the next line, which has been peeked at.
func (s *stream) take() *line {
	l := s.ahead[0]
	if len(s.ahead) > 2 {
		s.ahead[0], s.ahead = nil, s.ahead[1:]
	} else {
		s.ahead = slices.Delete(s.ahead, 0, 1)
	}
	return l
}

func (s *stream) read() *line {
	for raw, ok := s.lines.Next(); ok && !s.stopped; raw, ok = s.lines.Next() {
		if s.stopped = s.idle > maxIdle; s.stopped {
			s.heading = nil
			return &line{List: List{Line: raw.At.Line}, shape: whole, err: errIdle}
		}
		if s.sheet == nil && IsComment(raw.Text) || isRuledLine(raw.Text) && !raw.Cut {
			s.lines.Source.HadComments = s.lines.Source.HadComments || raw.Text[0] == '#'
			s.lookForBoard(raw)
			continue
		}
		blanks := raw.At.Line - s.last - 1
		s.last = raw.At.Line
		l := s.parse(raw)
		if l.Line, l.blanks = raw.At.Line, blanks; l.Points == nil || l.err != nil {
			s.idle++
			s.lookForBoard(raw)
		} else {
			s.boardRows = 0
		}
		s.placeNames(l)
		switch {
		case l.shape != title:
			l.heading, s.heading, s.sawMoves = s.heading, nil, true
			return l
		case l.closed && s.sawMoves && !s.resultsLead && (s.heading == nil || s.heading.blanks == 0):
			l.shape = loose // the result of the game above
			return l
		case s.heading == nil:
			s.heading = &heading{blanks: blanks}
		}
		s.resultsLead = s.resultsLead || l.closed && !s.sawMoves
		s.heading.add(l, raw.Text)
	}
	return nil
}

// placeNames gives the names that have been gathered to the game above, if they stand right below it and the next line sets them off.
func (s *stream) placeNames(next *line) {
	h := s.heading
	if h == nil || h.Tags[Black] == "" {
		return
	}
	s.namesLead = s.namesLead || !s.sawMoves
	if !s.namesLead && h.blanks == 0 && (next.blanks > 0 || next.shape == title && next.closed && !s.resultsLead) {
		s.ahead, s.heading = append(s.ahead, &line{List: List{Line: next.Line}, closed: true, heading: h}), nil
	}
}

func (s *stream) lookForBoard(raw source.Line) {
	if s.boardRows++; s.board > 0 || !isBoardRow(raw.Text) {
		s.boardRows = 0
	} else if s.boardRows > renju.Size/2 {
		s.board = raw.At.Line
	}
}

func (s *stream) parse(raw source.Line) *line {
	if raw.Cut && (s.sheet != nil || !strings.Contains(raw.Text, "#")) {
		return &line{List: List{Points: make([]renju.Point, renju.Size)}, err: source.TooLong("the line")}
	}
	text := strings.TrimPrefix(raw.Raw, source.ByteOrderMark)
	l := s.parseRow(text)
	if l == nil {
		l = parseLine(text)
		if l.Points == nil || l.err != nil || l.opener.kind == label || !s.sawMoves {
			if header := s.parseHeader(text, l); header != nil {
				return header
			}
		}
		if name, _, _ := strings.Cut(text, ":"); l.err != nil && roleOf(name).isDetail() && !scan.HasMoveList(text) { // as in "Event: B2 league"
			l = &line{shape: title}
		}
		if l.shape == title && !l.closed {
			l.readTag(text)
		}
	}
	if s.lines.Source.HadComments = s.lines.Source.HadComments || l.hasComment; raw.Guessed {
		if shown := strings.TrimSpace(l.Tags[Black] + " " + l.Tags[White] + " " + l.Tags[Event] + " " + l.Tags[Round]); !scan.IsASCII(shown) {
			l.doubt(source.Guessed(0, shown))
		}
	}
	return l
}

// parseHeader starts a sheet, if text is its header, and otherwise returns nil. As a line of moves it reads as the given one.
func (s *stream) parseHeader(text string, asMoves *line) *line {
	below, _ := s.lines.Peek(0)
	if isRuledLine(below.Text) {
		below, _ = s.lines.Peek(1)
	}
	isList := asMoves.err == nil && asMoves.Points != nil
	found := sheetOf(text, below.Raw, asMoves.Points != nil)
	if found == nil || isList && (below.Text == "" || len(found.moves) != len(asMoves.Points)) {
		return nil
	}
	header := understoodTitle()
	if s.sheet = found; isList {
		header.skip(text, "the header of a sheet")
	}
	return header
}

// parseRow reads a line as a row of the sheet. It returns nil if there is none, or the line does not fit there.
func (s *stream) parseRow(first string) *line {
	if s.sheet == nil {
		return nil
	}
	text, more := s.wholeRow(first)
	l := s.sheet.readRow(text)
	switch {
	case l == nil && more == 0:
		return nil
	case l == nil:
		l = &line{}
	}
	if l.Points == nil || l.err != nil {
		if header := s.parseHeader(text, &line{}); header != nil {
			return header
		}
	}
	for range more {
		taken, _ := s.lines.Next()
		s.last = taken.At.Line
	}
	return l
}

// wholeRow returns a row, and how many more lines it takes up: a cell in quotes may hold line ends.
func (s *stream) wholeRow(first string) (row string, more int) {
	const mostLines = 100
	if strings.Count(first, `"`)%2 == 0 || !s.sheet.endsInQuotes(first) {
		return first, 0
	}
	row = first
	for more = 1; more <= mostLines && len(row) <= source.MaxToken; more++ {
		next, ok := s.lines.Peek(more - 1)
		if !ok || next.Cut {
			break
		}
		if row += "\n" + next.Raw; strings.Count(next.Raw, `"`)%2 == 1 {
			if _, err := s.sheet.split(row, false); err == nil {
				return row, more
			}
			break
		}
	}
	return first, 0
}
