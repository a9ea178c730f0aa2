// Package text reads other people's text by lines, makes it safe to repeat, and counts things in words.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxEcho is how many bytes of a caller's text an error repeats.
const MaxEcho = 80

// Echo shortens a caller's text, so that an error stays small whatever it repeats.
func Echo(text string) string { return Clip(text, MaxEcho) }

// Ellipsis ends text that was cut short.
const Ellipsis = "…"

// Clip returns text if it has at most so many bytes, and else that much of it and an [Ellipsis].
func Clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	return strings.ToValidUTF8(text[:bytes], "") + Ellipsis
}

// Printable escapes whatever could pass for a new line, steer a terminal or spoil an XML file.
func Printable(text string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r != utf8.RuneError && strconv.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteToASCII(text[:size]), `"`))
		}
		text = text[size:]
	}
	return out.String()
}

// Count returns a number and its noun, as in "1 game" and "2 games".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Fold returns a name in lower case, without the spaces round it.
func Fold(name []byte) string { return strings.ToLower(strings.TrimSpace(string(name))) }
