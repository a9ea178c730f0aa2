// Package perft counts move sequences, so that two move generators can be compared by one number.
package perft

import (
	"iter"

	"github.com/renjud/renjud/pkg/renju"
)

// Count returns the number of sequences of exactly depth legal moves, without passes.
// Nothing follows the end of a game, so a win counts only as the last move.
func Count(game renju.Game, depth int) (count uint64) {
	board := game.Board()
	switch {
	case depth == 0:
		return 1
	case game.ToMove() == renju.NoColor:
		return 0
	case depth == 1:
		count = uint64(board.Stones(renju.NoColor).Len())
		if game.ToMove() == renju.Black {
			for range board.Forbidden() {
				count--
			}
		}
		return count
	}
	for _, n := range Divide(game, depth) {
		count += n
	}
	return count
}

// Divide yields each legal first move, from a1 to o15, and its share of [Count].
func Divide(game renju.Game, depth int) iter.Seq2[renju.Point, uint64] {
	return func(yield func(renju.Point, uint64) bool) {
		if depth == 0 {
			return
		}
		for p := range game.Board().Stones(renju.NoColor).All() {
			if next := game; next.Play(p).Legal() && !yield(p, Count(next, depth-1)) {
				return
			}
		}
	}
}
