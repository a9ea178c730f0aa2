package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// idle stands in a line for a move of the defender that ignores a threat. Any of many
// points would do, so one is chosen only for the line that is given out.
const idle = renju.NoPoint

// withIdleMove returns a line from the position, with a real move in place of idle.
func (s *sides) withIdleMove(line []renju.Point) []renju.Point {
	at := slices.Index(line, idle)
	if at < 0 {
		return line
	}
	board, mover := *s.board(), s.defender.color
	for i := at - 1; i >= 0; i-- {
		mover = mover.Opponent()
		board = board.With(mover, line[i])
	}
	line = slices.Clone(line)
	for line[at] = range board.Stones(renju.NoColor).Minus(renju.SetOf(line...)).All() {
		if s.stillWins(board, line[at:]) {
			return line
		}
	}
	line[at] = renju.Pass
	return line
}

// stillWins has the referee check a move of the defender, and the win by fours that follows it.
func (s *sides) stillWins(board renju.Board, line []renju.Point) bool {
	mover := s.defender.color
	for i, p := range line {
		defending, last := mover == s.defender.color, i == len(line)-1
		switch {
		case defending && board.WinningPoints(mover).Len() > 0:
			return false
		case defending && last:
			for block := range board.WinningPoints(s.attacker.color).All() {
				if board.Foul(mover, block) == renju.NoFoul {
					return false
				}
			}
		case board.Foul(mover, p) != renju.NoFoul:
			return false
		}
		board, mover = board.With(mover, p), mover.Opponent()
	}
	return true
}
