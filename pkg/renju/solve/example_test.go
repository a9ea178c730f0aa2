package solve_test

import (
	"context"
	"fmt"
	"log"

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
		fmt.Printf("%v: %v %v\n", mode, solution.Result, solution.Line)
	}
	// Output:
	// vcf: none []
	// vct: win [f6 e6 f7 f9 e8 h5 c10]
}
