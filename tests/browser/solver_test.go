package browser_test

import "testing"

func TestTheSolverPlaysItsLine(t *testing.T) {
	p := visit(t, "black=f8g8h8i9i10&white=e8&to_move=black")
	p.press("#solve")
	p.shows("#solution", "Black wins in 3 moves")
	p.shows("#status", "Black wins: five in a row")
	p.shows("#routes [aria-pressed=true]", "/v1/solve")

	p.open("moves=h8i9")
	p.press("#solve")
	p.shows("#solution", "Black has no forced win by fours")

	p.open("black=f8g8h9h10&white=a1&to_move=black")
	p.choose("#solve-mode", "vct")
	p.press("#solve")
	p.shows("#solution", "Black wins in")
}

func TestTheSolversLineLeavesTheGameAlone(t *testing.T) {
	const game = "moves=f8a1g8a3h8a5o1o3&ply=6"
	p := visit(t, game)
	p.press("#solve")
	p.linkIs(game + "&solve=vcf&step=3")
	p.shows("#line-name", "Solver’s line: 3 of 3")
	p.shows("#moves", "7 o1 8 o3")

	p.press("#back")
	p.reload()
	p.counts("#board .real", 8)
	p.shows("#solution", "Black wins in 2 moves")
	p.press("#first")
	p.linkIs(game + "&solve=vcf")
	p.shows("#solution", "Black wins in 2 moves")
	p.press(key("step-1"))
	p.counts("#board .real", 7)
	p.press(key("leave-line"))
	p.linkIs(game)
	p.says("#solution", "")
	p.equals("solve", "document.activeElement.id")

	p.open(game + "&solve=vcf&step=1")
	p.shows(key("keep-line"), "Replace the later moves")
	p.press(key("keep-line"))
	p.counts("#moves button", 9)
	p.shows("#jumps", "Move 9: Black wins")
}

func TestAWinByAForbiddenBlockFollowsThePolicy(t *testing.T) {
	p := visit(t, "black=f8g8h6h7d12&white=e11f10g9&to_move=white")
	p.press("#solve")
	p.shows("#solution", "Black’s block at h8 is forbidden")
	p.shows("#status", "White wins: forbidden move")

	p.choose("#policy", "reject")
	p.shows("#solution", "White wins, since Black’s block at h8 is refused")
	p.press("#last")
	p.shows("#verdict", "If Black plays h8 ✕ Forbidden")

	p.choose("#policy", "ignore")
	p.shows("#solution", "No win is proved")
	p.press("#solve")
	p.settle()
	p.shows("#solution", "No win is proved")
	p.marks(".white.real", "e11 f10 g9")
}
