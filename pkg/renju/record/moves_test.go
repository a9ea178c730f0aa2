package record_test

import "testing"

func TestMoveLists(t *testing.T) {
	const game = "h8 i9 j6"
	runExamples(t, []example{
		{"separators", "h8i9j6\nH8,I9,J6\nh8; i9; j6\nh8\ti9\tj6\nh8-i9-j6\nh8|i9|j6\nh8/i9/j6\n\"h8,i9,j6\",,\nh8，i9、j6",
			is(game, game, game, game, game, game, game, game, game)},
		{"dashes with spaces", "1. h8 - i9 2. j6", is(game)},
		{"a first game written row first is no title", "8h 9i 6j\nh8i9j6", is("!1 the column first", game)},
		{"a lost move", "1. h8 2. i9 4. k5", is("!1 the number 4 does not fit")},
		{"an upload form", "--b\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\nh8i9j6\r\n--b--", is("!1 --data-binary")},
		{"digits are greedy", "h11h1", is("h11 h1")},
		{"passes", "h8 pass j6 -- PASS\nh8--j6", is("h8 pass j6 pass pass", "h8 pass j6")},
		{"scores", "1. h8 i9 2. j6 1-0\nh8 i9 0-1\nh8 i9 1/2-1/2\nh8 i9 ½–½\nh8 i9 *",
			is(game+" black_wins", "h8 i9 white_wins", "h8 i9 draw", "h8 i9 draw", "h8 i9")},
		{"result words", "black h8i9\nWhite: h8i9\nDRAW,h8,i9\nunknown\th8i9\ndraw",
			is("h8 i9 black_wins", "h8 i9 white_wins", "h8 i9 draw", "h8 i9", "draw")},
		{"a score on the next line", "h8 i9\n1-0\nh8 h9", is("h8 i9 black_wins", "h8 h9")},
		{"results that disagree", "black h8i9 0-1\nblack h8i9\n0-1", is("!1 two results", "!3 two results")},
		{"a title and comments", "Black v White, 2021\n----------\n\n# a1 a2\nh8i9j6 # then k5\n", is(game)},
		{"pasted with its fence", "```text\nh8i9j6\n```", is(game)},
		{"a title that is a number", "2021\nh8i9j6", is(game)},
		{"a title with a point in it", "Table B2\nh8i9j6", is("!1 start it with #", game)},
		{"a damaged first game is no title", "xh8i9j6\nh8i9j6", is("!1 not a move", game)},
		{"a first game off the board is no title", "z9 z10\nh8i9j6", is("!1 off the board", game)},
		{"a title of several lines", "Club\nnight\nh8i9j6", is(game)},
		{"a bad token ends nothing in silence", "h8i9j6\nh8 i9 ?? j6\nh8i9j6", is(game, `!2 move 3: "??"`, game)},
		{"a skipped column", "h8 j9 p3", is("!1 skips the letter i")},
		{"points as numbers", "7,7\n8,6", is("!1 gives points as numbers")},
		{"numbered games", "1. h8i9j6\n2. h8 h9 h10", is(game, "h8 h9 h10")},
		{"pairs without numbers are games", "h8 i9\nh8 h9", is("h8 i9", "h8 h9")},
		{"games of one move", "h8\nh8\nh8i9j6", is("h8", "h8", game)},
	})
}

func TestMoveListsDownThePage(t *testing.T) {
	const game = "h8 i9 j6"
	runExamples(t, []example{
		{"a move a line", "My game\nh8\ni9\n\npass\nj6\n", is("h8 i9 pass j6")},
		{"numbered moves", "1. h8\n2. i9\n3. j6\n0-1", is(game + " white_wins")},
		{"numbered pairs", "1. h8 i9\n2. j6 1-0", is(game + " black_wins")},
		{"a number for each half of a pair", "1. h8\n1... i9\n2. j6", is(game)},
		{"a number for Black alone", "1. h8\ni9\n2. j6", is(game)},
		{"a result word above", "draw\nh8\ni9\nj6", is(game + " draw")},
		{"a result word below", "h8\ni9\nj6\ndraw", is(game + " draw")},
		{"a result word before the numbers", "draw 1. h8 i9\n2. j6", is(game + " draw")},
		{"numbers start again", "1. h8 i9\n2. j6\n1. h8 h9", is(game, "h8 h9")},
		{"a score ends a game", "h8\ni9\n1-0\nh8\nh9", is("h8 i9 black_wins", "h8 h9")},
		{"wrapped", "1. h8 i9 2. j6\nk5 3. a1 a2\n4. b1\nb2\n1. h8 i9 2. j6", is("h8 i9 j6 k5 a1 a2 b1 b2", game)},
		{"wrapped after a number", "1. h8 i9 2.\nj6 k5 3. a1", is("h8 i9 j6 k5 a1")},
		{"a wrapped last pair", "1. h8 i9 2.\nj6 k5", is("h8 i9 j6 k5")},
		{"numbered among other games", "h8i9j6\n1. h8 i9\n2. j6\nh8i9j6", is(game, game, game)},
		{"a damaged line spoils its game", "h8\ni9\njj\nk5", is("!3 the game starts on line 1")},
		{"a damaged pair spoils its game", "1. h8 i9\n2. j 6 k5\n3. a1\n1. h8", is("!2 not a move", "h8")},
		{"a lost line", "1. h8 i9\n2. j6 k5\n4. a1 a2", is("!3 the number 4 does not fit")},
		{"a lost beginning", "3. h8 i9\n4. j6 k5", is("!1 earlier moves are missing")},
		{"mixed with a game a line", "h8\ni9\nj6\nh8i9j6", is("!1 unclear where a game ends", game)},
		{"colours are not results", "black h8\nwhite i9\nblack j6", is(game)},
	})
}
