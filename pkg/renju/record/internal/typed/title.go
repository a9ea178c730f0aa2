package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// Text that is not a list of moves is a title, a damaged list, or in doubt. These tell which.

var (
	numberPair = scan.Pattern(`^\W*\d{1,2}[\s,;]+\d{1,2}\b[\d\W]*$`)
	// moveLike matches a word that starts with a point, two points side by side, and
	// a line of nothing but points that are off the board or written row first.
	moveLike = scan.Pattern(`(?i)\b[a-p]\d\d?(\D|$)|[a-o]\d\d?_?[a-o]\d|^((\W*[a-z]\d+)+|(\W*\d\d?[a-p]){2,})\W*$`)
	// foreignPoints matches a line of nothing but points, in any alphabet.
	foreignPoints = scan.Pattern(`^[^\pL]*([\p{Latin}\p{Cyrillic}\p{Greek}]\d\d?[^\pL]*)+$`)
)

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// HoldsMove reports whether text has something that reads as a move.
func HoldsMove(text string) bool {
	text = scan.Plain(text)
	return hasDigit(text) && moveLike().MatchString(text)
}

// IsMeantAsMoves reports whether a line cannot be passed over as a title.
func IsMeantAsMoves(text string) bool {
	text = scan.Plain(text)
	return HoldsMove(text) || hasDigit(text) && (numberPair().MatchString(text) || foreignPoints().MatchString(text)) || strings.Contains(text, "playok.com/")
}

// IsMoveList reports whether a line is a sound list of moves, and no more.
func IsMoveList(text string) bool {
	l := parseLine(text)
	return l.shape != title && l.err == nil && l.opener.kind != label && !isRuledLine(text) && (l.Points != nil || l.PlayOK != "" || l.numbers != nil && l.closed)
}

// IsComment reports whether a line is a comment wherever no name can stand. Not so
// "#1 h8", where the sign numbers a move, or "#,Black,White", where it heads a column.
func IsComment(text string) bool {
	if text == "" || text[0] != '#' {
		return false
	}
	return len(text) == 1 || !strings.Contains(delimiters, text[1:2]) && (!scan.IsDigit(text[1]) || !HoldsMove(text))
}

var (
	// splitPoint matches a point in another alphabet, and one whose letter stands apart from its number.
	splitPoint = scan.Pattern(`(^|[^\pL\d'])([\p{Latin}\p{Cyrillic}\p{Greek}]|[A-Oa-oАВСЕНКМО][ ,.:_-]+)(1[0-5]|[1-9])($|[^\d:])`)
	// Text of nothing but these may be points in another notation: "hh ig", "8h", "808 907", "(8,8)".
	pointsOfLetters = scan.Pattern(`^[^\pL]*([a-oA-O][a-o][^\pL]+){2,}$|^[^\pL]*([A-O]{2}[^\pL]+){3,}$|\b[BW]\[[a-o]{2}\]`)
	pointsOfNumbers = scan.Pattern(`^\W*(\d\d?[ -]?[a-oA-O]\W*)+$|^\W*\d{1,4}(\W+\d{1,4})+\W*$|^\d{3}$|^88[[:xdigit:]]{3,}$`)
	pointInWords    = scan.Pattern(`(?i)^[^\pL\d]*(cent(er|re)|tengen|центр|天元|천원|([a-o]|\d\d?|[一二三四五六七八九十]+)[の之]?[一二三四五六七八九十]+|\d\d?[の之]\d\d?)[^\pL\d]*$`)
	dateOrTime      = scan.Pattern(`\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](\d{4}|\d\d)|\d\d?:\d\d(:\d\d)?`)
)

// mayHoldMoves reports whether plain text in which no move was found may yet have been meant for some.
func mayHoldMoves(text string) bool {
	text = strings.TrimSpace(dateOrTime().ReplaceAllString(text, ""))
	isTwoNames := strings.Count(text, " ") == 2 && unicode.IsUpper(rune(text[0])) && !hasDigit(text) // "Li - Ma"
	return splitPoint().MatchString(text) || pointsOfNumbers().MatchString(text) || pointInWords().MatchString(text) ||
		!isTwoNames && pointsOfLetters().MatchString(text+" ")
}

// isMoveSized reports whether a line is no longer than a mistyped move.
func isMoveSized(text string) bool {
	text = strings.Trim(text, delimiters+" ")
	return text != "" && utf8.RuneCountInString(text) <= len("h10") && !strings.ContainsFunc(text, isEastAsian)
}

// hasLongWord reports whether text has a word that is no mistyped move.
func hasLongWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= len("game") {
			return true
		}
	}
	return false
}

// isEastAsian reports whether r is of a script that is written without spaces, or in syllables.
// Half-width kana are left out, as they mostly come of a wrong guess at an encoding.
func isEastAsian(r rune) bool { return '\u2E80' <= r && r < '\uFF00' || r >= 0x20000 }

// isRuledLine reports whether text is a line drawn under a title, between games or in a
// table of Markdown. Two dashes are a pass, and four are two.
func isRuledLine(text string) bool {
	return len(text) > 2 && !scan.IsAlnum(text[0]) && text != "----" &&
		(strings.Trim(text, "-=_*~─━═") == "" || strings.Trim(text, "-=|:+ ") == "" && strings.ContainsAny(text, "|+"))
}

// isBoardRow reports whether text is drawn as the row of a board is: a sign for each point, and one sign for a
// third of them or more. That holds in any alphabet, and under a wrong guess at the encoding.
func isBoardRow(text string) bool {
	const longest = 10 * renju.Size
	if len(text) < renju.Size || len(text) > longest {
		return false
	}
	signs, most := 0, 0
	for _, r := range text {
		if !unicode.IsSpace(r) {
			signs, most = signs+1, max(most, strings.Count(text, string(r)))
		}
	}
	return signs >= renju.Size && most >= renju.Size/3 && most >= signs/4
}
