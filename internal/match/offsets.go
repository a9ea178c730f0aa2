package match

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// An offsetReader reads Gomocup's offset form: an opening a line, like "0,0, 1,-1, 2,0",
// where each pair says how far a stone is to the right of the centre, and below it.
type offsetReader struct {
	lines *text.LineReader
	line  int
}

func newOffsetReader(file io.Reader) *offsetReader {
	// The form is ASCII, so with no byte-order mark, UTF-16 differs only by its zero bytes.
	padding := runes.Predicate(func(r rune) bool { return r == 0 || r == '\uFEFF' })
	decoder := transform.Chain(text.Decoder(), runes.Remove(padding))
	return &offsetReader{lines: text.NewLineReader(transform.NewReader(file, decoder), 64<<10)}
}

// offsetLine is loose, so that a slip on the first line is reported as one in this form.
var offsetLine = regexp.MustCompile(`^[-+]?\d+\s*,\s*[-+]?\d`)

var namedPoint = regexp.MustCompile(`\pL\d`)

// isOffsetForm tells the form from the start of a file.
func isOffsetForm(head []byte) bool {
	line, _ := newOffsetReader(bytes.NewReader(head)).nextLine()
	return offsetLine.MatchString(line) && !namedPoint.MatchString(line)
}

// nextLine returns the next line that has more than a comment, or io.EOF.
func (r *offsetReader) nextLine() (string, error) {
	for {
		r.line++
		line, cut, err := r.lines.Next()
		if cut {
			return "", fmt.Errorf("line %d is too long for an opening", r.line)
		}
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line != "" || err != nil {
			return line, err
		}
	}
}

// next is like [record.Reader.Next].
func (r *offsetReader) next() (record.Game, error) {
	line, err := r.nextLine()
	if err != nil {
		return record.Game{}, err
	}
	moves, err := parseOffsets(line)
	if err != nil {
		return record.Game{}, fmt.Errorf("line %d: %w", r.line, err)
	}
	return record.Game{Line: r.line, ToMove: renju.Black, Moves: moves}, nil
}

func parseOffsets(line string) (moves []record.Move, err error) {
	const centre = renju.Size / 2
	var offsets []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		offset, err := strconv.Atoi(word)
		if err != nil || offset < -centre || offset > centre {
			return nil, fmt.Errorf("%q is no offset: those count from the centre, and run from -%d to %[2]d", text.Echo(word), centre)
		}
		offsets = append(offsets, offset)
	}
	if len(offsets) == 0 || len(offsets)%2 != 0 {
		return nil, fmt.Errorf(`it has %s, but offsets come in pairs, like "0,0, 1,-1"`, text.Count(len(offsets), "number"))
	}
	for pair := range slices.Chunk(offsets, 2) {
		moves = append(moves, record.Move{Point: renju.PointXY(centre+pair[0], centre+pair[1])})
	}
	return moves, nil
}
