package record

import (
	"strconv"
	"strings"
)

// A textLine is a line that is not empty, without the blanks at its ends.
type textLine struct {
	at   place
	text string
	cut  bool // whether it was longer than the limit
}

// A lineReader reads the lines of a file, but not the empty ones or comments. Here
// a comment starts with "# ", because a player may be called "#1".
type lineReader struct {
	text  *source
	token token
	ahead []textLine
}

// peek returns the line that is n after the next, if the file has one.
func (r *lineReader) peek(n int) (textLine, bool) {
	for len(r.ahead) <= n {
		if len(r.text.skipSpace()) == 0 {
			return textLine{}, false
		}
		at := place{line: r.text.at.line}
		r.token.reset()
		r.text.until("\n", r.token.write)
		text := trimLine(string(r.token.text))
		if (text != "" || r.token.cut) && text != "#" && !strings.HasPrefix(text, "# ") {
			r.ahead = append(r.ahead, textLine{at, text, r.token.cut})
		}
	}
	return r.ahead[n], true
}

func (r *lineReader) next() (textLine, bool) {
	line, ok := r.peek(0)
	if ok {
		r.ahead = append(r.ahead[:0], r.ahead[1:]...)
	}
	return line, ok
}

// trimLine removes blanks, the byte-order mark of a file joined to another, the
// end-of-file mark of DOS, and the empty cells that a spreadsheet pads a row with.
func trimLine(text string) string {
	text = strings.TrimRight(text, " \t,;\x1A")
	return strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark))
}

func isNumberSeparator(r rune) bool { return strings.ContainsRune(", \t;|\"\u00A0", r) }

// parseNumbers reads a line of up to three integers.
func parseNumbers(text string) (numbers []int, ok bool) {
	if strings.Contains(text, ",,") { // a number is missing, and the next would take its place
		return nil, false
	}
	for field := range strings.FieldsFuncSeq(text, isNumberSeparator) {
		n, err := strconv.Atoi(field)
		if err != nil || len(numbers) == 3 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) > 0
}
