package record

import "unicode/utf8"

// The syntax of every format is ASCII, and the text around it may be in any
// encoding, so these work on bytes and never on runes.

func isSpace(c byte) bool  { return c == ' ' || c-'\t' <= '\r'-'\t' }
func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return c|0x20-'a' < 26 }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }
func isHigh(c byte) bool   { return c >= utf8.RuneSelf }

func isASCII(text string) bool {
	var all byte
	for i := range len(text) {
		all |= text[i]
	}
	return !isHigh(all)
}

// isAlnumOrSpace makes no branch for each byte, since a list of moves leaves it nothing to foresee.
func isAlnumOrSpace(text string) bool {
	var other byte
	for i := range len(text) {
		other |= notAlnumOrSpace[text[i]]
	}
	return other == 0
}

var notAlnumOrSpace = func() (table [256]byte) {
	for c := range table {
		if !isAlnum(byte(c)) && c != ' ' {
			table[c] = 1
		}
	}
	return table
}()

// isNumber reports whether text is digits and nothing else.
func isNumber(text string) bool { return text != "" && span(text, isDigit) == len(text) }

// span returns the length of the start of text in which every byte is ok.
func span[T string | []byte](text T, ok func(byte) bool) (n int) {
	for n < len(text) && ok(text[n]) {
		n++
	}
	return n
}

// trimSpace removes white space from the start of text.
func trimSpace(text []byte) []byte {
	for len(text) > 0 && isSpace(text[0]) {
		text = text[1:]
	}
	return text
}

// hasPrefixFold reports whether text starts with prefix, which is in lower case, in
// any letter case.
func hasPrefixFold[T string | []byte](text T, prefix string) bool {
	if len(text) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if c := text[i]; c != prefix[i] && (!isLetter(c) || c|0x20 != prefix[i]) {
			return false
		}
	}
	return true
}

// equalFold reports whether text is word, which is in lower case, in any letter case.
func equalFold(text []byte, word string) bool {
	return len(text) == len(word) && hasPrefixFold(text, word)
}
