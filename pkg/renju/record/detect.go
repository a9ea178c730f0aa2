package record

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

var xmlStart = regexp.MustCompile(`(?i)^<(\?xml|!--|!doctype|(\w+:)?(database|games?|rules|players)\b)`)

// detect tells the format from the first line that can only belong to one. The lines
// before it may be a title, and are the parser's to accept or refuse.
func detect(head []byte) (Format, error) {
	fallback, afterNumber := Auto, false
	for rest := head; len(rest) > 0; {
		raw, after, _ := bytes.Cut(rest, []byte{'\n'})
		line := trimLine(string(raw))
		numbers, _ := parseNumbers(line)
		switch {
		case line == "" || line[0] == '#':
			rest = after
			continue
		case isPSQHeader(line):
			return PSQ, nil
		case xmlStart.MatchString(line):
			return RIF, nil
		case opensSGF(rest, len(raw)):
			return SGF, nil
		case len(numbers) == 1 && afterNumber, isSAVHeader(numbers):
			return SAV, nil
		case isMoveList(line):
			return Moves, nil
		case fallback == Auto && line[0] == '<':
			fallback = RIF
		case fallback == Auto && (holdsMove(line) || len(numbers) > 1):
			fallback = Moves
		}
		rest, afterNumber = after, len(numbers) == 1
	}
	if _, err := renju.ParseBoard(string(head)); err == nil {
		return Auto, errors.New("the file is a board, not a game: a game needs its moves in order")
	}
	if fallback == Auto {
		return Auto, noFormatError(head)
	}
	return fallback, nil
}

func noFormatError(head []byte) error {
	first, _, _ := strings.Cut(string(head), "\n")
	within := ""
	if len(head) == maxToken {
		within = fmt.Sprintf(" in its first %d KiB", maxToken>>10)
	}
	return fmt.Errorf(`the file starts with %s, and no game follows%s: `+
		`give a move list such as "h8 i9 j6", or a .psq, SGF, RenjuNet XML or .sav file`, words.Quote(decodeText(first, nil)), within)
}

// opensSGF reports whether a game tree opens in the first n bytes of text.
func opensSGF(text []byte, n int) bool {
	for i, c := range text[:n] {
		if c == '(' && startsSGFGame(text[i:]) {
			return true
		}
	}
	return false
}

func isMoveList(text string) bool {
	line := parseMoveLine(text)
	return line.size > 0 && line.readable() && !isRuledLine(text)
}
