package words

import (
	"strings"
	"unicode/utf8"
)

// Narrow turns the full-width characters of East Asian keyboards into ASCII, and
// removes the invisible ones that come along when text is copied.
// Text that is not UTF-8 stays as it is.
func Narrow(text string) string {
	if utf8.RuneCountInString(text) == len(text) || !utf8.ValidString(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '\u3000':
			return ' '
		case r == '。':
			return '.'
		case '\u200B' <= r && r <= '\u200F', '\u202A' <= r && r <= '\u202E', r == '\u2060', r == '\u00AD':
			return -1
		}
		return r
	}, text)
}
