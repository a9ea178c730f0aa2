package renju

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// Size is the number of points on a side of the board.
const Size = 15

// A Point is a place on the board, or [Pass]. The zero Point is [NoPoint].
//
// Points are ordered by row and then by column, from a1 to o15. Their numeric
// values are not promised: store them as text.
type Point uint8

// The high four bits of a Point are its row and the low four its column, both
// counted from 1, so h8 is 0x88. Row 0 and column 0 are off the board.
const (
	// NoPoint stands for any place off the board.
	NoPoint Point = 0x00
	// Pass is the move that places no stone.
	Pass Point = 0x01
)

// ErrOffBoard is wrapped by the error for text that names a point, but one that
// the board does not have, such as "p3" or "15,0".
var ErrOffBoard = errors.New("off the board")

// PointXY returns the point at x, y, counted from zero at the top left as Gomocup
// does: 0,0 is a15. It returns [NoPoint] when that is off the board.
func PointXY(x, y int) Point {
	if uint(x) >= Size || uint(y) >= Size {
		return NoPoint
	}
	return pointAt(uint(x+1), uint(Size-y))
}

func pointAt(column, row uint) Point { return Point(row<<4 | column) }
func (p Point) column() uint         { return uint(p & 15) }
func (p Point) row() uint            { return uint(p >> 4) }

// XY is the inverse of [PointXY], for a point on the board.
func (p Point) XY() (x, y int) { return int(p.column()) - 1, Size - int(p.row()) }

// OnBoard reports whether p is one of the 225 points.
func (p Point) OnBoard() bool { return p.row() != 0 && p.column() != 0 }

// String returns a name such as "h8", or "pass", or "none".
func (p Point) String() string { return pointNames[p] }

var pointNames = func() (names [256]string) {
	for i := range names {
		switch p := Point(i); {
		case p.OnBoard():
			names[p] = string(rune('a'+p.column()-1)) + strconv.Itoa(int(p.row()))
		case p == Pass:
			names[p] = "pass"
		default:
			names[p] = "none"
		}
	}
	return names
}()

// MarshalText returns the point's name. It fails for a point off the board.
func (p Point) MarshalText() ([]byte, error) {
	if !p.OnBoard() && p != Pass {
		return nil, fmt.Errorf("the point is %w", ErrOffBoard)
	}
	return []byte(p.String()), nil
}

// UnmarshalText reads what [ParsePoint] reads.
func (p *Point) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePoint(string(text))
	return err
}

// ParsePoint reads a column a to o and a row 1 to 15 ("h8"), the "x,y" of
// [PointXY] ("7,7"), or a pass ("pass" or "--"). Letter case, full-width
// characters and surrounding spaces do not matter. The error may wrap [ErrOffBoard].
func ParsePoint(text string) (Point, error) {
	name := strings.TrimSpace(text)
	if p, n := scanMove(name); n > 0 && n == len(name) {
		if p == NoPoint {
			return NoPoint, offBoardError(name)
		}
		return p, nil
	}
	if narrow := words.Narrow(name); narrow != name {
		return ParsePoint(narrow)
	}
	left, right, _ := strings.Cut(name, ",")
	x, okX := parseCoordinate(left)
	y, okY := parseCoordinate(right)
	if !okX || !okY {
		return NoPoint, fmt.Errorf(`%s is not a point: write a column and a row, like "h8"%s`, words.Quote(text), alphabetHint(name))
	}
	if p := PointXY(x, y); p != NoPoint {
		return p, nil
	}
	return NoPoint, fmt.Errorf("%s is %w: x and y run from 0 to 14", words.Quote(name), ErrOffBoard)
}

// MustParsePoint is [ParsePoint] for constants. It panics on an error.
func MustParsePoint(text string) Point {
	p, err := ParsePoint(text)
	if err != nil {
		panic("renju: " + err.Error())
	}
	return p
}

// parseCoordinate reads an integer. One too large for an int is merely off the board.
func parseCoordinate(text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// scanMove reads a pass, or a letter and all the digits after it, from the start
// of text. It returns the number of bytes read, which is zero if there is neither.
func scanMove(text string) (p Point, n int) {
	if len(text) < 2 {
		return NoPoint, 0
	}
	x := int(text[0]|0x20) - 'a'
	if x < 0 || x >= 26 || !isDigit(text[1]) {
		switch {
		case strings.HasPrefix(text, "--"):
			return Pass, 2
		case len(text) >= 4 && strings.EqualFold(text[:4], "pass"):
			return Pass, 4
		}
		return NoPoint, 0
	}
	row := 0
	for n = 1; n < len(text) && isDigit(text[n]); n++ {
		row = min(10*row+int(text[n]-'0'), Size+1)
	}
	return PointXY(x, Size-row), n
}

func isDigit(c byte) bool { return c-'0' < 10 }

// alphabetHint names the letter that starts text, if it only looks Latin. Such a letter is
// never read as a column: a Cyrillic Н may stand for the H that it resembles, or the N that it sounds like.
func alphabetHint(text string) string {
	switch r, _ := utf8.DecodeRuneInString(text); {
	case 'Ѐ' <= r && r <= 'ӿ':
		return fmt.Sprintf("; %q is a Cyrillic letter, and columns are Latin", string(r))
	case 'Α' <= r && r <= 'ω':
		return fmt.Sprintf("; %q is a Greek letter, and columns are Latin", string(r))
	}
	return ""
}

const skippedColumnHint = "if the source skips the letter i, as Go boards do, change j to p into i to o"

func offBoardError(name string) error {
	if name[0]|0x20 == 'p' {
		return fmt.Errorf("%s is %w: columns run from a to o; %s", words.Quote(name), ErrOffBoard, skippedColumnHint)
	}
	return fmt.Errorf("%s is %w: columns run from a to o and rows from 1 to 15", words.Quote(name), ErrOffBoard)
}
