package renju

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// parseDrawing reads a board as people draw one; see [ParseBoard].
func parseDrawing(text string) (Board, error) {
	rows, err := drawnRows(text)
	if err != nil {
		return Board{}, err
	}
	if err := stripRowLabels(rows); err != nil {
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
		case row == "" || isColumnLabels(row):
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

func dropBlank(r rune) rune {
	if isBlank(r) {
		return -1
	}
	return r
}

func isColumnLabels(row string) bool {
	return strings.EqualFold(row, "abcdefghijklmno") ||
		row == "01234567891011121314" || row == "123456789101112131415"
}

// stripRowLabels removes the labels from either or both ends of the rows. Since 0, 1
// and 2 are points too, the top row decides for all: it is labelled if it has too
// many points and starts or ends with 15, or with the 0 of [PointXY].
func stripRowLabels(rows []string) error {
	var label func(y int) int
	switch {
	case hasLabel(rows[0], Size) || strings.HasPrefix(rows[0], "15"):
		label = func(y int) int { return Size - y }
	case hasLabel(rows[0], 0) && hasLabel(rows[1], 1):
		label = func(y int) int { return y }
	case hasLabel(rows[0], 1) && hasLabel(rows[1], 2):
		return errors.New("the top row is labelled 1, but rows count from the bottom: put row 15 first")
	default:
		return nil
	}
	for y, row := range rows {
		var ok bool
		if rows[y], ok = withoutLabel(row, label(y)); !ok {
			return fmt.Errorf("%s must have the label %d and 15 points", describeRow(y), label(y))
		}
	}
	return nil
}

func hasLabel(row string, number int) bool {
	_, ok := withoutLabel(row, number)
	return ok
}

func withoutLabel(row string, number int) (string, bool) {
	plain := strconv.Itoa(number)
	for _, label := range []string{plain, "0" + plain} {
		left, right := strings.TrimPrefix(row, label), strings.TrimSuffix(row, label)
		for _, inner := range []string{left, strings.TrimSuffix(left, label), right} {
			if inner != row && utf8.RuneCountInString(inner) == Size {
				return inner, true
			}
		}
	}
	return "", false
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
	return NoColor, false
}

func describeRow(y int) string {
	return fmt.Sprintf("row %d (line %d from the top)", Size-y, y+1)
}
