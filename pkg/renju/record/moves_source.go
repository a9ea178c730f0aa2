package record

import (
	"strings"

	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A moveSource yields the lines of a typed file that hold moves or a result. It reads the
// rows of a sheet by their header, and gathers titles into the heading of the line below.
type moveSource struct {
	lines   *lineReader
	sheet   *sheet   // the one whose header came last
	heading *heading // which no line has taken yet
	last    int      // the number of the last line read
	idle    int      // the lines that have given no move, less those that games have made room for
	stopped bool
	// sawMoves says that a game has begun, and resultsLead that this file gives results above the moves.
	sawMoves, resultsLead bool
}

func (s *moveSource) next() (moveLine, bool) {
	for {
		raw, ok := s.lines.next()
		if !ok || s.stopped {
			return moveLine{}, false
		}
		if s.stopped = s.idle > maxIdleLines; s.stopped {
			s.heading = nil
			return moveLine{at: raw.at, kind: gameLine, err: errIdle}, true
		}
		afterGap := raw.at.line > s.last+1
		if s.sheet == nil && isHashComment(raw.text) || isRuledLine(raw.text) && !raw.cut {
			continue
		}
		s.last = raw.at.line
		line := s.read(raw)
		if line.at, line.afterGap = raw.at, afterGap; len(line.points) == 0 {
			s.idle++
		}
		switch {
		case line.kind != titleLine:
			line.owned = line.owned || s.heading != nil && s.heading.ofColor
			line.heading, s.heading, s.sawMoves = s.heading, nil, true
			return line, true
		case line.score && s.sawMoves && !s.resultsLead && (s.heading == nil || !s.heading.afterGap):
			line.kind = listLine // the result of the game above
			return line, true
		case s.heading == nil:
			s.heading = &heading{afterGap: afterGap}
		}
		s.resultsLead = s.resultsLead || line.score && !s.sawMoves
		s.heading.add(&line, raw.text)
	}
}

func (s *moveSource) read(raw textLine) moveLine {
	if raw.cut && (s.sheet != nil || !strings.Contains(raw.text, "#")) {
		return moveLine{size: maxMoves, err: tooLongError("the line")}
	}
	text := strings.TrimPrefix(raw.raw, byteOrderMark)
	if s.sheet != nil {
		if line, ok := s.readRow(text); ok {
			return line
		}
	}
	text, sure := charset.Hint{}.Decode(text)
	line := parseMoveLine(text)
	if line.kind == titleLine || line.size == 0 || line.err != nil || line.labelled || !s.sawMoves {
		if header, ok := s.readHeader(text, &line); ok {
			return header
		}
	}
	if line.kind == titleLine && !line.score {
		line.readTag(text)
		line.doubtNames(sure)
	}
	return line
}

// readHeader starts a sheet, if text is its header. As a line of moves it reads as the given one.
func (s *moveSource) readHeader(text string, asMoves *moveLine) (header moveLine, ok bool) {
	below, _ := s.lines.peek(0)
	if isRuledLine(below.text) {
		below, _ = s.lines.peek(1)
	}
	isList := asMoves.kind != titleLine && asMoves.err == nil && asMoves.size > 0
	found := sheetOf(text, charset.Decode(below.raw), asMoves.size > 0)
	if found == nil || isList && (below.text == "" || len(found.moves) != asMoves.size) {
		return header, false
	}
	s.sheet, header = found, moveLine{kind: titleLine, labelled: true}
	if isList {
		header.skip(text, "the header of a sheet")
	}
	return header, true
}

// readRow reads a line as a row of the sheet, unless it does not fit there.
func (s *moveSource) readRow(first string) (moveLine, bool) {
	raw, more := s.wholeRow(first)
	text, sure := charset.Hint{}.Decode(raw)
	line, ok := s.sheet.readRow(text)
	if !ok && more == 0 {
		return line, false
	}
	if len(line.points) == 0 {
		if header, ok := s.readHeader(text, &moveLine{kind: titleLine}); ok {
			return header, true
		}
	}
	for range more {
		taken, _ := s.lines.next()
		s.last = taken.at.line
	}
	line.doubtNames(sure)
	return line, true
}

// wholeRow returns a row, and how many more lines it takes up: a cell in quotes may hold line ends.
func (s *moveSource) wholeRow(first string) (row string, more int) {
	const mostLines = 100
	if strings.Count(first, `"`)%2 == 0 || !s.sheet.endsInQuotes(first) {
		return first, 0
	}
	row = first
	for more = 1; more <= mostLines && len(row) <= maxToken; more++ {
		line, ok := s.lines.peek(more - 1)
		if !ok || line.cut {
			break
		}
		if row += "\n" + line.raw; strings.Count(line.raw, `"`)%2 == 1 {
			if _, err := s.sheet.split(row, false); err == nil {
				return row, more
			}
			break
		}
	}
	return first, 0
}

// doubtNames warns about the line's names, unless its encoding is sure.
func (l *moveLine) doubtNames(sure bool) {
	if !sure && l.facts != nil {
		if names := strings.TrimSpace(l.facts.Black + " " + l.facts.White); !isASCII(names) {
			l.facts.warn(guessedEncoding(0, names))
		}
	}
}
