package record_test

import "testing"

func TestSAV(t *testing.T) {
	const (
		file = "15\n15\n3\n7 7\n6 8\n9 9\n"
		game = "h8 i9 j6"
	)
	runExamples(t, []example{
		{"the row comes first", file, is(game)},
		{"no moves", "15\n15\n0", is("")},
		{"other separators", "15\n15\n3\n7,7\n6\t8\n9; 9", is(game)},
		{"a header on one line", "15 15 3\n7 7\n6 8\n9 9", is(game)},
		{"a title", "Club night\n" + file, is(game)},
		{"too few moves", "15\n15\n2\n7 7\n" + file, is("!1 says 2 moves, but 1 follow", game)},
		{"too many moves", file + "1 1", is("!1 says 3 moves, but 4 follow")},
		{"a huge count", "15\n15\n2000000000\n7 7", is("!1 says 2000000000 moves")},
		{"another size", "20\n19\n1\n17 17", is("!1 the board is 19×20")},
		{"no count", "15\n15\n7 7", is("!1 must start with")},
		{"off the board", "15\n15\n1\n7 15", is("!4 off the board")},
		{"a damaged move", "15\n15\n2\n7\n6 8\n" + file, is(`!4 "7" is not a move`, game)},
	})
}
