package opening_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/opening"
)

func TestRefusals(t *testing.T) {
	const (
		three   = "h8, h9, h7"
		toOffer = three + ", stay, h6"
		offered = toOffer + ", offer g8 g9"
		four    = "h8, stay, h9, stay, j10, stay, e5"
	)
	tests := []struct {
		name           string
		procedure      opening.Procedure
		before, action string
		reason, says   string
	}{
		{"the opener places White's stone too", opening.RIF, "h8", "second: h9", "out_of_turn", "first player's turn, to place stone 2"},
		{"the turn comes before the type", opening.RIF, three, "first: p3", "out_of_turn", "say whether to swap"},
		{"a swap must be answered", opening.RIF, three, "h6", "not_allowed_now", "second player must say whether to swap."},
		{"the type comes before the point", opening.RIF, three, "p3", "not_allowed_now", ""},
		{"nobody is out of turn once it is done", opening.Swap2, three + ", stay", "first: a1", "not_allowed_now", "over"},
		{"a pass", opening.Swap2, "", "pass", "not_allowed_now", "pass"},
		{"a pass comes first wherever it stands", opening.RIF, toOffer, "offer h8 p3 pass", "not_allowed_now", "pass"},
		{"an offer before the swap is declined", opening.Taraguchi10, four, "offer " + tenOffers, "not_allowed_now", ""},
		{"an offer by a Black who swapped", opening.Taraguchi10, four + ", swap", "offer " + tenOffers, "not_allowed_now", "must place stone 5."},
		{"a second answer to a swap", opening.Taraguchi10, four + ", stay", "swap", "not_allowed_now", "place stone 5 or offer 10 fifth moves"},
		{"a swap after the offer", opening.Taraguchi10, four + ", stay, offer " + tenOffers, "swap", "not_allowed_now", "choose"},
		{"a move in place of a choice", opening.RIF, offered, "g8", "not_allowed_now", "choose"},
		{"a move in place of a declaration", opening.Yamaguchi, three, "g8", "not_allowed_now", "declare"},
		{"stone 4 before White has decided", opening.Swap2, three, "g8", "not_allowed_now", "swap or add 2 stones"},
		{"off the board comes before the zone", opening.RIF, "", "p3", "off_board", "off the board"},
		{"off the board comes before an earlier occupied point", opening.RIF, toOffer, "offer h8 p3", "off_board", ""},
		{"a choice off the board", opening.RIF, offered, "choose p3", "off_board", ""},
		{"a move on a stone", opening.RIF, "h8", "h8", "occupied", "already"},
		{"occupied comes before the count", opening.RIF, toOffer, "offer h8", "occupied", ""},
		{"a choice of a stone", opening.RIF, offered, "choose h8", "occupied", ""},
		{"one point added twice", opening.Swap2, three, "add a1 a1", "occupied", ""},
		{"stone 1 off centre", opening.RIF, "", "h9", "outside_zone", "Stone 1 must go on the centre point."},
		{"stone 3 too far out", opening.RIF, "h8, h9", "h11", "outside_zone", "Stone 3 must go in the central 5×5 square."},
		{"a declaration of none", opening.Yamaguchi, three, "declare 0", "wrong_count", "from 1 to 60, not 0"},
		{"a declaration of nine", opening.Soosyrv8, toOffer, "declare 9", "wrong_count", "from 1 to 8, not 9"},
		{"an empty offer", opening.RIF, toOffer, "offer", "wrong_count", "offer 2 fifth moves, not 0"},
		{"more than declared", opening.Yamaguchi, three + ", declare 1, stay, h6", "offer a1 a2", "wrong_count", "1 fifth move, not 2"},
		{"the count comes before symmetry", opening.RIF, toOffer, "offer g8 i8 g7", "wrong_count", ""},
		{"one stone added", opening.Swap2, three, "add a1", "wrong_count", "add 2 stones, not 1"},
		{"the mirror image of an offer", opening.RIF, offered, "choose i8", "not_offered", "offered"},
		{"mirror images", opening.RIF, toOffer, "offer g8 i8", "symmetric_offers", "symmetric"},
		{"one point offered twice", opening.RIF, toOffer, "offer a1 a1", "symmetric_offers", "repeated"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			state := play(t, test.procedure, opening.ByShape, test.before)
			before := state
			refusal := state.Apply(action(t, test.action))
			require.NotNil(t, refusal)
			assert.Equal(t, test.reason, refusal.Reason.String())
			assert.Contains(t, refusal.Message, test.says)
			assert.Equal(t, refusal.Reason == opening.SymmetricOffers, refusal.Symmetric != nil)
			assert.Equal(t, before, state)
		})
	}
}

func TestSymmetricOffersAreGroupedInTheOrderOffered(t *testing.T) {
	for symmetry, want := range map[opening.Symmetry]string{
		opening.ByShape: "[[i7 g8 i8 g7] [b2 b2]]",
		opening.ByBoard: "[[i7 g7] [b2 b2] [g8 i8]]",
	} {
		state := play(t, opening.Soosyrv8, symmetry, "h8, h9, h7, stay, h6, declare 7, stay")
		refusal := state.Apply(action(t, "offer a1 i7 b2 g8 i8 b2 g7"))
		require.NotNil(t, refusal)
		assert.Equal(t, want, fmt.Sprint(refusal.Symmetric))
	}
}

func TestVeryLongListsAreRefused(t *testing.T) {
	many := strings.Repeat(" a1 a2", 50_000)
	state := play(t, opening.RIF, opening.ByShape, "h8, h9, h7, stay, h6")
	assert.Equal(t, opening.WrongCount, state.Apply(action(t, "offer"+many)).Reason)
	state = play(t, opening.Swap2, opening.ByShape, "h8, h9, h7")
	assert.Equal(t, opening.Occupied, state.Apply(action(t, "add"+many)).Reason)
}
