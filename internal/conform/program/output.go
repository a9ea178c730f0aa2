package program

import (
	"bufio"
	"bytes"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// maxLine is where a line is cut, so that output with no line ends cannot fill the memory.
const maxLine = 64 << 10

// splitLines splits at LF, CRLF or CR, and never waits to see what follows a CR.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		skip := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			skip = 1
		}
		line := data[skip:]
		if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
			afterCR = line[end] == '\r'
			return skip + end + 1, line[:end], nil
		}
		if len(data) >= maxLine || atEOF && len(line) > 0 {
			afterCR = false
			return len(data), line, nil
		}
		return 0, nil, nil
	}
}

// A tail remembers the end of what is written to it.
type tail struct {
	mu   sync.Mutex
	keep int // lines
	text []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const maxBytes = 8 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p[max(0, len(p)-maxBytes):]...)
	t.text = t.text[max(0, len(t.text)-maxBytes):]
	return len(p), nil
}

func (t *tail) lines() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	lines := strings.FieldsFunc(string(t.text), func(r rune) bool { return r == '\r' || r == '\n' })
	lines = lines[max(0, len(lines)-t.keep):]
	for i, line := range lines {
		lines[i] = printable(line, 300)
	}
	return lines
}

// printable cuts text to about limit bytes, and escapes whatever could steer a
// terminal or spoil an XML file.
func printable(text string, limit int) string {
	var out strings.Builder
	for text != "" && out.Len() < limit {
		r, size := utf8.DecodeRuneInString(text)
		if r != utf8.RuneError && unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteToASCII(text[:size]), `"`))
		}
		text = text[size:]
	}
	if text != "" {
		out.WriteString("…")
	}
	return out.String()
}

// quote is printable for a piece of output inside a sentence.
func quote(text string) string { return `"` + printable(text, 60) + `"` }
