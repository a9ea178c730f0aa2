package record

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// detectBinary returns the binary format that a file starts in, or else Auto.
func detectBinary(start []byte) Format {
	for format := len(codecs) - 1; format > int(Auto); format-- {
		if c := &codecs[format]; c.isBinary() && c.claimsFile(start) {
			return Format(format)
		}
	}
	return Auto
}

// detectText tells the format from the first line that one claims. The lines before it
// may be a title, and are the parser's to accept or refuse.
func detectText(head []byte) (Format, error) {
	fallback := Auto
	for rest := head; len(rest) > 0; {
		line, after := cutLine(rest)
		if line != "" && !isHashComment(line) {
			if format := claimant(line, rest); format != Auto {
				return format, nil
			}
			if err := refuseForeignLine(line); err != nil && fallback == Auto {
				return Auto, err
			}
			switch {
			case fallback != Auto:
			case line[0] == '<':
				fallback = RIF
			case isMeantAsMoves(plainText(line)):
				fallback = Moves
			}
		}
		rest = after
	}
	if _, err := renju.ParseBoard(string(head)); err == nil {
		return Auto, errors.New("the file is a board, not a game: a game needs its moves in order")
	}
	if fallback == Auto {
		return Auto, noFormatError(head)
	}
	return fallback, nil
}

func claimant(line string, rest []byte) Format {
	for format := len(codecs) - 1; format > int(Auto); format-- {
		if claims := codecs[format].claimsLine; claims != nil && claims(line, rest) {
			return Format(format)
		}
	}
	return Auto
}

// cutLine returns the first line of text, trimmed, and the text after it.
func cutLine(text []byte) (line string, after []byte) {
	raw, after, _ := bytes.Cut(text, []byte{'\n'})
	return trimLine(string(raw)), after
}

func noFormatError(head []byte) error {
	first, _, _ := strings.Cut(string(head), "\n")
	within := ""
	if len(head) == maxToken {
		within = fmt.Sprintf(" in its first %d KiB", maxToken>>10)
	}
	return fmt.Errorf(`the file starts with %s, and no game follows%s: `+
		`give a move list such as "h8 i9 j6", or a .psq, SGF, RenjuNet XML or .sav file, or one in another known format`, quote(first), within)
}
