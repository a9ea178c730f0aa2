package games

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// The faults that show in the commands that a failure needs.
var (
	newLeavesState = pile.Diagnosis("new_leaves_state", "carries something over from one game to the next",
		"new must reset the stones, the turn, the result, the count of moves, the history and any cache. Mend this first: it hides other mistakes.")
	unsteadyGames = pile.Diagnosis("unsteady", "gives different answers to the same game",
		"The game below passes in a fresh process. Look for state that outlives new, and for chance.")
	refusalLeavesState = pile.Diagnosis("refusal_leaves_state", "changes something when it refuses a command",
		"After illegal, the stones, the turn, the count of moves and the history must be as they were.")
	undoLeavesState = pile.Diagnosis("undo_leaves_state", "does not take a move back wholly",
		"undo must lift the last stone, and restore the turn, the result, the count of moves and any cache.")
	marksLeaveState = pile.Diagnosis("forbidden_leaves_state", "changes something when it lists the forbidden points",
		"Lift every trial stone, and drop any cached marks at the next move.")
)

// The faults that show in one answer.
var (
	playsAfterEnd = pile.Diagnosis("play_after_end", "accepts a move after the game has ended",
		"Once a game is won or drawn, every move is illegal until undo or new.")
	takesOccupied = pile.Diagnosis("occupied_accepted", "accepts a move on a taken point", "A point that holds a stone of either colour is illegal.")
	takesOffBoard = pile.Diagnosis("off_board_accepted", "accepts a move off the board",
		"Check x and y against 0 and 14 before any use. An index below zero may count from the far end.")
	bansWhite = pile.Diagnosis("bans_white", "forbids a move to White",
		"Only Black has bans. White may make double threes, double fours and overlines, and may play where Black may not.")
	whiteOverlineLost = pile.Diagnosis("overline_does_not_win", "does not let an overline win",
		"Under Renju White wins with five or more, and only Black needs exactly five. Under freestyle both win with more.")
	overlineWon   = pile.Diagnosis("overline_wins", "takes an overline for a five", "Under Renju Black wins with exactly five, and under standard both players do.")
	drawBeatsFive = pile.Diagnosis("draw_beats_five", "calls a draw when the last point decides the game", "Look for a win and a foul before the full board.")
	noDraw        = pile.Diagnosis("no_draw", "does not call a draw on the full board", "The 225th stone ends the game, in a draw unless it wins or is forbidden.")
	earlyDraw     = pile.Diagnosis("early_draw", "calls a draw while points are empty", "There is no limit on moves here. Switch off any that the program has.")
	wrongWinner   = pile.Diagnosis("wrong_winner", "gives the win to the wrong player",
		"Black moves first. A row wins for the player who made it, and a forbidden move for White. Decide before the turn changes.")
	winsRoundEdge = pile.Diagnosis("wraps_round", "lets a row go on round the edge", "Check the column and the row against both ends of the board at every step.")
	onlyTheCentre = pile.Diagnosis("first_move_restricted", "refuses a first move away from the centre", "If it enforces an opening, give one with --opening, or switch that off in the adapter.")
	blockExcuses  = pile.Diagnosis("block_excuses_foul", "allows a forbidden move that blocks White's four",
		"A ban holds even on the only block. Forcing Black onto such a point is how White often wins.")
	undoesNothing = pile.Diagnosis("undo_on_empty_board", "accepts undo on the empty board", "With no stone to take back, the answer is illegal.")
	refusesUndo   = pile.Diagnosis("undo_refused", "refuses to take a move back", "Any stone can be taken back, back to the empty board, and so can one that ended the game.")

	missesFive   = pile.Symptom("misses_five", "misses a five")
	inventsWin   = pile.Symptom("invents_win", "declares a win that nobody has made")
	refusesLegal = pile.Heading{ID: "refuses_legal", Title: "refuses a legal move",
		Advice: "If it enforces an opening, give --opening one that it allows, with as many moves as it restricts."}
	misjudgesBans = pile.Symptom("misjudges_bans", "misjudges Black's bans") // the board's own diagnosis takes its place
)

