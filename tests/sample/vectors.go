package sample

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/need"
)

// A Vector is a request, and fields that its answer must have.
type Vector struct {
	Name    string          `json:"name"`
	Request json.RawMessage `json:"request"`
	Expect  map[string]any  `json:"expect"`
}

// Vectors reads tests/testdata/vectors/NAME.jsonl.
func Vectors(tb testing.TB, name string) (vectors []Vector) {
	tb.Helper()
	text, err := os.ReadFile(need.Repo(tb, "tests/testdata/vectors/"+name+".jsonl"))
	require.NoError(tb, err)
	for line := range strings.Lines(string(text)) {
		var v Vector
		require.NoError(tb, json.Unmarshal([]byte(line), &v))
		vectors = append(vectors, v)
	}
	require.NotEmpty(tb, vectors)
	return vectors
}

// Position returns the vector's board under its rules, and its side to move and
// its move where it has them.
func (v Vector) Position(tb testing.TB) (board renju.Board, toMove renju.Color, move renju.Point) {
	tb.Helper()
	var request struct {
		Position struct {
			Black, White []renju.Point
			ToMove       renju.Color `json:"to_move"`
		}
		Move  renju.Point
		Rules renju.Rules
	}
	require.NoError(tb, json.Unmarshal(v.Request, &request))
	for _, p := range request.Position.Black {
		board = board.With(renju.Black, p)
	}
	for _, p := range request.Position.White {
		board = board.With(renju.White, p)
	}
	return board.WithRules(request.Rules), request.Position.ToMove, request.Move
}

// HardBoard has hundreds of thousands of ways for Black to play fours.
const HardBoard = ".oo.x.x.o.xxxoo.ox....o...x...oxooxoox.o.o.oo..xo....o.x...oxx......oo...x." +
	".x....o...oo..xo.o..x.xx.x..ooo..xoo....o.......o...x.oxxx..xo............." +
	"..o....x..o...x..ox.o...o..oxoxoxxx......x.o...o.o..xxxo..x..x.oo..oo.....o"

// HardPuzzle is a request that keeps the solver busy for many seconds, and gets no result.
const HardPuzzle = `{"position":{"to_move":"black","board":"` + HardBoard + `"},"mode":"vct","max_nodes":50000000}`
