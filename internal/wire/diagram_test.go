package wire_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

// A sketch is what a figure shows, in brief.
type sketch struct {
	black, white, numbers, forbidden, threes int
	move                                     string
	foul                                     renju.Foul
}

func sketchOf(f *diagram.Figure) sketch {
	return sketch{
		f.Board.Stones(renju.Black).Len(), f.Board.Stones(renju.White).Len(),
		len(f.Numbers), len(f.Forbidden), len(f.Shapes.Threes), f.Move.String(), f.Foul,
	}
}

// Links to pictures are kept in forums and mail, so these must never change their meaning.
func TestDiagramLinks(t *testing.T) {
	const fork = "moves=f8a1g8b1h6a2h7b3"
	for query, want := range map[string]sketch{
		"moves=": {0, 0, 0, 0, 0, "none", renju.NoFoul},
		fork:     {4, 4, 8, 1, 0, "b3", renju.NoFoul},
		fork + "&fbclid=a&gclid=&utm_term=5%;&utm_term=c": {4, 4, 8, 1, 0, "b3", renju.NoFoul},
		fork + "h8":                                     {5, 4, 9, 0, 2, "h8", renju.DoubleThree},
		fork + "&move=h8":                               {5, 4, 9, 1, 2, "h8", renju.DoubleThree},
		fork + "&move=7,7&on_forbidden=reject":          {5, 4, 9, 1, 2, "h8", renju.DoubleThree},
		fork + "&move=H8&rules=freestyle":               {5, 4, 9, 0, 2, "h8", renju.NoFoul},
		fork + "&move=h8&show=":                         {5, 4, 0, 0, 0, "h8", renju.DoubleThree},
		fork + "&move=h8&show=numbers":                  {5, 4, 9, 0, 0, "h8", renju.DoubleThree},
		fork + "&move=h8&show=Shapes,forbidden":         {5, 4, 0, 1, 2, "h8", renju.DoubleThree},
		fork + "&move=a1":                               {4, 4, 8, 1, 0, "a1", renju.Occupied},
		fork + "h8&move=o15":                            {5, 4, 9, 0, 0, "o15", renju.GameOver},
		"moves=1.+h8+pass+2.+i9&move=pass":              {2, 0, 2, 0, 0, "pass", renju.NoFoul},
		"black=f8g8h6h7&to_move=white&moves=a1h8":       {5, 1, 2, 0, 2, "h8", renju.DoubleThree},
		"black=f8g8h6h7&to_move=white&moves=a1&move=h8": {5, 1, 2, 1, 2, "h8", renju.DoubleThree},
		"black=f8g8h6h7":                                {4, 0, 0, 1, 0, "none", renju.NoFoul},
		"black=h8&white=f9,g9&to_move=white&move=h9":    {1, 3, 0, 0, 1, "h9", renju.NoFoul},
	} {
		figure, err := wire.Diagram(query)
		require.NoError(t, err, query)
		assert.Equal(t, want, sketchOf(figure), query)
	}
}

func TestDiagramCountsPassesInItsNumbers(t *testing.T) {
	figure, err := wire.Diagram("moves=h8passi9&move=a1")
	require.NoError(t, err)
	at := renju.MustParsePoint
	assert.Equal(t, map[renju.Point]int{at("h8"): 1, at("i9"): 3, at("a1"): 4}, figure.Numbers)
	assert.Equal(t, renju.White, figure.Board.At(at("a1")))
	assert.Equal(t, "White plays a1.", figure.Title)
}

func TestDiagramProblems(t *testing.T) {
	for query, want := range map[string]struct {
		code  referee.Code
		words string
	}{
		"":                       {referee.InvalidValue, "the empty board is ?moves="},
		"moves=h8&black=a1a2":    {referee.ToMoveRequired, "to_move"},
		"moves=a1&black=a1":      {referee.IllegalHistory, "move 1"},
		"moves=h8&moves=h9":      {referee.InvalidValue, "give it once"},
		"moves=%zz":              {referee.InvalidValue, "percent-encode"},
		"moves=h8&size=9":        {referee.UnknownField, "size"},
		"moves=h8&utm=1":         {referee.UnknownField, "utm"},
		"moves=h8&width=159":     {referee.InvalidValue, "from 160 to 1600"},
		"moves=h8&width=1601":    {referee.InvalidValue, "from 160 to 1600"},
		"moves=h8&width=wide":    {referee.InvalidValue, `"width"`},
		"moves=h8&theme=dark":    {referee.InvalidValue, "wood or print"},
		"moves=h8&show=arrows":   {referee.InvalidValue, `"arrows" cannot be shown`},
		"moves=h8&rules=go":      {referee.InvalidValue, `"rules"`},
		"moves=h8&move=p3":       {referee.BadPoint, `"move"`},
		"moves=h8&move=":         {referee.BadPoint, `"move"`},
		"moves=h8h8":             {referee.IllegalHistory, "move 2"},
		"black=h8&white=h8":      {referee.ImpossiblePosition, "h8"},
		"black=h8h9h10&move=a1":  {referee.ToMoveRequired, "to_move"},
		"moves=h8&to_move=black": {referee.InvalidValue, "White's turn"},
	} {
		_, err := wire.Diagram(query)
		require.Error(t, err, query)
		problem := referee.AsProblem(err)
		assert.Equal(t, want.code, problem.Code, query)
		assert.Contains(t, problem.Error(), want.words, query)
		assert.Empty(t, problem.Pointer, query)
	}
}
