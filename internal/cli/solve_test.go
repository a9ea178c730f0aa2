package cli_test

import "testing"

func TestSolveMarksAMove(t *testing.T) {
	ask := func(flags ...string) []string {
		return append([]string{"solve", "--black", "e8 f8 g8 h6 h7", "--white", "d8", "--to-move", "black"}, flags...)
	}
	invoke("", ask("--move", "h8")...).says(t, 0, "Black wins by fours in 3: h8 i8 ", "reply found is i8.")
	invoke("", ask("--move", "h8", "--json")...).says(t, 0, `"end":"five"`, `"reply":"i8"`)
	invoke("", ask("--move", "i8")...).says(t, 1, "Black's i8 does not win by fours: h8 refutes it.")
	invoke("", ask("--move", "a1")...).says(t, 1, "it makes no four")
	invoke("", ask("--move", "a1", "--mode", "vct", "--max-moves", "3")...).says(t, 1, "in 3 or fewer: it is neither a four nor a threat")
	invoke("", ask("--move", "d8")...).says(t, 1, "Black may not play d8: occupied.")
	invoke("", ask("--move", "z99")...).says(t, 1, "Black may not play z99: off board.")
	invoke("", ask("--move", "soon")...).refuses(t, `--move: "soon" is not a point`)
	invoke("", ask("--move", "h8", "--find", "wins")...).refuses(t, "--move and --find")
	invoke("", "solve", "--black", "f8 g8 h6 h7 c13", "--white", "d12 e11 f10", "--to-move", "white").
		says(t, 0, "g9 h8. Black's last move is forbidden.")
}

func TestSolveStopsAtAnyLine(t *testing.T) {
	invoke("", "solve", "--black", "f3c4e4c5f6", "--white", "g3e5", "--to-move", "black", "--mode", "vct", "--any-line").
		says(t, 0, "There may be a quicker win.")
}

func TestSolveListsMoves(t *testing.T) {
	const threes = "g8 a1 h8 b1 i8 c1"
	invoke("", "solve", threes, "--find", "wins").says(t, 0, "* x x x *", "Black's moves that win by fours (*): f8 j8.")
	invoke("", "solve", threes, "--find", "wins", "--json").says(t, 0, `{"moves":["f8","j8"],"forcing":[],"undecided":[],"nodes":`)
	invoke("", "solve", threes, "--find", "wins", "--max-moves", "1").says(t, 1, "in 1 or fewer (*): none.")
	invoke("", "solve", threes+" pass", "--find", "defences").says(t, 0, "White's defences against a win by fours (*): f8 j8.", "(!): d1 e1.")
	invoke("", "solve", "h8 a1 i8 h9", "--find", "threats", "--max-nodes", "2").says(t, 1, "Undecided after 2 nodes (?): ")
	invoke("", "solve", "pass pass", "--find", "wins").says(t, 1, "already over")
	invoke("", "solve", threes, "--find", "all").refuses(t, "use wins, threats or defences")
}
