package opening_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/tests/sample"
)

var namedOpenings = []struct{ moves, code, name string }{
	{"h8 h9 h10", "D1", "Kansei"},
	{"h8 h9 i10", "D2", "Keigetsu"},
	{"h8 h9 j10", "D3", "Sosei"},
	{"h8 h9 i9", "D4", "Kagetsu"},
	{"h8 h9 j9", "D5", "Zangetsu"},
	{"h8 h9 i8", "D6", "Ugetsu"},
	{"h8 h9 j8", "D7", "Kinsei"},
	{"h8 h9 h7", "D8", "Shogetsu"},
	{"h8 h9 i7", "D9", "Kyugetsu"},
	{"h8 h9 j7", "D10", "Shingetsu"},
	{"h8 h9 h6", "D11", "Zuisei"},
	{"h8 h9 i6", "D12", "Sangetsu"},
	{"h8 h9 j6", "D13", "Yusei"},
	{"h8 i9 j10", "I1", "Chosei"},
	{"h8 i9 j9", "I2", "Kyogetsu"},
	{"h8 i9 j8", "I3", "Kosei"},
	{"h8 i9 j7", "I4", "Suigetsu"},
	{"h8 i9 j6", "I5", "Ryusei"},
	{"h8 i9 i8", "I6", "Ungetsu"},
	{"h8 i9 i7", "I7", "Hogetsu"},
	{"h8 i9 i6", "I8", "Rangetsu"},
	{"h8 i9 h7", "I9", "Gingetsu"},
	{"h8 i9 h6", "I10", "Myojo"},
	{"h8 i9 g7", "I11", "Shagetsu"},
	{"h8 i9 g6", "I12", "Meigetsu"},
	{"h8 i9 f6", "I13", "Suisei"},
}

func TestIdentifyInEveryOrientation(t *testing.T) {
	for _, named := range namedOpenings {
		for orientation := range 8 {
			moves := points(t, named.moves+" a1")
			for i, p := range moves {
				moves[i] = sample.Turn(p, orientation)
			}
			got, ok := opening.Identify(moves)
			assert.True(t, ok)
			assert.Equal(t, opening.Opening{Code: named.code, Name: named.name}, got)
		}
	}
}

func TestLegalFirstThreeMovesAreThe26Openings(t *testing.T) {
	// Swap2 alone lets the first stones go anywhere.
	for _, procedure := range procedures[:opening.Swap2] {
		states := []opening.State{opening.New(procedure, opening.ByShape)}
		for range 3 {
			states = afterEveryMove(states)
		}
		require.Len(t, states, 8*23)
		names, codes := map[string]bool{}, map[string]bool{}
		for _, state := range states {
			got, ok := opening.Identify(state.Moves())
			require.True(t, ok, state.Moves())
			names[got.Name], codes[got.Code] = true, true
		}
		assert.Len(t, names, 26)
		assert.Len(t, codes, 26)
	}
}

// afterEveryMove returns all the states that one more stone leads to, declining any swap.
func afterEveryMove(states []opening.State) (next []opening.State) {
	for _, state := range states {
		state.Apply(opening.Action{Type: opening.Swap})
		for _, p := range emptyPoints(nil) {
			if trial := state; trial.Apply(opening.Action{Point: p}) == nil {
				next = append(next, trial)
			}
		}
	}
	return next
}

func TestNothingElseIsAnOpening(t *testing.T) {
	for _, moves := range []string{"", "h8", "h8 h9", "g8 g9 g10", "i8 h9 h10", "pass h9 h10"} {
		_, ok := opening.Identify(points(t, moves))
		assert.False(t, ok, moves)
	}
	found := 0
	for i := range 1 << 16 {
		if _, ok := opening.Identify([]renju.Point{renju.PointXY(7, 7), renju.Point(i >> 8), renju.Point(i)}); ok {
			found++
		}
	}
	assert.Equal(t, 8*23, found)
}

func TestIdentifyAllocatesNothing(t *testing.T) {
	moves := points(t, "h8 g7 j6")
	assert.Zero(t, testing.AllocsPerRun(100, func() { opening.Identify(moves) }))
}

func BenchmarkIdentify(b *testing.B) {
	moves := points(b, "h8 g7 j6")
	for b.Loop() {
		opening.Identify(moves)
	}
}
