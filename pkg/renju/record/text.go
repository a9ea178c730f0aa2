package record

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A decoder turns a file's text into UTF-8, given the encoding that the file declares.
type decoder struct{ declared charset.Hint }

// decode is the one caller of the guess at legacy encodings. Text that is UTF-8 already passes it by.
func (d decoder) decode(values ...*string) (sure bool) { return d.declared.Decode(values...) }

func (d decoder) decodeLine(text *string) (sure bool) { return d.decode(text) }

// decodeInto decodes some of a game's fields together, tidies each, and warns of a close call.
func (d decoder) decodeInto(game *Game, line int, tidy func(string) string, fields ...*string) {
	sure, shown := d.decode(fields...), ""
	for _, field := range fields {
		if *field = composed(tidy(*field)); !sure {
			shown += " " + *field
		}
	}
	if !sure {
		game.warn(source.Guessed(line, strings.TrimSpace(shown)))
	}
}

// composed joins the accents that macOS stores apart to their letters. Other names are left
// alone, since the normal form also replaces the old forms of some Japanese characters.
func composed(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= '\u0300' && (unicode.IsMark(r) || '\u1100' <= r && r <= '\u11FF') }) {
		return norm.NFC.String(name)
	}
	return name
}

// oneLine returns a name as a writer gives it: valid UTF-8, with a space for each line end or other control character.
func oneLine(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, name))
}
