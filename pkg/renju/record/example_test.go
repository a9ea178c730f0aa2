package record_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

func Example() {
	file := strings.NewReader(`Club night
h8 a1 i8 a2 j8 a3 k8 a4 l8
h8 i9 j16
f8 a1 g8 b1 h6 a2 h7 b3 h8
`)
	reader := record.NewReader(file, record.Auto)
	for {
		recorded, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			fmt.Println(err)
			continue
		}
		game := renju.NewGame(renju.Options{Rules: recorded.Rules})
		for _, move := range recorded.Moves {
			game.Play(move.Point)
		}
		fmt.Printf("line %d: %v by %v\n", recorded.Line, game.Status(), game.End())
	}
	// Output:
	// line 2: black_wins by five
	// line 3: move 3: "j16" is off the board: columns run from a to o and rows from 1 to 15
	// line 4: white_wins by forbidden_move
}

func ExampleWriter() {
	game, _ := record.NewReader(strings.NewReader("1. h8 i9 2. j6 1-0"), record.Auto).Next()
	game.Black = "[a]"
	writer := record.NewWriter(os.Stdout, record.SGF)
	if err := errors.Join(writer.Write(game), writer.Close()); err != nil {
		fmt.Println(err)
	}
	// Output: (;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[\[a\]]RE[B+];B[hh];W[ig];B[jj])
}
