package sgf

import (
	"bytes"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// closesValue reports whether the "]" just read ends the value.
//
// In GBK, Big5 and Shift-JIS the second byte of a character can be "\" or "]", and the
// file does not say reliably which encoding it has. So after a byte that may be the
// first of a character, it is what follows that decides.
func (s *scanner) closesValue() bool {
	before := bytes.TrimRight(s.value, `\`)
	escaped := (len(s.value)-len(before))%2 == 1
	if !mayEndInLeadByte(before, s.head != "") {
		return !escaped
	}
	after := s.text.PeekAtMost(lookahead)
	if !endsInUTF8(before) {
		return followsValue(after)
	}
	textGoesOn := len(after) > 0 && (after[0] == ']' || scan.IsHigh(after[0]))
	return !escaped && !textGoesOn
}

// mayEndInLeadByte reports whether the last byte of text can be the first of a pair.
// An ASCII byte always ends a character, so pairs are counted from the last of those.
func mayEndInLeadByte(text []byte, cut bool) bool {
	start := len(text)
	for start > 0 && scan.IsHigh(text[start-1]) {
		start--
	}
	run := text[start:]
	if len(run) == 0 {
		return false
	}
	// The half-width kana of Shift-JIS are single bytes, and upset the count.
	return len(run)%2 == 1 || run[len(run)-1] < 0xA0 || cut && start == 0
}

// endsInUTF8 reports whether the last few characters of text are valid UTF-8.
func endsInUTF8(text []byte) bool {
	end := lastBytes(text, 24)
	for len(end) < len(text) && len(end) > 24-utf8.UTFMax && !utf8.RuneStart(end[0]) {
		end = end[1:]
	}
	return utf8.Valid(end)
}

// followsValue reports whether text is more like SGF than like the rest of a value.
func followsValue(text []byte) bool {
	n := scan.Span(text, func(c byte) bool { return scan.IsSpace(c) || isPunctuation(c) })
	marks, rest := text[:n], text[n:]
	if _, ok := propertyAt(rest); ok || len(rest) == 0 || rest[0] == '[' && len(scan.TrimSpace(marks)) == 0 {
		return true
	}
	if bytes.HasSuffix(marks, []byte{';'}) && (scan.IsLetter(rest[0]) || rest[0] == '[') {
		return true // a damaged move, which must not vanish into the value
	}
	// After the last bracket of a game there may be any text, but it closes no value.
	return bytes.IndexByte(marks, ')') >= 0 && !closesBeforeOpening(rest)
}

// closesBeforeOpening reports whether the first square bracket in text is a "]". A "["
// that may be a second byte does not count.
func closesBeforeOpening(text []byte) bool {
	for i, c := range text {
		if c == ']' || c == '[' && !mayEndInLeadByte(text[:i], false) {
			return c == ']'
		}
	}
	return false
}
