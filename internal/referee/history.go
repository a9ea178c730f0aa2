package referee

import (
	"strings"
	"unicode/utf8"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A History is the moves of a position.
type History struct {
	Points Points
	// lateNumber is the list's first move number, as written, if it shows that moves came before the list.
	lateNumber string
}

// HistoryOf returns the history of a move list, given the points that were read from it.
// It keeps no part of the list's text.
func HistoryOf(list string, points Points) History {
	const fullWidthLead = 0xEF // the first byte of every full-width character
	if strings.IndexByte(list, '.') < 0 && strings.IndexByte(list, ')') < 0 &&
		strings.IndexByte(list, fullWidthLead) < 0 && !strings.Contains(list, "。") {
		return History{Points: points}
	}
	return History{Points: points, lateNumber: lateNumber(list)}
}

// lateNumber returns the first number of a well-formed list, unless the moves before it
// account for it. A number counts moves or pairs, and "1..." is the second half of a pair.
func lateNumber(list string) string {
	const digits, stops = "0123456789０１２３４５６７８９", ".)．）。"
	end := strings.IndexAny(list, stops)
	if end < 0 {
		return ""
	}
	start, marks := len(strings.TrimRight(list[:end], digits)), len(list[end:])-len(strings.TrimLeft(list[end:], stops))
	number := 0
	for _, digit := range list[start:end] {
		number = min(10*number+int(digit&0xF), renju.Size*renju.Size*10)
	}
	before, _ := renju.ParseMoves(list[:start])
	lacksFirstHalf := len(before) == 0 && utf8.RuneCountInString(list[end:end+marks]) > 1
	if !lacksFirstHalf && (number == len(before)+1 || number <= len(before)/2+1) {
		return ""
	}
	return strings.Clone(text.Echo(list[start : end+marks]))
}

// vetStart fails if the moves cannot be a game from the empty board.
func (h *History) vetStart() error {
	if h.lateNumber == "" {
		return nil
	}
	return Problemf(BadPoint, "the first move number is %q, so earlier moves are missing and the colours are unknown", h.lateNumber).
		advise(`give the game from move 1, or the earlier stones in "setup"`)
}
