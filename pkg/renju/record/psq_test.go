package record_test

import "testing"

func TestPSQ(t *testing.T) {
	const (
		header = "Piskvorky 15x15, 11:11, 0\n"
		moves  = header + "8,8,0\n9,7,0\n10,10,1250\n"
		game   = "h8 i9 j6"
	)
	runExamples(t, []example{
		{"no footer", moves, is(game)},
		{"no moves", header, is("")},
		{"no times", header + "8,8\n9,7,\n10,10", is(game)},
		{"other separators and case", "PISKVORKY 15X15; 11:11; 0\n8;8;0\n9\t7\t0\n10, 10, 5\nA\nB\n-1\n1;STANDARD1", is(game + " (A|B) standard")},
		{"a title", "Round 2, table B2\n" + moves, is(game)},
		{"names alone", moves + "A\nB", is(game + " (A|B)")},
		{"a status alone", moves + "-1", is(game)},
		{"one name", moves + "A\n0", is(game)},
		{"names that are numbers", moves + "007\n42\n-1", is(game + " (007|42)")},
		{"names with commas", moves + "Li, Ming\nWu, Di\n-1", is(game + " (Li, Ming|Wu, Di)")},
		{"a name that starts with a hash", moves + "#1\n#2\n-1", is(game + " (#1|#2)")},
		{"the league's digit is no result", moves + "A\nB\n-1\n1,Renju", is(game + " (A|B)")},
		{"freestyle", moves + "A\nB\n-1\n2,Freestyle2", is(game + " (A|B) freestyle")},
		{"caro", moves + "A\nB\n-1\n2,Caro", is("!8 cannot be judged")},
		{"an occupied point is read", moves + "8,8,0", is(game + " h8")},
		{"joined files", moves + "A\nB\n-1\n\uFEFF" + header + "8,x,0\n9,9,0\n" + moves, is(game+" (A|B)", `!9 "8,x,0" is not a move`, game)},
		{"another size", "Piskvorky 20x20, 1:1, 0\n16,16,0\n" + moves, is("!1 the board is 20×20", game)},
		{"off the board", header + "0,8,0", is("!2 off the board")},
		{"a word among the moves", moves + "oops\n1,1,0", is(`!5 "oops"`)},
		{"a word at the end", moves + "oops", is(`!5 "oops"`)},
		{"a damaged last move", moves + "1,x,0\nA\nB\n-1", is("!5 not a move")},
		{"a damaged last move is no name", moves + "1,x,0\n-1", is("!5 not a move")},
		{"a damaged last move is no league", moves + "1,x", is("!5 not a move")},
		{"a move cut short is no status", moves + "12", is("!5 not a move")},
		{"a missing number", moves + "1,,3", is("!5 not a move")},
		{"two moves run together", moves + "1,1,02,2,0", is("!5 not a move")},
		{"lost line ends", "Piskvorky 15x15, 11:11, 08,8,09,7,0", is("!1 --data-binary")},
		{"a lost header", "8,8,0\n9,7,0\n" + moves, is("!1 must start with", game)},
	})
}
