package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unsafe"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

type forbiddenCommand struct {
	rulesFlag `embed:""`
}

func (*forbiddenCommand) Help() string {
	return "Each input line is a board: 225 of . x o, top row first. Each output line is 225 characters: " +
		"3, 4 or 6 where Black may not play (double three, double four, overline) and . elsewhere. " +
		"Answers are flushed whenever no more input is waiting, so a bot can keep this as a child process."
}

const (
	lineBuffer = 64 << 10
	boardText  = renju.Size * renju.Size
)

// Run answers all the whole lines of each read, and reads again.
func (c *forbiddenCommand) Run(streams *Streams) error {
	marker := lineMarker{rules: c.Rules, out: bufio.NewWriterSize(streams.Out, 2*lineBuffer)}
	in, buf := pipeInput(streams.In, marker.out), make([]byte, 0, lineBuffer)
	for {
		n, readErr := in.Read(buf[len(buf):cap(buf)])
		buf = buf[:len(buf)+n]
		whole := bytes.LastIndexAny(buf, "\r\n") + 1
		if readErr != nil {
			whole = len(buf)
		}
		lines := unsafe.String(unsafe.SliceData(buf), whole) // a copy would cost half as much as the answers
		if err := marker.answerAll(lines); err != nil {
			return errors.Join(err, marker.out.Flush())
		}
		switch buf = buf[:copy(buf, buf[whole:])]; {
		case errors.Is(readErr, io.EOF):
			return marker.out.Flush()
		case readErr != nil:
			return readErr
		case len(buf) == cap(buf):
			return fmt.Errorf("line %d is longer than %d bytes: give one board of 225 points a line", marker.line+1, lineBuffer)
		}
	}
}

type lineMarker struct {
	rules   renju.Rules
	out     *bufio.Writer
	line    int  // the lines read so far
	afterCR bool // whether the last of them ended in a carriage return
}

// answerAll answers each line of text that is not empty. Lines end in LF, CRLF or CR.
func (m *lineMarker) answerAll(text string) error {
	for text = m.answerBoards(text); text != ""; text = m.answerBoards(text) {
		line, _, _ := strings.Cut(text, "\n")
		line, _, _ = strings.Cut(line, "\r")
		end := len(line)
		if !m.afterCR || text[0] != '\n' {
			m.line++
		}
		if len(line) == boardText || strings.Trim(line, " \t\uFEFF") != "" {
			board, err := renju.ParseBoard(line)
			if err != nil {
				return fmt.Errorf("line %d: %w", m.line, err)
			}
			m.answer(board.WithRules(m.rules))
		}
		m.afterCR = strings.HasPrefix(text[end:], "\r")
		text = text[min(end+1, len(text)):]
	}
	return nil
}

// answerBoards answers lines for as long as each is a board and LF, and returns the rest.
// It does not search for line ends: 225 bytes that hold one are no board.
func (m *lineMarker) answerBoards(text string) string {
	for len(text) > boardText && text[boardText] == '\n' {
		board, err := renju.ParseBoard(text[:boardText])
		if err != nil {
			break
		}
		m.answer(board.WithRules(m.rules))
		m.line, m.afterCR, text = m.line+1, false, text[boardText+1:]
	}
	return text
}

// answer writes one line. A failure to write shows when the writer is flushed.
func (m *lineMarker) answer(board renju.Board) {
	_, _ = m.out.Write(append(diagram.AppendMarks(m.out.AvailableBuffer(), board), '\n'))
}
