package record

import "fmt"

const (
	// maxMoves leaves room for a full board with a pass after every stone, twice over.
	maxMoves = 1000
	// maxDepth is as large because some programs put each move in a variation of its own.
	maxDepth = 1000
	// maxLines is how far the end of a game is looked for, in the line-based formats.
	maxLines = 100_000
	// maxToken bounds any one piece of text that is held in memory.
	maxToken = 64 << 10
	// A typed file may have maxIdleLines that give no move, and idleLinesPerGame more for each
	// game, since telling a title from a damaged move takes far longer than reading a good one.
	maxIdleLines, idleLinesPerGame = 10_000, 30
	// maxWarnings is how many of one code are listed for a game.
	maxWarnings = 4
	// maxTables bounds the memory for the rules and players of a database.
	maxTables = 32 << 20
)

var (
	errTooManyMoves = fmt.Errorf("the game is longer than the limit of %d moves", maxMoves)
	errCrowdedSetup = fmt.Errorf("the setup names more than the limit of %d points", maxMoves)
	errEndless      = fmt.Errorf("no game ends within the limit of %d lines, so the rest of the file is not read", maxLines)
	errIdle         = fmt.Errorf("the lines with no readable move are over the limit of %d and %d a game, so the rest of the file is not read", maxIdleLines, idleLinesPerGame)
	errTooDeep      = fmt.Errorf("the nesting is deeper than the limit of %d levels", maxDepth)
	errTablesFull   = fmt.Errorf("the rules and players are over the limit of %d MiB: split the file", maxTables>>20)
)

func tooLongError(what string) error {
	return fmt.Errorf("%s is longer than the limit of %d KiB", what, maxToken>>10)
}
