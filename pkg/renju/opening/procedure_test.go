package opening_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/opening"
)

// A transcript has on each line the turn that must be shown and the action then taken.
// Its last turn is the one shown once the opening is done.
type transcript [][2]string

const tenOffers = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"

var (
	threeStones = transcript{
		{"first black | move black within 0", "h8"},
		{"first black | move white within 1", "h9"},
		{"first black | move black within 2", "j10"},
	}
	fourStonesWithSwaps = transcript{
		{"first black | move black within 0", "h8"},
		{"second white | swap", "swap"},
		{"first white | move white within 1", "h9"},
		{"second black | swap", "stay"},
		{"second black | move black within 2", "j10"},
		{"first white | swap", "swap"},
		{"second white | move white within 3", "e5"},
	}
	threeStonesAnywhere = transcript{
		{"first black | move black", "a1"},
		{"first black | move white", "o15"},
		{"first black | move black", "h8"},
	}
)

func TestProcedures(t *testing.T) {
	tests := []struct {
		name        string
		procedure   opening.Procedure
		start, rest transcript
		moves       string
		offers      string
	}{
		{"rif", opening.RIF, threeStones, transcript{
			{"second white | swap", "swap"},
			{"first white | move white", "o1"},
			{"second black | offer 2", "offer g8 a1"},
			{"first white | choose [g8 a1]", "choose a1"},
			{"first white"},
		}, "h8 h9 j10 o1 a1", "g8 a1"},
		{"yamaguchi declares before the swap, and a single offer is still chosen", opening.Yamaguchi, threeStones, transcript{
			{"first black | declare 1 to 60", "declare 1"},
			{"second white | swap", "stay"},
			{"second white | move white", "o1"},
			{"first black | offer 1", "offer g8"},
			{"second white | choose [g8]", "choose g8"},
			{"second white"},
		}, "h8 h9 j10 o1 g8", "g8"},
		{"soosyrv-8 has two swaps", opening.Soosyrv8, threeStones, transcript{
			{"second white | swap", "swap"},
			{"first white | move white", "o1"},
			{"first white | declare 1 to 8", "declare 3"},
			{"second black | swap", "swap"},
			{"first black | offer 3", "offer g8 g7 g6"},
			{"second white | choose [g8 g7 g6]", "choose g7"},
			{"second white"},
		}, "h8 h9 j10 o1 g7", "g8 g7 g6"},
		{"tarannikov has no offer", opening.Tarannikov, fourStonesWithSwaps, transcript{
			{"first black | swap", "stay"},
			{"first black | move black within 4", "l12"},
			{"second white | swap", "swap"},
			{"first white"},
		}, "h8 h9 j10 e5 l12", ""},
		{"taraguchi-10 has no swap after the offer", opening.Taraguchi10, fourStonesWithSwaps, transcript{
			{"first black | swap", "stay"},
			{"first black | move black within 4 | offer 10", "offer " + tenOffers},
			{"second white | choose [" + tenOffers + "]", "choose a3"},
			{"second white"},
		}, "h8 h9 j10 e5 a3", tenOffers},
		{"taraguchi-10 has a swap after stone 5", opening.Taraguchi10, fourStonesWithSwaps, transcript{
			{"first black | swap", "stay"},
			{"first black | move black within 4 | offer 10", "l12"},
			{"second white | swap", "stay"},
			{"second white"},
		}, "h8 h9 j10 e5 l12", ""},
		{"taraguchi-10 has no offer for a Black who swapped", opening.Taraguchi10, fourStonesWithSwaps, transcript{
			{"first black | swap", "swap"},
			{"second black | move black within 4", "l12"},
			{"first white | swap", "swap"},
			{"second white"},
		}, "h8 h9 j10 e5 l12", ""},
		{"swap2 ends on a swap", opening.Swap2, threeStonesAnywhere, transcript{
			{"second white | swap | add 2", "swap"},
			{"first white"},
		}, "a1 o15 h8", ""},
		{"swap2 ends when White stays", opening.Swap2, threeStonesAnywhere, transcript{
			{"second white | swap | add 2", "stay"},
			{"second white"},
		}, "a1 o15 h8", ""},
		{"swap2 leaves the choice to the opener after two more stones", opening.Swap2, threeStonesAnywhere, transcript{
			{"second white | swap | add 2", "add o1 b2"},
			{"first black | swap", "swap"},
			{"first white"},
		}, "a1 o15 h8 o1 b2", ""},
		{"center is one stone", opening.Center, threeStones[:1], transcript{{"second white"}}, "h8", ""},
		{"pro leaves stone 2 to the second player", opening.Pro, threeStones[:1], transcript{
			{"second white | move white", "a1"},
			{"first black | move black beyond 2", "k8"},
			{"second white"},
		}, "h8 a1 k8", ""},
		{"swap has no added stones", opening.SwapOnce, threeStonesAnywhere, transcript{
			{"second white | swap", "swap"},
			{"first white"},
		}, "a1 o15 h8", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			state := opening.New(test.procedure, opening.ByShape)
			for _, line := range slices.Concat(test.start, test.rest) {
				require.Equal(t, line[0], describe(state.Turn()))
				require.Equal(t, line[1] == "", state.Done())
				firstIsBlack := strings.HasPrefix(line[0], "first black") || strings.HasPrefix(line[0], "second white")
				require.Equal(t, firstIsBlack, state.BlackPlayer() == opening.First)
				if line[1] != "" {
					require.Nil(t, state.Apply(action(t, line[1])))
				}
			}
			assert.Equal(t, points(t, test.moves), state.Moves())
			assert.Equal(t, points(t, test.offers), state.Offers())
		})
	}
}

func TestSizesOfSoosyrvAndTaraguchi(t *testing.T) {
	for procedure, n := range map[opening.Procedure]int{opening.Soosyrv4: 4, opening.Soosyrv5: 5, opening.Soosyrv7: 7, opening.Soosyrv10: 10} {
		state := play(t, procedure, opening.ByShape, "h8, h9, j10, stay, o1")
		assert.Equal(t, fmt.Sprint("second white | declare 1 to ", n), describe(state.Turn()))
		assert.Equal(t, fmt.Sprint("soosyrv-", n), procedure.String())
	}
	for procedure, n := range map[opening.Procedure]int{opening.Taraguchi5: 5, opening.Taraguchi7: 7} {
		state := play(t, procedure, opening.ByShape, "h8, stay, h9, stay, j10, stay, e5, stay")
		assert.Equal(t, fmt.Sprint("first black | move black within 4 | offer ", n), describe(state.Turn()))
		assert.Equal(t, fmt.Sprint("taraguchi-", n), procedure.String())
	}
}
