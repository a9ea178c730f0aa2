package record

import (
	"bytes"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A source is a window that slides over a file. Unless that is binary, every line in it ends in LF.
// The slices that it returns are good until it is next asked for more.
type source struct {
	input   io.Reader // nil once it has ended
	failure error     // why it ended, unless that was io.EOF
	buffer  []byte
	unread  []byte // the end of buffer
	binary  bool
	afterCR bool  // whether the last byte from input was CR
	at      place // of unread[0]
}

// peekStart returns a file's first bytes, and a reader of all of it.
func peekStart(input io.Reader) (whole io.Reader, start []byte, err error) {
	const enough = 4 << 10
	start, err = io.ReadAll(io.LimitReader(input, enough))
	if whole = bytes.NewReader(start); len(start) == enough {
		whole = io.MultiReader(whole, input)
	}
	return whole, start, err
}

func newBinarySource(input io.Reader) *source { return &source{input: input, binary: true} }

const byteOrderMark = "\uFEFF"

// newTextSource returns the text of a file, with UTF-16 and UTF-32 turned into UTF-8 and other bytes as they are.
func newTextSource(whole io.Reader, start []byte) *source {
	text := &source{input: charset.FromWide(whole, start)}
	for string(text.peekAtMost(len(byteOrderMark))) == byteOrderMark {
		text.skip(len(byteOrderMark))
	}
	text.at = place{1, 1}
	return text
}

// peek returns all the text at hand, which is n bytes or more unless the file ends.
func (s *source) peek(n int) []byte {
	for len(s.unread) < n && s.input != nil {
		s.fill()
	}
	return s.unread
}

// peekAtMost returns the next n bytes, or fewer if the file ends.
func (s *source) peekAtMost(n int) []byte {
	text := s.peek(n)
	return text[:min(n, len(text))]
}

func (s *source) drained() bool { return len(s.unread) == 0 }

// fill reads once. The buffer starts small, since most files hold one short game.
func (s *source) fill() {
	if len(s.buffer) == cap(s.buffer) {
		room := min(max(2*cap(s.buffer), 2<<10), maxToken)
		s.buffer = slices.Grow(append(s.buffer[:0], s.unread...), room)
	}
	start, end := len(s.buffer)-len(s.unread), len(s.buffer)
	n, err := s.input.Read(s.buffer[end:cap(s.buffer)])
	if !s.binary {
		n = s.unifyLineEnds(s.buffer[end : end+n])
	}
	s.buffer = s.buffer[:end+n]
	s.unread = s.buffer[start:]
	if err != nil {
		s.input = nil
		if err != io.EOF {
			s.failure = err
		}
	}
}

// unifyLineEnds turns CRLF and CR into LF in place, and returns the new length.
func (s *source) unifyLineEnds(text []byte) (n int) {
	for rest := text; len(rest) > 0; {
		if s.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, s.afterCR = bytes.Cut(rest, []byte{'\r'})
		n += copy(text[n:], line)
		if s.afterCR {
			text[n] = '\n'
			n++
		}
	}
	return n
}

// skip consumes n bytes that have been peeked at.
func (s *source) skip(n int) {
	gone := s.unread[:n]
	s.unread = s.unread[n:]
	s.at.column += n
	if lines := bytes.Count(gone, []byte{'\n'}); lines > 0 {
		s.at = place{s.at.line + lines, n - bytes.LastIndexByte(gone, '\n')}
	}
}

// skipSpace consumes white space, and returns the text at hand after it.
func (s *source) skipSpace() []byte {
	for {
		text := s.peek(1)
		if len(text) == 0 || !isSpace(text[0]) {
			return text
		}
		s.skip(len(text) - len(trimSpace(text)))
	}
}

// skipEmptyLines is skipSpace that leaves the start of a line, where a tab may stand for an empty cell.
func (s *source) skipEmptyLines() []byte {
	const mostIndent = 256
	for wanted := 1; ; {
		text := s.peek(wanted)
		blank := span(text, isSpace)
		indent := min(blank-1-bytes.LastIndexByte(text[:blank], '\n'), mostIndent)
		if blank == len(text) && s.input == nil {
			indent = 0
		}
		if s.skip(blank - indent); blank < len(text) || s.input == nil {
			return s.unread
		}
		wanted = indent + 1
	}
}

// until consumes the text up to the next end, and reports whether there was one.
// It hands the text to use, if that is not nil, piece by piece.
func (s *source) until(end string, use func(piece []byte)) (found bool) {
	for {
		text := s.peek(len(end))
		n := bytes.Index(text, []byte(end))
		last := n >= 0 || s.input == nil
		switch found = n >= 0; {
		case !last:
			n = len(text) - len(end) + 1 // the rest may be the start of end
		case !found:
			n = len(text)
		}
		if use != nil {
			use(text[:n])
		}
		s.skip(n)
		if last {
			return found
		}
	}
}

// past is until, but consumes the end too.
func (s *source) past(end string, use func(piece []byte)) (found bool) {
	if found = s.until(end, use); found {
		s.skip(len(end))
	}
	return found
}

// head passes over empty lines and # comments, and returns the text from which the format is told.
func (s *source) head() []byte {
	const enough = 512
	for len(s.skipEmptyLines()) > 0 {
		if line, _ := cutLine(s.peekAtMost(enough)); !isHashComment(line) {
			break
		}
		s.until("\n", nil)
	}
	return s.peekAtMost(maxToken)
}

// A token collects text up to the limit.
type token struct {
	text []byte
	cut  bool // whether there was more
}

func (t *token) reset() { t.text, t.cut = t.text[:0], false }

func (t *token) write(piece []byte) {
	room := maxToken - len(t.text)
	t.cut = t.cut || len(piece) > room
	t.text = append(t.text, piece[:min(room, len(piece))]...)
}
