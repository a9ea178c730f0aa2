package diagram_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/need"
)

var update = flag.Bool("update", false, "redraw the pictures of docs/rules.md")

// rulePictures are the pictures of docs/rules.md, as queries to /v1/diagram.svg.
var rulePictures = map[string]string{
	"five":                   "black=f6g7i9j10&white=e5&move=h8",
	"open-four":              "black=f8g8h8&move=i8",
	"four":                   "black=e8f8h8&white=d8&move=i8",
	"three":                  "black=f8g8&move=h8",
	"split-three":            "black=e8f8&move=h8",
	"overline":               "black=e8f8g8i8j8&move=h8",
	"double-four":            "black=e8f8g8h9h10h11&white=d8h12&move=h8",
	"double-three":           "black=f8g8h9h10&move=h8",
	"five-first":             "black=f8g8h9h10f6g7i9j10&move=h8",
	"no-room":                "black=g8i8h9h10&white=e8k8&move=h8",
	"extension-double-four":  "black=e8f8h6h7g9g10g11&white=g12&move=h8",
	"extension-five":         "black=e8f8h7h6g9g10g11g12&white=g13&move=h8",
	"extension-double-three": "black=e8f8i9j10g10g11h7i6&move=h8",
	"imagined":               "black=e8f8i9j10g10g11h7i6h8&move=g8",
	"one-level-more":         "black=e8f8i9j10g10g11h7i6d6e7&white=c5&move=h8",
	"imagined-again":         "black=e8f8i9j10g10g11h7i6d6e7h8&white=c5&move=g8",
	"un-fouling-first":       "black=f8g8h9h10&move=e8",
	"un-fouling-then":        "black=f8g8h9h10e8&white=d8&move=h8",
}

func readRules(t *testing.T) string {
	t.Helper()
	return readText(t, need.Repo(t, "docs/rules.md"))
}

// readText gives the same text whatever line endings the checkout has.
func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// A picture's alternative text is the referee's verdict, so the page claims nothing
// that the referee does not. Only the drawing is updated: a changed verdict needs a reader.
func TestPicturesOfTheRules(t *testing.T) {
	claims := make(map[string]string)
	for _, match := range regexp.MustCompile(`!\[(.*?)\]\(img/rules/(.*?)\.svg\)`).FindAllStringSubmatch(readRules(t), -1) {
		claims[match[2]] = match[1]
	}
	folder := need.Repo(t, "docs/img/rules")
	for name, query := range rulePictures {
		figure, err := wire.Diagram(query + "&to_move=black&show=shapes")
		require.NoError(t, err, name)
		assert.Equal(t, figure.Title, claims[name], name)

		figure.CloseUp = true
		path := filepath.Join(folder, name+".svg")
		if *update {
			require.NoError(t, os.WriteFile(path, diagram.SVG(figure), 0o644))
		}
		assert.Equal(t, string(diagram.SVG(figure)), readText(t, path), "run go test ./internal/diagram -update")
	}
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, files, len(rulePictures), "files in docs/img/rules")
	assert.Len(t, claims, len(rulePictures), "pictures in docs/rules.md")
}

// The tables of lines give a line, and how many fours and threes its capital makes.
func TestLinesOfTheRules(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| `([.xoXO]+)` \\| (\\d) \\| (\\d) \\|").FindAllStringSubmatch(readRules(t), -1)

	require.NotEmpty(t, rows)
	for _, row := range rows {
		line := row[1]
		start := (renju.Size - len(line)) / 2
		var board renju.Board
		for i, symbol := range line {
			board = board.With(map[rune]renju.Color{'x': renju.Black, 'o': renju.White}[symbol], renju.PointXY(start+i, 7))
		}
		at := strings.IndexAny(line, "XO")
		shapes := board.Explain(map[byte]renju.Color{'X': renju.Black, 'O': renju.White}[line[at]], renju.PointXY(start+at, 7))
		assert.Equal(t, row[2], strconv.Itoa(len(shapes.Fours)), "fours of %s", line)
		assert.Equal(t, row[3], strconv.Itoa(len(shapes.Threes)), "threes of %s", line)
	}
}
