package opening_test

import (
	"fmt"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
)

func Example() {
	at := renju.MustParsePoint
	state := opening.New(opening.RIF, opening.ByShape)
	for _, action := range []opening.Action{
		{Type: opening.Move, Point: at("h8")},
		{Type: opening.Move, Point: at("h9")},
		{Type: opening.Move, Point: at("h7")},
		{Type: opening.Swap, Swap: true},
		{Type: opening.Move, Point: at("h6")},
		{Type: opening.Offer, Points: []renju.Point{at("g8"), at("i7")}},
		{Type: opening.Offer, Points: []renju.Point{at("g8"), at("g9")}},
		{Type: opening.Choose, Point: at("g9")},
	} {
		if refusal := state.Apply(action); refusal != nil {
			fmt.Println("refused:", refusal.Reason, refusal.Symmetric)
		}
	}
	turn := state.Turn()
	fmt.Printf("done: %v %v\n", state.Done(), state.Moves())
	fmt.Println("the", turn.Player, "player goes on with", turn.Color)
	// Output:
	// refused: symmetric_offers [[g8 i7]]
	// done: true [h8 h9 h7 h6 g9]
	// the first player goes on with white
}

func ExampleIdentify() {
	moves, _ := renju.ParseMoves("h8 g8 g7 i9")
	fmt.Println(opening.Identify(moves))
	// Output: {D4 Kagetsu} true
}
