package record

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A moveLine is one line of a move list, such as "black 1. h8 i9 2. j6 1-0". Its
// shape says which game it belongs to, even if it is damaged.
type moveLine struct {
	at     place
	moves  string // the text between the results
	size   int    // the number of moves, or of words in their place
	result renju.Status
	word   bool // whether it starts with a result word
	score  bool // whether it ends with a score
	// numbers counts the move numbers. The first is number, with lead moves before it.
	numbers, number, lead int
	bareNumber            bool  // whether no move follows the last number
	err                   error // a fault that shows before the moves are read
}

// short reports whether the line holds no more than one move or one numbered pair.
func (l moveLine) short() bool { return l.size <= 1 || l.size == 2 && l.numbers > 0 }

// numbersMoves reports whether the line's numbers count moves. A single number before
// a long line counts games.
func (l moveLine) numbersMoves() bool {
	return l.numbers > 1 || l.numbers == 1 && (l.short() || l.lead > 0)
}

// single returns the move of a line that holds exactly one and no number, or NoPoint.
func (l moveLine) single() renju.Point {
	if l.size == 1 && l.numbers == 0 && !l.score {
		if points, _ := l.points(); len(points) == 1 {
			return points[0]
		}
	}
	return renju.NoPoint
}

func (l moveLine) readable() bool {
	_, err := l.points()
	return err == nil
}

var (
	resultWords = map[string]renju.Status{
		"black": renju.BlackWins, "white": renju.WhiteWins, "draw": renju.Draw, "unknown": renju.Ongoing,
	}
	scores = map[string]renju.Status{
		"1-0": renju.BlackWins, "1:0": renju.BlackWins,
		"0-1": renju.WhiteWins, "0:1": renju.WhiteWins,
		"1/2-1/2": renju.Draw, "1/2": renju.Draw, "½-½": renju.Draw, "0.5-0.5": renju.Draw, "0.5:0.5": renju.Draw,
		"*": renju.Ongoing,
	}
)

const separators = " \t,;|\""

func parseMoveLine(text string) (line moveLine) {
	text, _, _ = strings.Cut(text, "#")
	text = strings.Trim(text, separators)
	if n := span(text, isAlnum); len("draw") <= n && n <= len("unknown") {
		if line.result, line.word = resultWords[strings.ToLower(text[:n])]; line.word {
			text = strings.TrimPrefix(text[n:], ":")
		}
	}
	lastWord := len(text)
	for lastWord > 0 && strings.IndexByte(separators, text[lastWord-1]) < 0 {
		lastWord--
	}
	if result, ok := scores[strings.ReplaceAll(text[lastWord:], "–", "-")]; ok {
		if line.result != renju.Ongoing && result != renju.Ongoing && result != line.result {
			line.err = errTwoResults
		}
		text, line.score, line.result = text[:lastWord], true, max(line.result, result)
	}
	line.moves = plainSeparators(text)
	line.countMoves(line.moves)
	return line
}

var errTwoResults = errors.New("the game has two results that disagree: remove one")

// plainSeparators blanks the separators that only files use: quotes, bars, slashes,
// and a dash that stands between two moves.
func plainSeparators(text string) string {
	if !strings.ContainsAny(text, `"|/-`) {
		return text
	}
	plain := []byte(text)
	for i, c := range plain {
		if c == '"' || c == '|' || c == '/' || c == '-' && isBetweenMoves(text[:i], text[i+1:]) {
			plain[i] = ' '
		}
	}
	return string(plain)
}

func isBetweenMoves(before, after string) bool {
	before, after = strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	return before != "" && after != "" && isDigit(before[len(before)-1]) && isLetter(after[0])
}

// countMoves counts moves and move numbers, loosely.
func (l *moveLine) countMoves(text string) {
	for text != "" {
		n, size := 1, l.size
		switch {
		case strings.HasPrefix(text, "--"):
			n = 2
			l.size++
		case hasPrefixFold(text, "pass"):
			n = 4
			l.size++
		case isLetter(text[0]):
			n = span(text, isLetter)
			n += span(text[n:], isDigit)
			l.size++
		case isDigit(text[0]):
			n = span(text, isDigit)
			if n < len(text) && (text[n] == '.' || text[n] == ')') {
				l.bareNumber = true
				if l.numbers++; l.numbers == 1 {
					l.number, _ = strconv.Atoi(text[:n]) // too large is as wrong as any other
					l.lead = l.size
				}
			}
		}
		text, l.bareNumber = text[n:], l.bareNumber && l.size == size
	}
}

func (l moveLine) points() ([]renju.Point, error) {
	if l.err != nil {
		return nil, l.err
	}
	text := decodeText(l.moves, nil)
	points, err := renju.ParseMoves(text)
	if err != nil && numberPair.MatchString(text) {
		return nil, fmt.Errorf(`%s gives points as numbers, which programs count in different ways: `+
			`write them like "h8", or keep the header of a .psq or .sav file`, words.Quote(text))
	}
	return points, err
}

var (
	numberPair = regexp.MustCompile(`^\W*\d{1,2}[\s,;]+\d{1,2}\b[\d\W]*$`)
	// moveLike matches a word that starts with a point, two points side by side, and
	// a line of nothing but points that are off the board or written row first.
	moveLike = regexp.MustCompile(`(?i)\b[a-p]\d\d?(\D|$)|[a-o]\d\d?[a-o]\d|^((\W*[a-z]\d+)+|(\W*\d\d?[a-p]){2,})\W*$`)
)

// holdsMove reports whether text has anything that was meant as a move, and so
// cannot be passed over as a title.
func holdsMove(text string) bool { return moveLike.MatchString(decodeText(text, nil)) }

// isRuledLine reports whether text is a line drawn under a title or between games.
// Two passes make four dashes, and end a game.
func isRuledLine(text string) bool { return len(text) > 4 && strings.Trim(text, "-=_*") == "" }
