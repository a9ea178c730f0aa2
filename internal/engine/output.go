package engine

import (
	"bufio"
	"bytes"
	"strings"
	"sync"

	"github.com/renjud/renjud/internal/text"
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
	end  []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const maxBytes = 8 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	t.end = append(t.end, p[max(0, len(p)-maxBytes):]...)
	t.end = t.end[max(0, len(t.end)-maxBytes):]
	return len(p), nil
}

func (t *tail) lines() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	lines := strings.FieldsFunc(string(t.end), func(r rune) bool { return r == '\r' || r == '\n' })
	lines = lines[max(0, len(lines)-t.keep):]
	for i, line := range lines {
		lines[i] = text.Clip(text.Printable(line), 300)
	}
	return lines
}

// Quote makes a piece of a program's output fit to stand inside a sentence.
func Quote(output string) string { return `"` + text.Clip(text.Printable(output), 60) + `"` }
