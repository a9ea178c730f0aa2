package renju

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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
	moves := make([]Point, 0, min(len(list)/2, Size*Size))
	var numbers numbering
	for text := list; ; {
		if moves, text = appendPlainMoves(moves, text); text == "" {
			return moves, nil
		}
		var err error
		if isDigit(text[0]) {
			text, err = numbers.skip(text, len(moves))
		} else if p, n := scanMove(text); p != NoPoint {
			moves, text = append(moves, p), text[n:]
		} else if n > 0 {
			err = offBoardError(text[:n])
		} else if rest, ok := skipSeparator(text); ok {
			text = rest
		} else {
			err = notAMoveError(text)
		}
		if err != nil {
			if narrow := words.Narrow(list); narrow != list { // only now, so that ASCII pays nothing
				return ParseMoves(narrow)
			}
			return nil, fmt.Errorf("move %d: %w", len(moves)+1, err)
		}
	}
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

// numbering follows the move numbers of a list. They count either moves or pairs of
// moves, and where they fit neither a move is lost, which would swap the colours.
type numbering struct {
	number, movesBefore int  // of the last number
	half                int  // 1 if that was the second half of a pair, as in "3..."
	seen                bool // whether there is a last number
	notMoves, notPairs  bool
}

// skip returns text without the move number that starts it.
func (n *numbering) skip(text string, movesBefore int) (rest string, err error) {
	afterDigits := text
	for afterDigits != "" && isDigit(afterDigits[0]) {
		afterDigits = afterDigits[1:]
	}
	for rest = afterDigits; rest != "" && (rest[0] == '.' || rest[0] == ')'); {
		rest = rest[1:]
	}
	if len(rest) == len(afterDigits) {
		return "", notAMoveError(text)
	}
	number, _ := strconv.Atoi(text[:len(text)-len(afterDigits)]) // too large is as wrong as any other
	numbers, moves, half := number-n.number, movesBefore-n.movesBefore, 0
	if strings.HasPrefix(afterDigits, "..") || n.seen && numbers == 0 {
		half = 1
	}
	if n.seen && moves > 0 {
		n.notMoves = n.notMoves || moves != numbers
		n.notPairs = n.notPairs || moves != 2*numbers+half-n.half
	}
	if n.notMoves && n.notPairs {
		return "", fmt.Errorf("the number %d does not fit the moves before it: restore what is missing, or correct the number", number)
	}
	n.number, n.movesBefore, n.half, n.seen = number, movesBefore, half, true
	return rest, nil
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
