package renju_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

func Example() {
	moves, err := renju.ParseMoves("f8 a1 g8 b1 h6 a2 h7 b3")
	if err != nil {
		log.Fatal(err)
	}
	game, err := renju.Replay(renju.Options{}, moves)
	if err != nil {
		log.Fatal(err)
	}
	for point, foul := range game.Board().Forbidden() {
		fmt.Println(point, "is forbidden:", foul)
	}
	verdict := game.Play(renju.MustParsePoint("h8"))
	fmt.Println(verdict.Legal(), verdict.Status, verdict.End)
	// Output:
	// h8 is forbidden: double_three
	// false white_wins forbidden_move
}

func ExampleGame_Play() {
	game := renju.NewGame(renju.Options{OnForbidden: renju.Reject})
	for _, name := range []string{"h8", "h8", "pass", "pass"} {
		verdict := game.Play(renju.MustParsePoint(name))
		fmt.Println(name, verdict.Foul, verdict.Applied, verdict.Status)
	}
	// Output:
	// h8 none true ongoing
	// h8 occupied false ongoing
	// pass none true ongoing
	// pass none true draw
}

// The move looks like a double three, but one of the threes could only be extended
// by a double four.
func ExampleBoard_Prove() {
	var board renju.Board
	for _, name := range []string{"e8", "f8", "g7", "h7", "g6", "h6", "g5"} {
		board = board.With(renju.Black, renju.MustParsePoint(name))
	}
	h8 := renju.MustParsePoint("h8")
	shapes := board.Prove(renju.Black, h8)
	fmt.Println("foul:", board.Foul(renju.Black, h8))
	fmt.Println("three:", shapes.Threes[0].Stones)
	fmt.Println("false three:", shapes.FalseThrees[0].Stones)

	blocked := shapes.FalseThrees[0].Blocked[0]
	fmt.Println(blocked.Point, blocked.Foul, blocked.Proof.Fours[0].Stones, blocked.Proof.Fours[1].Stones)
	// Output:
	// foul: none
	// three: [h6 h7 h8]
	// false three: [e8 f8 h8]
	// g8 double_four [e8 f8 g8 h8] [g5 g6 g7 g8]
}

func ExampleResume() {
	board := renju.MustParseBoard(`
		15 . . . . . . . . . . . . . . .
		14 . . . . . . . . . . . . . . .
		13 . . . . . . . . . . . . x . .
		12 . . . . . . . . . . . o . . .
		11 . . . . . . . . . . o . . . .
		10 . . . . . . . . . o . . . . .
		 9 . . . . . . . . o . . . . . .
		 8 . . . . . x x . . . . . . . .
		 7 . . . . . . . x . . . . . . .
		 6 . . . . . . . x . . . . . . .
		 5 . . . . . . . . . . . . . . .
		 4 . . . . . . . . . . . . . . .
		 3 . . . . . . . . . . . . . . .
		 2 . . . . . . . . . . . . . . .
		 1 . . . . . . . . . . . . . . .
		   a b c d e f g h i j k l m n o`)
	game, err := renju.Resume(renju.Options{}, board, renju.Black)
	if err != nil {
		log.Fatal(err)
	}
	for point := range game.WinningPoints(renju.White).All() {
		fmt.Println("White wins at", point)
	}
	fmt.Println(game.Unstoppable())
	// Output:
	// White wins at h8
	// forbidden_block
}

// White's g8 already completes an open four, so h8 makes no four of its own.
func ExampleBoard_Completions() {
	var board renju.Board
	for _, name := range []string{"c8", "d8", "e8", "f8"} {
		board = board.With(renju.White, renju.MustParsePoint(name))
	}
	h8 := renju.MustParsePoint("h8")
	fmt.Println(slices.Collect(board.Completions(renju.White, h8).All()), board.FourPoints(renju.White).Has(h8))
	fmt.Println(len(board.Explain(renju.White, h8).Fours))
	// Output:
	// [g8] true
	// 0
}
