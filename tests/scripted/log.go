package scripted

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A Log is the file in which engines note what they are told.
type Log string

// NewLog returns a log that lasts as long as the test.
func NewLog(tb testing.TB) Log {
	tb.Helper()
	return Log(filepath.Join(tb.TempDir(), "log"))
}

// Script returns the line of a script that makes an engine write to the log.
func (l Log) Script() string { return "log=" + string(l) }

// Read returns the ids of the processes launched so far, and the lines that they received.
func (l Log) Read() (pids []int, lines []string) {
	content, _ := os.ReadFile(string(l)) // there is none before the first launch
	for line := range strings.Lines(string(content)) {
		line = strings.TrimSuffix(line, "\n")
		if pid, err := strconv.Atoi(strings.TrimPrefix(line, "launch ")); err == nil {
			pids = append(pids, pid)
		} else {
			lines = append(lines, line)
		}
	}
	return pids, lines
}

// Launches returns how many processes were launched so far.
func (l Log) Launches() int {
	pids, _ := l.Read()
	return len(pids)
}

// Lines returns the lines received so far that begin with the prefix.
func (l Log) Lines(prefix string) []string {
	_, lines := l.Read()
	return slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, prefix) })
}
