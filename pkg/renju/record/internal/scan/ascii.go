// Package scan has the tests of text that the grammars share.
//
// The syntax of every format is ASCII, and the text around it may be in any
// encoding, so most of these work on bytes and never on runes.
package scan

import (
	"encoding/binary"
	"unicode/utf8"
)

// IsSpace reports whether c is white space.
func IsSpace(c byte) bool { return c == ' ' || c-'\t' <= '\r'-'\t' }

// IsDigit reports whether c is one of 0 to 9.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter reports whether c is a Latin letter.
func IsLetter(c byte) bool { return c|0x20-'a' < 26 }

// IsAlnum reports whether c is a letter or a digit.
func IsAlnum(c byte) bool { return IsLetter(c) || IsDigit(c) }

// IsHigh reports whether c is outside ASCII.
func IsHigh(c byte) bool { return c >= utf8.RuneSelf }

// IsASCII reports whether all of text is.
func IsASCII(text string) bool {
	var all uint64
	for ; len(text) >= 8; text = text[8:] {
		all |= binary.LittleEndian.Uint64([]byte(text[:8]))
	}
	for i := range len(text) {
		all |= uint64(text[i])
	}
	return all&0x8080808080808080 == 0
}

// IsNumber reports whether text is digits and nothing else.
func IsNumber(text string) bool { return text != "" && Span(text, IsDigit) == len(text) }

// Span returns the length of the start of text in which every byte is ok.
func Span[T string | []byte](text T, ok func(byte) bool) (n int) {
	for n < len(text) && ok(text[n]) {
		n++
	}
	return n
}

// TrimSpace removes white space from the start of text.
func TrimSpace(text []byte) []byte {
	for len(text) > 0 && IsSpace(text[0]) {
		text = text[1:]
	}
	return text
}

// HasPrefixFold reports whether text starts with prefix, which is in lower case, in
// any letter case.
func HasPrefixFold[T string | []byte](text T, prefix string) bool {
	if len(text) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if c := text[i]; c != prefix[i] && (!IsLetter(c) || c|0x20 != prefix[i]) {
			return false
		}
	}
	return true
}

// EqualFold reports whether text is word, which is in lower case, in any letter case.
func EqualFold(text []byte, word string) bool {
	return len(text) == len(word) && HasPrefixFold(text, word)
}
