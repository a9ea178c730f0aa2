package renju

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/internal/numbering"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// ParseMoves reads a move list such as "h8i9j10" or "1. H8 I9, 2. J10 pass".
//
// Moves may stand side by side, or apart with spaces, commas or semicolons. A move
// number ends in a full stop or a closing bracket, and counts moves or pairs of them.
// Full-width characters count as their ASCII forms. Anything else is an error, which may
// wrap [ErrOffBoard], and so is a gap in the numbers. The first number may be any, as the
// list may be a part of a game. The moves are read, not judged; see [Replay].
func ParseMoves(list string) ([]Point, error) {
	moves, err := ParseHistory(list)
	if err != nil && errors.Is(err, ErrLateStart) {
		return moves, nil
	}
	return moves, err
}

// ErrLateStart is wrapped by the error of [ParseHistory] for a list such as "5. h8 i9".
var ErrLateStart = numbering.ErrLate

// ParseHistory is [ParseMoves] for a game from its first move. If the list's first number shows that
// earlier moves are missing, it returns the moves that there are, and an error that wraps [ErrLateStart].
func ParseHistory(list string) ([]Point, error) {
	moves := make([]Point, 0, min(len(list)/2, Size*Size))
	var count numbering.Count
	var late, err error
	for text, numbered := list, false; err == nil; {
		if moves, text = appendPlainMoves(moves, text); text == "" {
			if err := count.End(len(moves)); err != nil {
				return nil, err
			}
			return moves, late
		}
		if p, n := scanMove(text); p != NoPoint {
			moves, text = append(moves, p), text[n:]
		} else if n > 0 {
			err = offBoardError(text[:n])
		} else if rest, ok := skipSeparator(text); ok {
			text = rest
		} else if number, rest, ok := numbering.Cut(text); ok {
			if !numbered {
				late, numbered = number.CheckFirst(len(moves)), true
			}
			text, err = rest, count.Add(number, len(moves))
		} else {
			err = notAMoveError(text)
		}
	}
	if narrow := words.Narrow(list); narrow != list { // only now, so that ASCII pays nothing
		return ParseHistory(narrow)
	}
	return nil, fmt.Errorf("move %d: %w", len(moves)+1, err)
}

// appendPlainMoves reads points that stand side by side or one space apart, as many as
// moves has room for, and returns the rest of the text. A server does this for every
// request, so it has a loop of its own that makes no calls.
func appendPlainMoves(moves []Point, text string) ([]Point, string) {
	all, count, i := moves[:cap(moves)], uint(len(moves)), uint(0)
	for ; count < uint(len(all)) && i+3 < uint(len(text)); count++ {
		column, first, second := (text[i]|0x20)-'a', uint(text[i+1]-'0'), uint(text[i+2]-'0')
		// Whether a row has two digits cannot be foreseen, so arithmetic takes the place of a branch.
		more := (second - 10) >> (bits.UintSize - 1) // 1 if the second is a digit
		row, end := first+more*(9*first+second), i+2+more
		next := text[end]
		if column >= Size || first-1 >= 9 || row > Size || isDigit(next) {
			break
		}
		all[count] = pointAt(uint(column+1), row)
		if i = end; next == ' ' {
			i++
		}
	}
	return all[:count], text[i:]
}

// skipSeparator returns text without the separator that starts it, if one does.
func skipSeparator(text string) (rest string, ok bool) {
	if r, n := utf8.DecodeRuneInString(text); r == ',' || r == ';' || isBlank(r) || r == '，' || r == '；' || r == '、' {
		return text[n:], true
	}
	return text, false
}

// isBlank reports whether r is a space of any kind or a byte-order mark.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

func notAMoveError(text string) error {
	if end := strings.IndexFunc(text, isBlank); end > 0 {
		text = text[:end]
	}
	if isDigit(text[0]) {
		return fmt.Errorf(`%s is not a move: write the column first, like "h8", and a move number with a full stop, like "1."`, words.Quote(text))
	}
	return fmt.Errorf(`%s is not a move: write a column and a row, like "h8", or "pass"%s`, words.Quote(text), alphabetHint(text))
}
