package renju

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ParseMoves reads a move list such as "h8i9j10" or "1. H8 I9, 2. J10 pass".
//
// Moves may stand side by side, or apart with spaces, commas or semicolons. A move
// number ends in a full stop or a closing bracket. Anything else is an error, which
// may wrap [ErrOffBoard]. The moves are read, not judged; see [Replay].
func ParseMoves(text string) ([]Point, error) {
	moves := make([]Point, 0, min(len(text)/2, Size*Size))
	for text != "" {
		if moves, text = appendPlainMoves(moves, text); text == "" {
			break
		}
		p, n := scanMove(text)
		switch {
		case p != NoPoint:
			moves = append(moves, p)
		case n > 0:
			return nil, fmt.Errorf("move %d: %w", len(moves)+1, offBoardError(text[:n]))
		default:
			if n = scanFiller(text); n == 0 {
				return nil, fmt.Errorf("move %d: %w", len(moves)+1, notAMoveError(text))
			}
		}
		text = text[n:]
	}
	return moves, nil
}

// appendPlainMoves reads points that stand side by side or one space apart, and returns
// the rest of the text. A server does this for every request, and whether a row has
// one digit or two cannot be predicted, so that is settled without a branch.
func appendPlainMoves(moves []Point, text string) ([]Point, string) {
	i := 0
	for i+3 < len(text) {
		column, first, second := uint(text[i]|0x20)-('a'-1), uint(text[i+1])-'0', uint(text[i+2])-'0'
		row, n := first, 2
		if second < 10 {
			row, n = 10*first+second, 3
		}
		next := text[i+n]
		if column-1 >= Size || first > 9 || row-1 >= Size || isDigit(next) {
			break
		}
		moves = append(moves, pointAt(column, row))
		if i += n; next == ' ' {
			i++
		}
	}
	return moves, text[i:]
}

// scanFiller returns the length of the separator or move number that starts text.
func scanFiller(text string) int {
	if r, n := utf8.DecodeRuneInString(text); isBlank(r) || strings.ContainsRune(",;，；、", r) {
		return n
	}
	afterDigits := strings.TrimLeft(text, digits)
	afterStops := strings.TrimLeft(afterDigits, ".)")
	if afterDigits == text || afterStops == afterDigits {
		return 0
	}
	return len(text) - len(afterStops)
}

const digits = "0123456789"

// isBlank reports whether r is a space of any kind or a byte-order mark.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

func notAMoveError(text string) error {
	if end := strings.IndexFunc(text, isBlank); end > 0 {
		text = text[:end]
	}
	return fmt.Errorf(`%s is not a move: write a column and a row, like "h8", or "pass"`, quote(text))
}
