package scan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// Pattern returns a regular expression that is compiled when it is first needed. Most files need few of them.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Plain gives each character that people type in many ways its ASCII form.
func Plain(text string) string {
	if IsASCII(text) {
		return text
	}
	return strings.Map(plainRune, words.Narrow(text))
}

var fancyMarks = []rune("、､・·•→⇒“”„«»‘’【】「」…")

const plainMarks = `,,,,,>>"""""''[]"".`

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

// Words returns text in lower case, with one space after each Latin word, number and run of other
// letters, and no ASCII punctuation.
func Words(text string) string {
	spaced, last := make([]byte, 0, len(text)+8), byte(' ')
	for _, c := range []byte(strings.ToLower(Plain(text)) + " ") {
		if !IsAlnum(c) && !IsHigh(c) {
			c = ' '
		}
		if last != ' ' && (c == ' ' || IsDigit(c) != IsDigit(last) || IsHigh(c) != IsHigh(last)) {
			spaced = append(spaced, ' ')
		}
		if last = c; c != ' ' {
			spaced = append(spaced, c)
		}
	}
	return string(spaced)
}

// HasPoint is a quick test of whether a digit follows a letter anywhere in text.
func HasPoint(text string) bool {
	for i := 1; i < len(text); i++ {
		if IsDigit(text[i]) && IsLetter(text[i-1]) {
			return true
		}
	}
	return false
}

var threeMoves = Pattern(`(?i)\b([a-o]\d\d?[\s,;_-]*(\d+[.)]\s*)?){3}`)

// HasMoveList reports whether text has three moves in a row, which no title or name does.
func HasMoveList(text string) bool {
	text = Plain(text)
	return HasPoint(text) && threeMoves().MatchString(text)
}
