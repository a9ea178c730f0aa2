package renju

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// parseDrawing reads a board as people draw one; see [ParseBoard].
func parseDrawing(text string) (Board, error) {
	rows, err := drawnRows(words.Narrow(text))
	if err != nil {
		return Board{}, err
	}
	if rows, err = stripRowLabels(rows); err != nil {
		return Board{}, err
	}
	var b Board
	for y, row := range rows {
		x := 0
		for _, symbol := range row {
			c, ok := colorOfSymbol(symbol)
			if !ok {
				return Board{}, fmt.Errorf("%s has %q: use . for an empty point, x for Black and o for White",
					describeRow(y), symbol)
			}
			b = b.With(c, PointXY(x, y))
			x++
		}
		if x != Size {
			return Board{}, fmt.Errorf("%s has %d points, not 15", describeRow(y), x)
		}
	}
	return b, nil
}

// drawnRows splits text into 15 rows, without blanks or column labels.
func drawnRows(text string) ([]string, error) {
	rows := make([]string, 0, Size)
	count := 0
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		row = strings.Map(dropBlank, row)
		switch {
		case strings.EqualFold(row, "abcdefghjklmnop"):
			return nil, errors.New("the column labels skip i, so points would be misread: label them a to o")
		case row == "" || isColumnLabels(row) || isFrame(row):
		default:
			if count++; count <= Size {
				rows = append(rows, row)
			}
		}
	}
	switch count {
	case Size:
		return rows, nil
	case 1:
		return cutIntoRows(rows[0])
	}
	return nil, fmt.Errorf("the board has %d rows, not 15", count)
}

func cutIntoRows(text string) ([]string, error) {
	if n := utf8.RuneCountInString(text); n != Size*Size {
		return nil, fmt.Errorf("the board has %d points, not 225: give 15 rows of 15", n)
	}
	rows := make([]string, 0, Size)
	for row := range slices.Chunk([]rune(text), Size) {
		rows = append(rows, string(row))
	}
	return rows, nil
}

// dropBlank drops spaces, and the straight lines that a drawing has between its points or round them.
func dropBlank(r rune) rune {
	if isBlank(r) || isBoxDrawing(r) && strings.ContainsRune("─━═│┃║", r) {
		return -1
	}
	return r
}

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

// isFrame reports whether a row is only the two corners of a frame.
func isFrame(row string) bool {
	return utf8.RuneCountInString(row) == 2 && strings.TrimFunc(row, isBoxDrawing) == ""
}

func isColumnLabels(row string) bool {
	return strings.EqualFold(row, "abcdefghijklmno") ||
		row == "01234567891011121314" || row == "123456789101112131415"
}

// A labelling is a way to number the rows of a drawing.
type labelling struct {
	top, step   int
	left, right bool
}

// labellings are 15 to 1, the y of [PointXY], and 1 to 15, on either or both sides.
var labellings = []labelling{
	{Size, -1, true, false}, {Size, -1, true, true}, {Size, -1, false, true},
	{0, 1, true, false}, {0, 1, true, true}, {0, 1, false, true},
	{1, 1, true, false}, {1, 1, true, true}, {1, 1, false, true},
}

// stripRowLabels returns the rows without their labels. Since 0, 1 and 2 are points
// too, a single row cannot show what is a label: one labelling must fit them all.
func stripRowLabels(rows []string) ([]string, error) {
	if !slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) > Size }) {
		return rows, nil
	}
	var best labelling
	var stripped []string
	for _, l := range labellings {
		if fitting := l.strip(rows); len(fitting) > len(stripped) {
			best, stripped = l, fitting
		}
	}
	switch y := len(stripped); {
	case y == Size && best.top == 1:
		return nil, errors.New("the top row is labelled 1, but rows count from the bottom: put row 15 first")
	case y == Size:
		return stripped, nil
	case y > 1 || strings.HasPrefix(rows[0], "15"):
		return nil, fmt.Errorf("%s must have its label and 15 points", describeRow(y))
	}
	return rows, nil
}

// strip removes the labels from the top down, and stops at a row that does not then have 15 points.
func (l labelling) strip(rows []string) (stripped []string) {
	for y, row := range rows {
		label := strconv.Itoa(l.top + y*l.step)
		inner, ok := l.cut(row, label)
		if !ok {
			if inner, ok = l.cut(row, "0"+label); !ok {
				break
			}
		}
		stripped = append(stripped, inner)
	}
	return stripped
}

func (l labelling) cut(row, label string) (inner string, ok bool) {
	ok = true
	if l.left {
		row, ok = strings.CutPrefix(row, label)
	}
	if l.right && ok {
		row, ok = strings.CutSuffix(row, label)
	}
	return row, ok && utf8.RuneCountInString(row) == Size
}

func colorOfSymbol(symbol rune) (Color, bool) {
	switch symbol {
	case '.', '-', '_', '+', '0':
		return NoColor, true
	case 'x', 'X', '●', '1':
		return Black, true
	case 'o', 'O', '○', '2':
		return White, true
	}
	return NoColor, isBoxDrawing(symbol)
}

func describeRow(y int) string {
	return fmt.Sprintf("row %d (line %d from the top)", Size-y, y+1)
}
