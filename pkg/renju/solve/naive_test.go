package solve_test

import (
	"math/rand/v2"
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
)

// naive follows the definitions word for word. It tries every point for both sides,
// and knows only what renju.Game tells it.
type naive struct {
	attacker renju.Color
	known    map[question]bool
}

type question struct {
	board   renju.Board
	moves   int
	threats bool
}

func newNaive(attacker renju.Color) naive { return naive{attacker, map[question]bool{}} }

// shortest returns the length of the shortest win within so many moves, or zero.
func (n naive) shortest(game renju.Game, most int, threats bool) int {
	for moves := 1; moves <= most; moves++ {
		if n.wins(game, moves, threats) {
			return moves
		}
	}
	return 0
}

// shortestFrom is shortest for the wins that start with a move.
func (n naive) shortestFrom(game renju.Game, move renju.Point, most int, threats bool) int {
	next := after(game, move)
	switch {
	case !game.Judge(move).Legal():
		return 0
	case next.Status().Winner() == n.attacker:
		return 1
	case !threats && game.Board().Completions(n.attacker, move).Len() == 0:
		return 0
	}
	for moves := 1; moves <= most; moves++ {
		if n.holds(next, moves-1, threats) {
			return moves
		}
	}
	return 0
}

// wins reports whether the attacker, to move, wins within so many moves.
func (n naive) wins(game renju.Game, moves int, threats bool) (wins bool) {
	if game.Status() != renju.Ongoing || moves == 0 {
		return game.Status().Winner() == n.attacker
	}
	if game.WinningPoints(n.attacker).Len() > 0 {
		return true
	}
	q := question{game.Board(), moves, threats}
	if wins, ok := n.known[q]; ok {
		return wins
	}
	defer func() { n.known[q] = wins }()
	if threats && n.wins(game, moves, false) {
		return true
	}
	for p := range game.Board().Stones(renju.NoColor).All() {
		if next := game; next.Play(p).Legal() && n.holds(next, moves-1, threats) {
			return true
		}
	}
	return false
}

// holds reports whether the attacker's last move was forcing, and every reply loses.
func (n naive) holds(game renju.Game, moves int, threats bool) bool {
	completions := game.WinningPoints(n.attacker)
	if game.Status() != renju.Ongoing || completions.Len() == 0 && !threats {
		return false
	}
	if mustFoul(game, completions) {
		return true
	}
	if passed := after(game, renju.Pass); !n.wins(passed, moves, false) {
		return false
	}
	for p := range game.Board().Stones(renju.NoColor).All() {
		if next := game; next.Play(p).Legal() && !n.wins(next, moves, threats) {
			return false
		}
	}
	return true
}

// mustFoul reports whether the side to move faces a four, cannot win first, and may
// play none of the completions.
func mustFoul(game renju.Game, completions renju.PointSet) bool {
	for p := range completions.All() {
		if game.Judge(p).Legal() {
			return false
		}
	}
	return completions.Len() > 0 && game.WinningPoints(game.ToMove()).Len() == 0
}

func after(game renju.Game, p renju.Point) renju.Game {
	game.Play(p)
	return game
}

// seededPuzzle returns the next of a run of positions that goes through both colours
// and all rule sets. The game is not over, and the attacker has no four yet.
func seededPuzzle(i int, draw func(attacker renju.Color) renju.Board) puzzle {
	attacker, rules := renju.Black+renju.Color(i%2), renju.AllRules()[i/2%4]
	for {
		board := draw(attacker).WithRules(rules)
		game, err := renju.Resume(renju.Options{Rules: rules}, board, attacker)
		if err == nil && game.Status() == renju.Ongoing && board.WinningPoints(attacker).Len() == 0 {
			return puzzle{"seeded " + strconv.Itoa(i), board, attacker}
		}
	}
}

// patch scatters stones over a square in some place, in the given shares.
func patch(r *rand.Rand, board renju.Board, side int, black, white float64) renju.Board {
	left, top := r.IntN(renju.Size+1-side), r.IntN(renju.Size+1-side)
	for i := range side * side {
		c := renju.NoColor
		if roll := r.Float64(); roll < black {
			c = renju.Black
		} else if roll < black+white {
			c = renju.White
		}
		board = board.With(c, renju.PointXY(left+i%side, top+i/side))
	}
	return board
}

// filled is a full board with no three stones in a row. A patch on it is a small game.
var filled = func() (board renju.Board) {
	for p := range board.Stones(renju.NoColor).All() {
		x, y := p.XY()
		board = board.With(renju.Black+renju.Color((x/2+y)%2), p)
	}
	return board
}()
