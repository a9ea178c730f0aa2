package diagram_test

import (
	"encoding/xml"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

type picture struct {
	ViewBox  string   `xml:"viewBox,attr"`
	Title    string   `xml:"title"`
	Labels   []string `xml:"text"`
	Elements []struct {
		Class string `xml:"class,attr"`
		X     int    `xml:"cx,attr"`
		Y     int    `xml:"cy,attr"`
	} `xml:",any"`
}

func draw(t *testing.T, figure *diagram.Figure) (p picture) {
	t.Helper()
	require.NoError(t, xml.Unmarshal(diagram.SVG(figure), &p))
	return p
}

func (p picture) classes() map[string]int {
	counts := make(map[string]int)
	for _, element := range p.Elements {
		if element.Class != "" {
			counts[element.Class]++
		}
	}
	return counts
}

func TestSVGPutsStonesOnTheirPoints(t *testing.T) {
	board := renju.Board{}.With(renju.Black, point("b15")).With(renju.White, point("o1"))
	p := draw(t, &diagram.Figure{Board: board, Numbers: map[renju.Point]int{point("o1"): 77}})

	places := make(map[string][2]int)
	for _, element := range p.Elements {
		places[element.Class] = [2]int{element.X, element.Y}
	}
	assert.Equal(t, [2]int{40, 0}, places["black"])
	assert.Equal(t, [2]int{560, 560}, places["white"])
	assert.Len(t, p.Labels, 15+15+1)
	assert.Contains(t, p.Labels, "77")
}

func TestSVGTellsShapesApart(t *testing.T) {
	before := boardOf(t, "e8 f8 i9 j10 g9 g10 g11 h7 h6 h5", "g12 h4")
	move := point("h8")
	p := draw(t, &diagram.Figure{
		Board: before.With(renju.Black, move), Move: move, Shapes: before.Explain(renju.Black, move),
		Forbidden: map[renju.Point]renju.Foul{point("a1"): renju.Overline, move: renju.DoubleThree},
	})
	assert.Equal(t, map[string]int{
		"black": 11, "white": 2, "move": 1, "overline": 1,
		"four": 1, "completion": 1, "three": 1, "extension": 1, "false-three": 1, "blocked": 2,
	}, p.classes())
}

func TestSVGKeepsATitleAsText(t *testing.T) {
	const title = `</title><script>alert("x")</script> & more`
	assert.Equal(t, title, draw(t, &diagram.Figure{Title: title}).Title)
}

func TestSVGCloseUpStaysOnTheBoard(t *testing.T) {
	p := draw(t, &diagram.Figure{Board: boardOf(t, "a1", "b1"), CloseUp: true})
	assert.Equal(t, []string{"a", "b", "c", "d", "3", "2", "1"}, p.Labels)
	assert.Equal(t, draw(t, &diagram.Figure{}).ViewBox, draw(t, &diagram.Figure{CloseUp: true}).ViewBox)
}

func boardOf(t *testing.T, black, white string) (board renju.Board) {
	t.Helper()
	for color, list := range map[renju.Color]string{renju.Black: black, renju.White: white} {
		points, err := renju.ParseMoves(list)
		require.NoError(t, err)
		for _, p := range points {
			board = board.With(color, p)
		}
	}
	return board
}
