package solve

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A course is the positions of a game, and what is known about each.
type course struct {
	stages []stage // before each move, and after the last
	end    renju.Game
}

// A stage is one position of a game. Two questions about the side to move give all that a review says.
type stage struct {
	mover     renju.Color
	move      renju.Point // as played, or [renju.NoPoint] after the last
	win       task        // has it a win?
	defence   defence     // has it a defence? That is asked only beside a win of the opponent's.
	wonByFoul bool        // whether the game has ended by the opponent's foul
}

func (s *stage) won() bool { return s.wonByFoul || s.win.line != nil }

func newCourse(game renju.Game, moves []renju.Point) (*course, error) {
	c, mover := new(course), game.ToMove()
	for i, p := range moves {
		c.stages = append(c.stages, stage{mover: mover, move: p, win: openTask(game.Board(), false)})
		if verdict := game.Play(p); !verdict.Applied {
			return nil, &renju.ReplayError{Ply: i + 1, Point: p, Foul: verdict.Foul}
		}
		mover = mover.Opponent()
	}

	last := stage{mover: mover, win: openTask(game.Board(), false)}
	if game.ToMove() == renju.NoColor {
		last.win.most = 0
	}
	switch {
	case len(moves) == 0:
	case game.End() == renju.EndForbiddenMove:
		last.wonByFoul, last.defence.result = true, None
	case game.Status().Winner() != renju.NoColor:
		last.defence.result = Win
	}
	c.stages, c.end = append(c.stages, last), game
	return c, nil
}

// These multiply the share of the questions that a player most wants answered.
const (
	beforeAWin = 8 // where a run of wins begins, and whether the move before it could have stopped it
	afterAWin  = 2 // whether a win was kept
)

// study works on the open questions in rounds of growing length, so that a hard one cannot
// starve the easy ones. It goes backwards, since a proof is mostly built on those that follow it.
// The shares do not depend on the budget, so a larger one only goes further along the same way.
func (c *course) study(budget *budget) {
	black := newSolver(budget, c.end.Board().Rules(), renju.Black, VCT)
	white := black.reversed()
	solvers := [...]*solver{renju.Black: &black, renju.White: &white}
	for _, s := range c.stages[:len(c.stages)-1] {
		solvers[s.mover].suggest(s.win.board, s.move)
	}

	for share, open := ticks(firstShare), true; open; share *= 2 {
		open = false
		allow := func(factor ticks) {
			budget.charge(trialTicks)
			budget.share(share * factor)
			open = true
		}
		for i := range slices.Backward(c.stages) {
			s := &c.stages[i]
			if !s.win.settled() {
				allow(c.winFactor(i))
				solvers[s.mover].work(&s.win)
			}
			if s.win.line != nil {
				s.defence = defence{None, s.win.line}
			}
			if factor := c.defenceFactor(i); s.defence.result == Unknown && factor > 0 {
				allow(factor)
				s.defence = solvers[s.mover.Opponent()].defend(s.win.board)
			}
			if s.defence.result == Win {
				s.win.atLeast = never // a win would be a defence
			}
		}
		if budget.gone() {
			return
		}
	}
}

func (c *course) winFactor(i int) ticks {
	if c.wonAt(i + 2) {
		return beforeAWin
	}
	return 1
}

// defenceFactor is zero where no mistake turns on the defence.
func (c *course) defenceFactor(i int) ticks {
	switch {
	case c.wonAt(i - 1):
		return afterAWin
	case c.wonAt(i + 1):
		return beforeAWin
	}
	return 0
}

func (c *course) wonAt(i int) bool { return i >= 0 && i < len(c.stages) && c.stages[i].won() }
