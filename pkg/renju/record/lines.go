package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A lineParser runs the parser of a line-based format, and gives up on an endless game.
type lineParser struct {
	parser
	lines *source.Lines
}

// byLines makes the parser of a file from that of its lines.
func byLines(newParser func(*source.Lines) parser) func(*file) parser {
	return func(f *file) parser {
		lines := &source.Lines{Source: f.text}
		return lineParser{newParser(lines), lines}
	}
}

var errEndless = fmt.Errorf("no game ends within the limit of %d lines, so the rest of the file is not read", source.MaxLines)

func (p lineParser) next() (Game, error) {
	if p.lines.Count > source.MaxLines {
		return Game{}, io.EOF
	}
	p.lines.Count = 0
	game, err := p.parser.next()
	if p.lines.Count <= source.MaxLines {
		return game, err
	}
	if fault, ok := errors.AsType[*source.Fault](err); ok {
		return Game{}, fault.Wrap(fmt.Errorf("%w; %w", fault.Cause, errEndless))
	}
	return Game{}, source.Place{Line: p.lines.Source.At.Line}.Wrap(errEndless)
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
