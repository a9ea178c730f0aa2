package opening_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
)

var (
	procedures = []opening.Procedure{
		opening.RIF, opening.Yamaguchi, opening.Soosyrv8, opening.Tarannikov, opening.Taraguchi10, opening.Swap2,
		opening.Center, opening.Pro, opening.SwapOnce,
		opening.Soosyrv4, opening.Soosyrv5, opening.Soosyrv7, opening.Soosyrv10, opening.Taraguchi5, opening.Taraguchi7,
		opening.LongPro, opening.SwapFirst,
	}
	symmetries = []opening.Symmetry{opening.ByShape, opening.ByBoard}
)

// points reads names with spaces between them. One off the board, such as p3, is NoPoint.
func points(tb testing.TB, text string) (list []renju.Point) {
	tb.Helper()
	for name := range strings.FieldsSeq(text) {
		p, err := renju.ParsePoint(name)
		if err != nil {
			require.ErrorIs(tb, err, renju.ErrOffBoard)
		}
		list = append(list, p)
	}
	return list
}

// action reads "h8", "swap", "stay", "declare 2", "offer g8 g9", "choose g8" or
// "add g8 g9", any of which may follow "first: " or "second: ".
func action(tb testing.TB, text string) (a opening.Action) {
	tb.Helper()
	if player, rest, named := strings.Cut(text, ": "); named {
		require.NoError(tb, a.Player.UnmarshalText([]byte(player)))
		text = rest
	}
	switch verb, rest, _ := strings.Cut(text, " "); verb {
	case "swap", "stay":
		a.Type, a.Swap = opening.Swap, verb == "swap"
	case "declare":
		count, err := strconv.Atoi(rest)
		require.NoError(tb, err)
		a.Type, a.Count = opening.Declare, count
	case "offer":
		a.Type, a.Points = opening.Offer, points(tb, rest)
	case "add":
		a.Type, a.Points = opening.Add, points(tb, rest)
	case "choose":
		a.Type, a.Point = opening.Choose, points(tb, rest)[0]
	default:
		a.Point = points(tb, verb)[0]
	}
	return a
}

// play applies legal actions with commas between them.
func play(tb testing.TB, procedure opening.Procedure, symmetry opening.Symmetry, script string) opening.State {
	tb.Helper()
	state := opening.New(procedure, symmetry)
	for text := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ',' }) {
		require.Nil(tb, state.Apply(action(tb, strings.TrimSpace(text))), text)
	}
	return state
}

// describe writes a turn on one line, with every field of a choice that is set.
func describe(turn opening.Turn) string {
	var text strings.Builder
	addIf := func(set bool, format string, args ...any) {
		if set {
			fmt.Fprintf(&text, format, args...)
		}
	}
	fmt.Fprintf(&text, "%v %v", turn.Player, turn.Color)
	for _, c := range turn.Choices {
		fmt.Fprintf(&text, " | %v", c.Type)
		addIf(c.Color != renju.NoColor, " %v", c.Color)
		addIf(c.Within != opening.Anywhere, " within %d", c.Within)
		addIf(c.Beyond != 0, " beyond %d", c.Beyond)
		addIf(c.Points != nil, " %v", c.Points)
		addIf(c.Min != 0 || c.Max != 0, " %d to %d", c.Min, c.Max)
		addIf(c.Count != 0, " %d", c.Count)
	}
	return text.String()
}
