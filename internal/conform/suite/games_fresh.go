package suite

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// FreshGamesGroup is the group of the games that [FreshGames] makes.
const FreshGamesGroup = "fresh games"

// FreshGames yields count games that depend only on the opening and the seed. A longer run begins with the
// games of a shorter one. Half of them need nothing but [Play], so that every program gets those.
func FreshGames(opening []renju.Point, seed uint64, count int) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		g := generator{Rand: rand.New(rand.NewPCG(seed, 1))}
		for i := range count {
			name := numbered(fmt.Sprint("seed ", seed), i+1)
			if !yield(Game{FreshGamesGroup, name, g.game(opening, i%4 == 1, i%4 == 3)}) {
				return
			}
		}
	}
}

// game plays round one point, which is often near an edge. A foul is tried only
// late, because it may end the game.
func (g *generator) game(opening []renju.Point, asksMarks, undoes bool) script {
	focus := renju.PointXY(g.between(1, last-1), g.between(1, last-1))
	opened, _ := renju.Replay(renju.Options{OnForbidden: renju.Reject}, opening)
	history, s := []renju.Game{opened}, slices.Concat(start, plays(opening...))
	for left := g.between(24, 70); left > 0; left-- {
		game := history[len(history)-1]
		if undoes && len(history) > 3 && (g.IntN(12) == 0 || game.Status() != renju.Ongoing) {
			n := g.between(1, 3)
			s, history = append(s, slices.Repeat(undo, n)...), history[:len(history)-n]
			continue
		}
		if game.Status() != renju.Ongoing {
			break
		}
		if asksMarks && game.ToMove() == renju.Black && g.IntN(3) == 0 {
			s = append(s, marks...)
		}
		p := g.move(&game, focus, left <= 8)
		if s = append(s, plays(p)...); game.Play(p).Applied {
			history = append(history, game)
		}
	}
	return s
}

// move chooses a point for the side to move. Black prefers those that look like fouls
// and are not, and neither side wins or fouls before it is late.
func (g *generator) move(game *renju.Game, focus renju.Point, late bool) renju.Point {
	b, c := game.Board(), game.ToMove()
	quiet := game.LegalMoves().Minus(game.WinningPoints(c))
	choices := quiet.Intersect(around(focus, 4))
	switch roll := g.IntN(20); {
	case roll == 0:
		choices = b.Stones(c).Union(b.Stones(c.Opponent()))
	case late && roll < 8:
		choices = b.Stones(renju.NoColor).Minus(quiet)
	case c == renju.White && roll < 14:
		choices = quiet.Minus(around(focus, 4)).Intersect(around(renju.Orientation(3).Point(focus), 6))
	case c == renju.Black && roll < 16:
		if near := nearFouls(b, choices); near != (renju.PointSet{}) {
			choices = near
		}
	}
	if choices == (renju.PointSet{}) {
		choices = game.LegalMoves()
	}
	points := slices.Collect(choices.All())
	return points[g.IntN(len(points))]
}

// nearFouls returns the points where Black would make two shapes, of any kind.
func nearFouls(b renju.Board, among renju.PointSet) (points renju.PointSet) {
	for p := range among.All() {
		if s := b.Explain(renju.Black, p); len(s.Fours)+len(s.Threes)+len(s.FalseThrees) > 1 {
			points = points.With(p)
		}
	}
	return points
}

func around(centre renju.Point, radius int) (points renju.PointSet) {
	x, y := centre.XY()
	for dx := -radius; dx <= radius; dx++ {
		for dy := -radius; dy <= radius; dy++ {
			points = points.With(renju.PointXY(x+dx, y+dy))
		}
	}
	return points
}
