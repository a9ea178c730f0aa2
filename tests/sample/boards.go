// Package sample supplies positions to tests and benchmarks: seeded ones, the test
// vectors, and real games.
package sample

import (
	"math/rand/v2"

	"github.com/renjud/renjud/pkg/renju"
)

// Seeded returns a generator that gives the same numbers on every run.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Dense returns a board with a crowded patch, mostly of one colour. Patches are cut
// off by the edges and corners as often as not.
func Dense(r *rand.Rand, mostly renju.Color) (b renju.Board) {
	side := 6 + r.IntN(10)
	left, top := r.IntN(22-side)-3, r.IntN(22-side)-3
	own, enemy := 0.15+0.35*r.Float64(), 0.12*r.Float64()
	for i := range side * side {
		p := renju.PointXY(left+i%side, top+i/side)
		if roll := r.Float64(); roll < own {
			b = b.With(mostly, p)
		} else if roll < own+enemy {
			b = b.With(mostly.Opponent(), p)
		}
	}
	return b
}

// Game returns a game of legal moves under Renju that looks like play: each stone
// goes near a recent one, and fours are blocked. It has the given length unless
// it is won sooner.
func Game(r *rand.Rand, plies int) []renju.Point {
	var game renju.Game
	moves := []renju.Point{renju.PointXY(6+r.IntN(3), 6+r.IntN(3))}
	game.Play(moves[0])
	for len(moves) < plies && game.Status() == renju.Ongoing {
		x, y := moves[len(moves)-1-r.IntN(min(len(moves), 30))].XY()
		p := renju.PointXY(x+r.IntN(5)-2, y+r.IntN(5)-2)
		for block := range game.WinningPoints(game.ToMove().Opponent()).All() {
			if game.Judge(block).Legal() {
				p = block
			}
		}
		if game.Judge(p).Legal() {
			game.Play(p)
			moves = append(moves, p)
		}
	}
	return moves
}

// Turn returns the image of p under one of the board's eight symmetries, numbered from 0.
func Turn(p renju.Point, symmetry int) renju.Point { return renju.Orientation(symmetry).Point(p) }

// TurnBoard is [Turn] for every stone.
func TurnBoard(b renju.Board, symmetry int) renju.Board { return renju.Orientation(symmetry).Board(b) }
