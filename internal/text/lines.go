package text

import (
	"bufio"
	"io"
)

// A LineReader reads lines that end in LF, CRLF or CR. It never waits to see what follows
// a CR, so it suits a program that waits for an answer.
type LineReader struct {
	in      *bufio.Reader
	limit   int
	line    []byte
	afterCR bool
}

// NewLineReader returns a reader that cuts a line once it has limit bytes.
func NewLineReader(in io.Reader, limit int) *LineReader {
	return &LineReader{in: bufio.NewReader(in), limit: limit}
}

// Next returns the next line without its end, or the input's error once no line is left. A line
// that is cut comes at once, since it may never end. Its rest is dropped, or it might pass for another.
func (r *LineReader) Next() (line string, cut bool, err error) {
	for {
		c, err := r.in.ReadByte()
		endOfCRLF, dropping := r.afterCR && c == '\n', len(r.line) == r.limit
		switch r.afterCR = c == '\r'; {
		case err != nil && (dropping || len(r.line) == 0):
			return "", false, err
		case endOfCRLF:
		case err != nil, c == '\r', c == '\n':
			if line, r.line = string(r.line), r.line[:0]; !dropping {
				return line, false, nil
			}
		case !dropping:
			if r.line = append(r.line, c); len(r.line) == r.limit {
				return string(r.line), true, nil
			}
		}
	}
}
