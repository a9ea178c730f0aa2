package record

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// Text that is not a list of moves is a title, a damaged list, or in doubt. These tell which.

var (
	numberPair = pattern(`^\W*\d{1,2}[\s,;]+\d{1,2}\b[\d\W]*$`)
	// moveLike matches a word that starts with a point, two points side by side, and
	// a line of nothing but points that are off the board or written row first.
	moveLike = pattern(`(?i)\b[a-p]\d\d?(\D|$)|[a-o]\d\d?[a-o]\d|^((\W*[a-z]\d+)+|(\W*\d\d?[a-p]){2,})\W*$`)
	// foreignPoints matches a line of nothing but points, in any alphabet.
	foreignPoints = pattern(`^[^\pL]*([\p{Latin}\p{Cyrillic}\p{Greek}]\d\d?[^\pL]*)+$`)
)

// hasPoint is a quick test of whether a digit follows a letter anywhere in text.
func hasPoint(text string) bool {
	for i := 1; i < len(text); i++ {
		if isDigit(text[i]) && isLetter(text[i-1]) {
			return true
		}
	}
	return false
}

// holdsMove reports whether text has something that reads as a move.
func holdsMove(text string) bool {
	text = plainText(text)
	return strings.ContainsAny(text, "0123456789") && moveLike().MatchString(text)
}

// isMeantAsMoves reports whether a line of plain text cannot be passed over as a title.
func isMeantAsMoves(text string) bool {
	return holdsMove(text) || numberPair().MatchString(text) || foreignPoints().MatchString(text) || strings.Contains(text, "playok.com/")
}

var (
	// splitPoint matches a point in another alphabet, and one whose letter stands apart from its number.
	splitPoint = pattern(`(^|[^\pL\d'])([\p{Latin}\p{Cyrillic}\p{Greek}]|[A-Oa-oАВСЕНКМО][ ,.:_-]+)(1[0-5]|[1-9])($|[^\d:])`)
	// Text of nothing but these may be points in another notation: "hh ig", "8h", "808 907", "(8,8)".
	pointsOfLetters = pattern(`^[^\pL]*([a-oA-O][a-o][^\pL]+){2,}$|^[^\pL]*([A-O]{2}[^\pL]+){3,}$|\b[BW]\[[a-o]{2}\]`)
	pointsOfNumbers = pattern(`^\W*(\d\d?[ -]?[a-oA-O]\W*)+$|^\W*\d{1,4}(\W+\d{1,4})+\W*$|^\d{3}$|^88[[:xdigit:]]{3,}$`)
	pointInWords    = pattern(`(?i)^[^\pL\d]*(cent(er|re)|tengen|центр|天元|천원|([a-o]|\d\d?|[一二三四五六七八九十]+)[の之]?[一二三四五六七八九十]+|\d\d?[の之]\d\d?)[^\pL\d]*$`)
	dateOrTime      = pattern(`\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](\d{4}|\d\d)|\d\d?:\d\d(:\d\d)?`)
)

// mayHoldMoves reports whether plain text in which no move was found may yet have been meant for some.
func mayHoldMoves(text string) bool {
	text = strings.TrimSpace(dateOrTime().ReplaceAllString(text, ""))
	isTwoNames := strings.Count(text, " ") == 2 && unicode.IsUpper(rune(text[0])) && !strings.ContainsAny(text, "0123456789") // "Li - Ma"
	return splitPoint().MatchString(text) || pointsOfNumbers().MatchString(text) || pointInWords().MatchString(text) ||
		!isTwoNames && pointsOfLetters().MatchString(text+" ")
}

// isMoveSized reports whether a line is no longer than a mistyped move.
func isMoveSized(text string) bool {
	text = strings.Trim(text, delimiters+" ")
	return text != "" && utf8.RuneCountInString(text) <= len("h10") && !strings.ContainsFunc(text, isEastAsian)
}

// isEastAsian reports whether r is of a script that is written without spaces, or in syllables.
// Half-width kana are left out, as they mostly come of a wrong guess at an encoding.
func isEastAsian(r rune) bool { return '\u2E80' <= r && r < '\uFF00' || r >= 0x20000 }

// isMoveList reports whether a line is a sound list of moves, and no more.
func isMoveList(raw string) bool {
	line := parseMoveLine(charset.Decode(raw))
	return line.kind != titleLine && line.err == nil && !line.labelled && !isRuledLine(raw) && (line.size > 0 || line.numbers > 0 && line.score)
}

// holdsMoveList reports whether text has three moves in a row, which no title or name does.
func holdsMoveList(text string) bool {
	text = plainText(text)
	return hasPoint(text) && threeMoves().MatchString(text)
}

var threeMoves = pattern(`(?i)\b([a-o]\d\d?[\s,;-]*(\d+[.)]\s*)?){3}`)

// isRuledLine reports whether text is a line drawn under a title, between games or in a
// table of Markdown. Two dashes are a pass, and four are two.
func isRuledLine(text string) bool {
	return len(text) > 2 && !isAlnum(text[0]) && text != "----" &&
		(strings.Trim(text, "-=_*~─━═") == "" || strings.Trim(text, "-=|:+ ") == "" && strings.ContainsAny(text, "|+"))
}
