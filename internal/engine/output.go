package engine

import (
	"bufio"
	"io"
	"iter"
	"strings"
	"sync"

	"github.com/renjud/renjud/internal/text"
)

// maxLine is where a line is cut, so that output with no line ends cannot fill the memory.
const maxLine = 64 << 10

// linesOf yields the lines of a program's output, cut to maxLine.
func linesOf(output io.Reader) iter.Seq[string] {
	return func(yield func(string) bool) {
		for lines := text.NewLineReader(bufio.NewReaderSize(output, maxLine), maxLine); ; {
			if line, _, err := lines.Next(); err != nil || !yield(line) {
				return
			}
		}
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
