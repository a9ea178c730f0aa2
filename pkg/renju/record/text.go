package record

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A lazyPattern compiles a regular expression when it is first needed. Most files need few of them.
type lazyPattern func() *regexp.Regexp

func pattern(expression string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// quote quotes a file's text, in any encoding, for a message.
func quote(raw string) string { return words.Quote(charset.Decode(raw)) }

// plainText decodes text, and gives each character that people type in many ways its ASCII form.
func plainText(raw string) string {
	if isASCII(raw) {
		return raw
	}
	return strings.Map(plainRune, words.Narrow(charset.Decode(raw)))
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r), r == '\uFEFF':
		return ' '
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	}
	if i := slices.Index(fancyMarks, r); i >= 0 {
		return rune(plainMarks[i])
	}
	return r
}

var fancyMarks = []rune("、､・·•→⇒“”„«»‘’【】「」…")

const plainMarks = `,,,,,>>"""""''[]"".`

// setNames decodes the players' names, and warns of a close call.
func (g *Game) setNames(line int, rawBlack, rawWhite string, hint charset.Hint) {
	black, white, sure := hint.DecodePair(rawBlack, rawWhite)
	if g.Black, g.White = composed(black), composed(white); !sure {
		g.warn(guessedEncoding(line, strings.TrimSpace(black+" "+white)))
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
