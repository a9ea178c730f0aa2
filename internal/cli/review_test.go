package cli_test

import "testing"

func TestReview(t *testing.T) {
	const game = "h8 h9 i8 i9 g8 a1 a15 j8 f8 e8 o15 g9 f9 j9 o1 k9"
	invoke("", "review", game).says(t, 0, "Move 6: White's a1 allowed a win. A defence was ",
		"Move 7: Black's a15 missed the win f8 ", "White can now defend with ", "White had a win at every turn from move 12.")
	invoke("", "review", game, "--json", "--notation", "xy").says(t, 0, `{"plies":[{"ply":1,"move":"7,7",`, `"winning_from":{"color":"white","ply":12,`)
	invoke("", "review", game, "--max-nodes", "1").says(t, 0, "No mistake is proved.", "move 16, and perhaps earlier.", "not settled in 1 node: ")
	invoke("", "review", "h8 i9 h6 h9 j6 g8 j9 i10 j11 a1", "--max-nodes=3000").says(t, 0, " 10. Try a larger")
	invoke("", "review", "h8", "--black", "f8 g8 h6 h7", "--to-move", "black").says(t, 0, "Black's h8 is forbidden, and missed the win ", "Neither side")
	for _, command := range [][]string{{"review"}, {"solve"}, {"solve", "--find=wins"}} {
		invoke("", append(command, "h8 i9", "--on-forbidden=ignore")...).says(t, map[string]int{"solve": 1}[command[0]], "The search left out forbidden moves")
	}
	invoke("", "review", "h8 h8").refuses(t, "move 2 (h8)")
	invoke("", "review", game, "--max-nodes", "0").refuses(t, "--max-nodes must be at least 1")
}
