package diagram_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

var point = renju.MustParsePoint

func TestText(t *testing.T) {
	board := renju.Board{}.With(renju.Black, point("h8")).With(renju.White, point("a15")).With(renju.White, point("o1"))
	marks := map[renju.Point]rune{point("g8"): '3', point("o1"): '●'}

	assert.Equal(t, `    a b c d e f g h i j k l m n o
15  o . . . . . . . . . . . . . .
14  . . . . . . . . . . . . . . .
13  . . . . . . . . . . . . . . .
12  . . . . . . . . . . . . . . .
11  . . . . . . . . . . . . . . .
10  . . . . . . . . . . . . . . .
 9  . . . . . . . . . . . . . . .
 8  . . . . . . 3[x]. . . . . . .
 7  . . . . . . . . . . . . . . .
 6  . . . . . . . . . . . . . . .
 5  . . . . . . . . . . . . . . .
 4  . . . . . . . . . . . . . . .
 3  . . . . . . . . . . . . . . .
 2  . . . . . . . . . . . . . . .
 1  . . . . . . . . . . . . . . ●
`, diagram.Text(board, point("h8"), marks))

	assert.Contains(t, diagram.Text(board, point("a15"), nil), "15 [o]. .")
	assert.True(t, strings.HasSuffix(diagram.Text(board, point("o1"), nil), ". .[o]\n"))
	assert.NotContains(t, diagram.Text(board, renju.NoPoint, nil), "[")
}

func TestBanSymbol(t *testing.T) {
	symbols := []byte{diagram.BanSymbol(renju.DoubleThree), diagram.BanSymbol(renju.DoubleFour), diagram.BanSymbol(renju.Overline)}
	assert.Equal(t, "346", string(symbols))
}
