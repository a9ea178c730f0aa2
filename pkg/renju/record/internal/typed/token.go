package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/numbering"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// This file has every way to spell the parts of a line. A line is tokens, with a gap before each:
//
//	move   = "h8" | "pass" | "--", and then any of "!?.+"
//	number = "1." | "1)" | "1..." | "①", or on a line that numbers its moves "1" | "1:" | "1-" | "(1)"
//	word   = "Black" | "W" | "黑" | "Move" …
//	remark = text in brackets
//	ending = "1-0" | "White resigns" …, up to the end of the line
//	stray  = anything else
//
// To add a word, put it in listWords, in lower case, or in listSigns. To add a separator, put it in [lexer.isGap].
// For any other spelling, write a function like [lexer.circledNumber] that takes its own punctuation too, and list it in
// forms above any that would take a part of it. The text has been through [scan.Plain], so full-width characters,
// dashes and arrows are ASCII already. Add an example to TestWaysToTypeAGame in record/typed_test.go, and to the
// table in docs/formats.md.
//
// Words that do not stand among moves are elsewhere: the names of columns and tags in header.go, and results in package phrase.

type kind uint8

const (
	stray kind = iota + 1
	move
	number
	word
	remark
	ending
)

// A token has the one of the last four fields that goes with its kind.
type token struct {
	kind      kind
	gap, text string

	point  renju.Point // NoPoint if it is off the board
	number numbering.Number
	color  renju.Color
	ending phrase.Ending
}

// A lexer cuts a line into tokens.
type lexer struct {
	token        // the last that was read
	rest  string // of the line
	moves int    // how many there have been
	// numbered says that there has been a word, or a number at the start, so that numbers need no full stop.
	numbered bool
	// bracketed says that the moves themselves stand in brackets.
	bracketed bool
}

// A form tries to read a token at the start of x.rest. It returns the token's kind and length, and sets
// its value in x. It returns a length of zero if the text is not in that form.
type form func(x *lexer) (kind, int)

// forms are tried in order, after a plain point.
var forms = []form{
	(*lexer).pass, (*lexer).foreignPoint, (*lexer).stoppedNumber, (*lexer).circledNumber,
	(*lexer).lastWords, (*lexer).bareNumber, (*lexer).listWord, (*lexer).brackets, (*lexer).anythingElse,
}

// next reads a token. At the end of the line it reports false, and reads only the gap.
func (x *lexer) next() bool {
	n := 0
	for n < len(x.rest) && (x.rest[n] == ' ' || !scan.IsAlnum(x.rest[n]) && x.isGap(n)) {
		n++
	}
	if x.gap, x.rest = x.rest[:n], x.rest[n:]; x.rest == "" {
		return false
	}
	found, n := x.plainPoint()
	for i := 0; n == 0; i++ {
		found, n = forms[i](x)
	}
	x.kind, x.text, x.rest = found, x.rest[:n], x.rest[n:]
	if found == move {
		x.moves++
		x.rest = x.rest[scan.Span(x.rest, func(c byte) bool { return c == '!' || c == '?' || c == '.' || c == '+' }):]
	}
	return true
}

// isGap reports whether the byte at x.rest[i] only separates. x.kind is that of the token before.
func (x *lexer) isGap(i int) bool {
	switch rest := x.rest[i:]; rest[0] {
	case ',', ';', '|', '/', '\\', '>', '"', '\'', '`':
		return true
	case '=', '-':
		if arrow := rest[:min(len(rest), len("-->"))]; strings.HasPrefix(strings.TrimLeft(arrow, "=-"), ">") {
			return true
		}
		// Two dashes are a pass, and the one in "1. - i9" stands for a lost move.
		return rest[0] == '-' && !strings.HasPrefix(rest, "--") && (x.kind != number || i == 0)
	case '_': // One that stands apart, or several, are a blank for a missing move.
		return x.kind == move && i == 0 && (len(rest) == 1 || scan.IsAlnum(rest[1]))
	case '*': // a bullet
		return x.kind == 0 && i == 0 && scan.HasPoint(rest)
	case '(', '[', '{':
		inside, _ := insideBrackets(rest)
		x.bracketed = x.bracketed || x.moves == 0 && scan.HasPoint(inside)
		return x.bracketed
	case ')', ']', '}':
		return x.bracketed
	default:
		return scan.IsSpace(rest[0])
	}
}

func (x *lexer) plainPoint() (_ kind, n int) {
	if x.point, n = cutPoint(x.rest); n > 0 && x.moves == 0 && strings.HasPrefix(x.rest[n:], ":") { // an id, as in "G1: h8 i9"
		return stray, n + 1
	}
	return move, n
}

// cutPoint reads a letter and digits. It returns their point and their length, which is zero if there are none.
func cutPoint(text string) (renju.Point, int) {
	if len(text) < 2 || !scan.IsLetter(text[0]) || !scan.IsDigit(text[1]) {
		return renju.NoPoint, 0
	}
	n, row := 2, int(text[1]-'0')
	for ; n < len(text) && scan.IsDigit(text[n]); n++ {
		row = min(10*row+int(text[n]-'0'), 100)
	}
	return renju.PointXY(int(text[0]|0x20-'a'), renju.Size-row), n
}

func (x *lexer) pass() (kind, int) {
	const pass = "pass"
	x.point = renju.Pass
	if strings.HasPrefix(x.rest, "--") {
		return move, len("--")
	}
	if !scan.HasPrefixFold(x.rest, pass) {
		return 0, 0
	}
	if after := x.rest[len(pass):]; scan.Span(after, scan.IsLetter) > 0 && !scan.HasPoint(after[:min(len(after), 2)]) && !scan.HasPrefixFold(after, pass) {
		return 0, 0 // a longer word
	}
	return move, len(pass)
}