// disturbance returns the fault that a tidied failure shows by needing a command that should have left no trace.
func (t *Trial) disturbance() (pile.Heading, bool) {
	has := func(test func(step) bool) bool {
		return slices.ContainsFunc(t.steps[min(1, len(t.steps)-1):len(t.steps)-1], test)
	}
	switch {
	case has(func(s step) bool { return s.want == program.Illegal }):
		return refusalLeavesState, true
	case has(func(s step) bool { return s.Verb == suite.Undo }) && t.last().fault() != refusesUndo:
		return undoLeavesState, true
	case has(func(s step) bool { return s.Verb == suite.Forbidden }):
		return marksLeaveState, true
	}
	return pile.Heading{}, false
}

// fault says what is wrong with the answer to a step.
func (s step) fault() pile.Heading {
	switch {
	case s.Verb == suite.Forbidden:
		return misjudgesBans
	case s.Verb == suite.Undo && s.want == program.Illegal:
		return undoesNothing
	case s.Verb == suite.Undo:
		return refusesUndo
	case s.verdict.Foul == renju.GameOver:
		return playsAfterEnd
	case s.verdict.Foul == renju.Occupied:
		return takesOccupied
	case s.verdict.Foul == renju.OffBoard:
		return takesOffBoard
	case s.got == renju.Draw.String() && place.Stones(s.board) == renju.Size*renju.Size-1:
		return drawBeatsFive
	case s.got == renju.Draw.String():
		return earlyDraw
	case s.verdict.Status == renju.Draw && s.got == renju.Ongoing.String():
		return noDraw
	}
	return s.moveFault()
}

// moveFault is fault for a move on an empty point, in a game that goes on.
func (s step) moveFault() pile.Heading {
	p, wins := s.Point(), s.verdict.Legal() && s.verdict.Status.Winner() == s.mover
	shapes := s.board.Explain(s.mover, p)
	saysOngoing := s.got == renju.Ongoing.String()
	saysWon := s.got == s.mover.String()+"_wins"
	saysFoul := !saysOngoing && !saysWon
	switch {
	case saysWon && len(shapes.Overlines) > 0:
		return overlineWon
	case saysWon && s.verdict.Foul.IsBan():
		return wrongWinner
	case saysWon && s.wraps():
		return winsRoundEdge
	case saysWon:
		return inventsWin
	case wins && saysOngoing && s.verdict.End == renju.EndOverline:
		return whiteOverlineLost
	case wins && saysOngoing:
		return missesFive
	case s.got != program.Illegal && s.verdict.End == renju.EndFive && len(shapes.Overlines)+len(shapes.Fours)+len(shapes.Threes) == 0:
		return wrongWinner
	case saysFoul && s.mover == renju.White && s.looksForbidden():
		return bansWhite
	case saysFoul && place.Stones(s.board) == 0:
		return onlyTheCentre
	case s.testsBans() && s.nearBlack():
		return misjudgesBans
	case s.got == program.Illegal:
		return refusesLegal
	}
	return inventsWin
}

// looksForbidden reports whether White's move has the shapes of a foul, or is on a point that is forbidden to Black.
func (s step) looksForbidden() bool {
	own := s.board.Explain(renju.White, s.Point())
	return len(own.Overlines) > 0 || len(own.Fours) > 1 || len(own.Threes)+len(own.FalseThrees) > 1 ||
		s.board.WithRules(renju.Renju).Foul(renju.Black, s.Point()).IsBan()
}

// wraps reports whether the mover has stones on two opposite edges, and the move is near one of them.
func (s step) wraps() bool {
	stones := slices.Collect(s.board.Stones(s.mover).With(s.Point()).All())
	for pair := range slices.Chunk(place.Edges, 2) {
		near := func(p renju.Point) bool {
			return (pair[0].Holds(p) || pair[1].Holds(p)) && place.Distance(p, s.Point()) < 5
		}
		if slices.ContainsFunc(stones, pair[0].Holds) && slices.ContainsFunc(stones, pair[1].Holds) && slices.ContainsFunc(stones, near) {
			return true
		}
	}
	return false
}
