package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A textLine is a line that is not empty, without the blanks at its ends.
type textLine struct {
	at   place
	text string
	raw  string // with those blanks, and any empty cells
	cut  bool   // whether it was longer than the limit
}

// A lineReader reads the lines of a file, but not the empty ones or comments.
type lineReader struct {
	text  *source
	token token
	ahead []textLine
	count int // of the lines read for this game
}

// peek returns the line that is n after the next, if the file has one.
func (r *lineReader) peek(n int) (textLine, bool) {
	for len(r.ahead) <= n {
		if r.count > maxLines || len(r.text.skipEmptyLines()) == 0 {
			return textLine{}, false
		}
		at := place{line: r.text.at.line}
		r.token.reset()
		r.text.until("\n", r.token.write)
		raw := string(r.token.text)
		text := trimLine(raw)
		if (text != "" || r.token.cut) && !isComment(text) {
			r.ahead = append(r.ahead, textLine{at, text, raw, r.token.cut})
			r.count++
		}
	}
	return r.ahead[n], true
}

func (r *lineReader) next() (textLine, bool) {
	line, ok := r.peek(0)
	if ok {
		r.ahead = append(r.ahead[:0], r.ahead[1:]...)
	}
	return line, ok
}

// A lineParser runs the parser of a line-based format, and gives up on an endless game.
type lineParser struct {
	parser
	lines *lineReader
}

// byLines makes the parser of a file from that of its lines.
func byLines(newParser func(*lineReader) parser) func(*file) parser {
	return func(f *file) parser {
		lines := &lineReader{text: f.text}
		return lineParser{newParser(lines), lines}
	}
}

func (p lineParser) next() (Game, error) {
	if p.lines.count > maxLines {
		return Game{}, io.EOF
	}
	p.lines.count = 0
	game, err := p.parser.next()
	if p.lines.count <= maxLines {
		return game, err
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		return Game{}, place{line: fault.Line}.wrap(fmt.Errorf("%w; %w", fault.Err, errEndless))
	}
	return Game{}, place{line: p.lines.text.at.line}.wrap(errEndless)
}

// isComment wants a space after "#", because a player may be called "#1". The fence
// of text pasted from Markdown is a comment too.
func isComment(line string) bool {
	return line == "#" || strings.HasPrefix(line, "# ") ||
		strings.HasPrefix(line, "```") && span(line[3:], isLetter) == len(line)-3
}

// isHashComment reports whether a line is a comment wherever no name can stand. Not so
// "#1 h8", where the sign numbers a move, or "#,Black,White", where it heads a column.
func isHashComment(line string) bool {
	if line == "" || line[0] != '#' {
		return false
	}
	return len(line) == 1 || !strings.Contains(delimiters, line[1:2]) && (!isDigit(line[1]) || !holdsMove(line))
}

// trimLine removes blanks, the byte-order mark of a file joined to another, the
// end-of-file mark of DOS, and the empty cells that a spreadsheet pads a row with.
func trimLine(text string) string {
	text = strings.TrimRightFunc(text, func(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '\x1A' })
	return strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark))
}

func isNumberSeparator(r rune) bool { return strings.ContainsRune(", \t;|\"\u00A0", r) }

// parseNumbers reads a line of up to three integers.
func parseNumbers(text string) (numbers []int, ok bool) {
	text = words.Narrow(text)
	// After ",," a number is missing, and the next would take its place.
	if !strings.ContainsAny(text, "0123456789") || strings.Contains(text, ",,") {
		return nil, false
	}
	for field := range strings.FieldsFuncSeq(text, isNumberSeparator) {
		n, err := strconv.Atoi(field)
		if err != nil || len(numbers) == 3 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) > 0
}
