package solve_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

func Example() {
	moves, err := renju.ParseMoves("g6 d7 i6 e7 f8 a15 d9 o15 f10 o1")
	if err != nil {
		log.Fatal(err)
	}
	game, err := renju.Replay(renju.Options{}, moves)
	if err != nil {
		log.Fatal(err)
	}

	for _, mode := range []solve.Mode{solve.VCF, solve.VCT} {
		solution := solve.Solve(context.Background(), game.Board(), game.ToMove(), solve.Options{Mode: mode})
		fmt.Printf("%v: %v in %d plies\n", mode, solution.Result, len(solution.Line))
	}
	// Output:
	// vcf: none in 0 plies
	// vct: win in 7 plies
}

// fourThree has Black's e8 f8 g8, closed by White's d8, and Black's h6 h7.
func fourThree() renju.Board {
	board := renju.Board{}.With(renju.White, renju.MustParsePoint("d8"))
	for _, name := range []string{"e8", "f8", "g8", "h6", "h7"} {
		board = board.With(renju.Black, renju.MustParsePoint(name))
	}
	return board
}

func ExampleMove() {
	right := solve.Move(context.Background(), fourThree(), renju.Black, renju.MustParsePoint("h8"), solve.Options{})
	fmt.Println(right.Result, "after", right.Reply)

	wrong := solve.Move(context.Background(), fourThree(), renju.Black, renju.MustParsePoint("i8"), solve.Options{})
	fmt.Println(wrong.Why, "by", wrong.Refutation)
	// Output:
	// win after i8
	// defended by h8
}

func ExampleFind() {
	found := solve.Find(context.Background(), fourThree(), renju.White, solve.Defences, solve.Options{})
	fmt.Println(slices.Collect(found.Moves.All()))
	// Output: [h5 h8 i8 h9]
}
