package record

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/typed"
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

// headOf passes over the comments that start a text, and returns as much of the rest as is looked at to tell its format.
func headOf(text *source.Source) []byte {
	const enough = 512
	for len(text.SkipEmptyLines()) > 0 {
		if line, _ := cutLine(text.PeekAtMost(enough)); !typed.IsComment(line) {
			break
		}
		text.HadComments = true
		text.Until("\n", nil)
	}
	return text.PeekAtMost(source.MaxToken)
}

// detectText tells the format from the first line that one claims. The lines before it
// may be a title, and are the parser's to accept or refuse.
func detectText(head []byte, worked func(bytes int)) (Format, error) {
	fallback, ruledOut := Auto, [len(codecs)]bool{}
	for rest, below := head, []byte(nil); len(rest) > 0; rest = below {
		var line string
		if line, below = cutLine(rest); line == "" || typed.IsComment(line) {
			continue
		}
		worked(len(line))
		for format := len(codecs) - 1; format > int(Auto); format-- {
			if c := &codecs[format]; !c.isBinary() && !ruledOut[format] && c.claimsLine(line, rest) {
				if ruledOut[format] = c.confirms != nil && !c.confirms(rest); !ruledOut[format] {
					return Format(format), nil
				}
			}
		}
		if fallback != Auto {
			continue
		}
		switch err := refuseForeignLine(line); {
		case err != nil:
			return Auto, err
		case line[0] == '<':
			fallback = RIF
		case typed.IsMeantAsMoves(line):
			fallback = Moves
		}
	}
	switch _, err := renju.ParseBoard(string(head)); {
	case err == nil:
		return Auto, errors.New("the file is a board, not a game: a game needs its moves in order")
	case fallback != Auto:
		return fallback, nil
	case !utf8.Valid(head): // its points may be full-width, which shows only once it is decoded
		return Moves, nil
	}
	return Auto, noFormatError(head)
}

// cutLine returns the first line of text, trimmed, and the text after it.
func cutLine(text []byte) (line string, after []byte) {
	raw, after, _ := bytes.Cut(text, []byte{'\n'})
	return source.Trim(string(raw)), after
}

func noFormatError(head []byte) error {
	first, _, _ := strings.Cut(string(head), "\n")
	within := ""
	if len(head) == source.MaxToken {
		within = fmt.Sprintf(" in its first %d KiB", source.MaxToken>>10)
	}
	return fmt.Errorf(`the file starts with %s, and no game follows%s: `+
		`give a move list such as "h8 i9 j6", or a .psq, SGF, RenjuNet XML or .sav file, or one in another known format`, words.Quote(first), within)
}
