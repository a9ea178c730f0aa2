package main

import (
	"math/rand/v2"

	"github.com/renjud/renjud/pkg/renju"
)

// choose picks a move from the most urgent kind that has a legal one. It looks no further
// ahead than that: a search would go here.
func choose(game *renju.Game) renju.Point {
	board, legal := game.Board(), game.LegalMoves()
	us, them := game.ToMove(), game.ToMove().Opponent()
	for _, kind := range []renju.PointSet{
		board.WinningPoints(us),
		board.WinningPoints(them),
		unblockable(board, us),
		board.FourPoints(us).Intersect(board.ThreePoints(us)),
		unblockable(board, them),
		board.FourPoints(them).Intersect(board.ThreePoints(them)),
		board.ThreePoints(us),
		legal,
	} {
		if moves := kind.Intersect(legal); moves.Len() > 0 {
			return mostCrowded(board, moves)
		}
	}
	// Only forbidden points are left, and the protocol has no pass.
	return mostCrowded(board, board.Stones(renju.NoColor))
}

// unblockable returns the moves after which c could win on two points.
func unblockable(board renju.Board, c renju.Color) (moves renju.PointSet) {
	for p := range board.FourPoints(c).All() {
		if board.Completions(c, p).Len() > 1 && board.Foul(c, p) == renju.NoFoul {
			moves = moves.With(p)
		}
	}
	return moves
}

// mostCrowded returns the move that is nearest to the stones and the centre.
// A little chance keeps two games from being alike.
func mostCrowded(board renju.Board, moves renju.PointSet) (best renju.Point) {
	anchors := board.Stones(renju.Black).Union(board.Stones(renju.White)).With(renju.PointXY(7, 7))
	most := 0.0
	for p := range moves.All() {
		crowd := rand.Float64() / 4
		x, y := p.XY()
		for anchor := range anchors.All() {
			ax, ay := anchor.XY()
			crowd += 1 / float64(1+(x-ax)*(x-ax)+(y-ay)*(y-ay))
		}
		if crowd > most {
			best, most = p, crowd
		}
	}
	return best
}
