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
