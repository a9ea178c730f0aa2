// Package source gives the grammars a file's text, by bytes or by lines, and the means to say where it is wrong.
package source

import (
	"bytes"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// A Source is a window that slides over a file. Unless that is binary, every line in it ends in LF.
// The slices that it returns are good until it is next asked for more.
type Source struct {
	// At is the place of the next byte.
	At Place
	// Failure is why the input ended, unless that was io.EOF.
	Failure error
	// Stopped says that the text at hand is not to be trusted either.
	Stopped bool
	// HadComments and HadVariations are set by whoever passes one over.
	HadComments, HadVariations bool

	input      io.Reader // nil once it has ended
	checkpoint func() error
	unchecked  int // the bytes consumed since the last checkpoint
	buffer     []byte
	unread     []byte // the end of buffer
	binary     bool
	afterCR    bool // whether the last byte from input was CR
}

// Binary returns the bytes of a file as they are. It calls checkpoint, unless that is nil, after each
// kilobyte or so that is consumed, and takes its error for a failure of the input.
func Binary(input io.Reader, checkpoint func() error) *Source {
	return &Source{input: input, checkpoint: checkpoint, binary: true}
}

// ByteOrderMark is in UTF-8.
const ByteOrderMark = "\uFEFF"

// Text is [Binary] for text, which may be in any encoding that keeps ASCII as it is.
func Text(input io.Reader, checkpoint func() error) *Source {
	text := &Source{input: input, checkpoint: checkpoint}
	for string(text.PeekAtMost(len(ByteOrderMark))) == ByteOrderMark {
		text.Skip(len(ByteOrderMark))
	}
	text.At = Place{1, 1}
	return text
}

// Fail ends the input with an error.
func (s *Source) Fail(err error) { s.input, s.checkpoint, s.Failure, s.Stopped = nil, nil, err, true }

// Worked counts n bytes towards the next checkpoint.
func (s *Source) Worked(n int) {
	const step = 1 << 10
	if s.unchecked += n; s.unchecked < step || s.checkpoint == nil {
		return
	}
	s.unchecked = 0
	if err := s.checkpoint(); err != nil {
		s.Fail(err)
	}
}

// Peek returns all the text at hand, which is n bytes or more unless the file ends.
func (s *Source) Peek(n int) []byte {
	for len(s.unread) < n && s.input != nil {
		s.fill()
	}
	return s.unread
}

// PeekAtMost returns the next n bytes, or fewer if the file ends.
func (s *Source) PeekAtMost(n int) []byte {
	text := s.Peek(n)
	return text[:min(n, len(text))]
}

// Drained reports whether all that was read has been consumed.
func (s *Source) Drained() bool { return len(s.unread) == 0 }

// fill reads once. The buffer starts small, since most files hold one short game.
func (s *Source) fill() {
	if len(s.buffer) == cap(s.buffer) {
		room := min(max(2*cap(s.buffer), 2<<10), MaxToken)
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
			s.Failure = err
		}
	}
}

// unifyLineEnds turns CRLF and CR into LF in place, and returns the new length.
func (s *Source) unifyLineEnds(text []byte) (n int) {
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

// Skip consumes n bytes that have been peeked at.
func (s *Source) Skip(n int) {
	gone := s.unread[:n]
	s.unread = s.unread[n:]
	s.Worked(n)
	s.At.Column += n
	if lines := bytes.Count(gone, []byte{'\n'}); lines > 0 {
		s.At = Place{s.At.Line + lines, n - bytes.LastIndexByte(gone, '\n')}
	}
}

// SkipSpace consumes white space, and returns the text at hand after it.
func (s *Source) SkipSpace() []byte {
	for {
		text := s.Peek(1)
		if len(text) == 0 || !scan.IsSpace(text[0]) {
			return text
		}
		s.Skip(len(text) - len(scan.TrimSpace(text)))
	}
}

// SkipEmptyLines is SkipSpace that leaves the start of a line, where a tab may stand for an empty cell.
func (s *Source) SkipEmptyLines() []byte {
	const mostIndent = 256
	for wanted := 1; ; {
		text := s.Peek(wanted)
		blank := scan.Span(text, scan.IsSpace)
		indent := min(blank-1-bytes.LastIndexByte(text[:blank], '\n'), mostIndent)
		if blank == len(text) && s.input == nil {
			indent = 0
		}
		if s.Skip(blank - indent); blank < len(text) || s.input == nil {
			return s.unread
		}
		wanted = indent + 1
	}
}

// Until consumes the text up to the next end, and reports whether there was one.
// It hands the text to use, if that is not nil, piece by piece.
func (s *Source) Until(end string, use func(piece []byte)) (found bool) {
	for {
		text := s.Peek(len(end))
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
		s.Skip(n)
		if last {
			return found
		}
	}
}

// Past is Until, but consumes the end too.
func (s *Source) Past(end string, use func(piece []byte)) (found bool) {
	if found = s.Until(end, use); found {
		s.Skip(len(end))
	}
	return found
}

// A Token collects text up to the limit.
type Token struct {
	Text []byte
	Cut  bool // whether there was more
}

// Reset empties the token.
func (t *Token) Reset() { t.Text, t.Cut = t.Text[:0], false }

// Write adds a piece.
func (t *Token) Write(piece []byte) {
	room := MaxToken - len(t.Text)
	t.Cut = t.Cut || len(piece) > room
	t.Text = append(t.Text, piece[:min(room, len(piece))]...)
}