// foreignPoint reads a point in the wrong alphabet, so that the error can say so.
func (x *lexer) foreignPoint() (kind, int) {
	first, size := utf8.DecodeRuneInString(x.rest)
	digits := scan.Span(x.rest[size:], scan.IsDigit)
	if digits == 0 || !unicode.IsLetter(first) || isEastAsian(first) {
		return 0, 0
	}
	x.point = renju.NoPoint
	return move, size + digits
}

func (x *lexer) stoppedNumber() (kind, int) {
	n, after, ok := numbering.Cut(x.rest)
	if !ok || scan.Span(after, scan.IsDigit) > 0 { // as in "0.5"
		return 0, 0
	}
	if strings.HasPrefix(after, " .") { // as in "3. ... i9"
		n.Half, after = true, strings.TrimLeft(after, " .")
	}
	x.number = n
	return number, len(x.rest) - len(after)
}

func (x *lexer) circledNumber() (kind, int) {
	sign, size := utf8.DecodeRuneInString(x.rest)
	for _, block := range [...]struct {
		first, last rune
		value       int
	}{{'①', '⑳', 1}, {'㉑', '㉟', 21}, {'㊱', '㊿', 36}, {'❶', '❿', 1}, {'⓫', '⓴', 11}} {
		if block.first <= sign && sign <= block.last {
			x.number = numbering.Number{Value: block.value + int(sign-block.first)}
			return number, size
		}
	}
	return 0, 0
}

func (x *lexer) lastWords() (_ kind, n int) {
	var ok bool
	if x.ending, ok = phrase.EndingOf(x.rest); ok {
		n = len(x.rest)
	}
	return ending, n
}

// bareNumber reads a number with no full stop, and what sets it off from its move. It leaves commas for the gap.
func (x *lexer) bareNumber() (kind, int) {
	n := scan.Span(x.rest, scan.IsDigit)
	if n == 0 || !x.numbered && (x.moves > 0 || x.kind == number) {
		return 0, 0
	}
	after := strings.TrimLeft(x.rest[n:], delimiters+` ":=-`)
	tail, _, _ := strings.Cut(x.rest[n:len(x.rest)-len(after)], "--")
	after = x.rest[n+len(tail):]
	if after == "" || scan.IsDigit(after[0]) {
		return 0, 0
	}
	if isRowFirst := scan.IsLetter(after[0]) && !scan.HasPoint(after[:min(len(after), 2)]); tail == "" && (n > len("225") || isRowFirst) {
		return 0, 0 // a year, or a point such as "8h"
	}
	if comma := strings.IndexAny(tail, ",;"); comma >= 0 {
		tail = tail[:comma]
	}
	x.number, x.numbered = numbering.Of(x.rest[:n]), true
	return number, n + len(tail)
}

// listWords may stand among moves: the colours, and words for "move", which have none.
var listWords = map[string]renju.Color{
	"b": renju.Black, "black": renju.Black, "ч": renju.Black, "черные": renju.Black, "чёрные": renju.Black,
	"w": renju.White, "white": renju.White, "б": renju.White, "белые": renju.White,
	"move": renju.NoColor, "no": renju.NoColor, "ход": renju.NoColor,
}

// listSigns are listWords that need no space after them, by colour. Each comes before those that it starts with.
var listSigns = [...][]string{
	renju.NoColor: {"黑先", "黒先", "第", "手目", "手", "步", "수"},
	renju.Black:   {"黑方", "黑棋", "黑", "黒", "흑", "●", "⚫"},
	renju.White:   {"白方", "白棋", "白", "백", "○", "⚪"},
}

func (x *lexer) listWord() (kind, int) {
	found := leadingWord(x.rest)
	color, ok := listWords[strings.ToLower(found)]
	for c, signs := range listSigns {
		for _, sign := range signs {
			if !ok && strings.HasPrefix(x.rest, sign) {
				found, color, ok = sign, renju.Color(c), true
			}
		}
	}
	if !ok {
		return 0, 0
	}
	x.color, x.numbered = color, true
	return word, len(x.rest) - len(strings.TrimLeft(x.rest[len(found):], ": .="))
}

// brackets reads a number or a remark in brackets.
func (x *lexer) brackets() (kind, int) {
	switch inside, closed := insideBrackets(x.rest); {
	case !closed:
		return 0, 0
	case scan.IsNumber(inside) && (x.moves == 0 || x.numbered):
		x.number, x.numbered = numbering.Of(inside), true
		return number, len(inside) + len("()")
	default:
		return remark, len(inside) + len("()")
	}
}

// insideBrackets returns the text from a bracket that opens text up to the next, and whether that one closes.
func insideBrackets(text string) (inside string, closed bool) {
	if !strings.ContainsAny(text[:1], "([{") {
		return "", false
	}
	end := strings.IndexAny(text[1:], "()[]{}") + 1
	if end == 0 {
		return text[1:], false
	}
	return text[1:end], strings.ContainsAny(text[end:end+1], ")]}")
}

func (x *lexer) anythingElse() (kind, int) {
	first, size := utf8.DecodeRuneInString(x.rest)
	n := scan.Span(x.rest, func(c byte) bool {
		if first < utf8.RuneSelf && scan.IsAlnum(byte(first)) {
			return scan.IsAlnum(c) || scan.IsDigit(byte(first)) && (c == '-' || c == '/') // as in a date
		}
		return rune(c) == first
	})
	return stray, max(n, size, len(leadingWord(x.rest)))
}

// leadingWord returns the letters of one kind of script that start text. A very long word is read in pieces.
func leadingWord(text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	text = text[:min(len(text), 64)]
	return text[:len(text)-len(strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) && isEastAsian(r) == isEastAsian(first) }))]
}
