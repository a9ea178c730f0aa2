package games

import (
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

// An oracle follows a game, and knows the right answers.
type oracle struct {
	opening []renju.Point
	history []renju.Game // after each stone that stands, from the empty board on
}

func newOracle(rules renju.Rules, opening []renju.Point) *oracle {
	return &oracle{opening, []renju.Game{renju.NewGame(renju.Options{Rules: rules})}}
}

// restarted returns the oracle, back at the empty board.
func (o *oracle) restarted() *oracle {
	o.history = o.history[:1]
	return o
}

// A step is a command, the state that it met, and its answers.
type step struct {
	suite.Command
	board renju.Board
	mover renju.Color // nobody, after the end
	// verdict is that of a move, with a forbidden one losing.
	verdict   renju.Verdict
	want, got string
}

// expect returns the step of a command, with the answer that is right under the policy.
// It returns false for a command that the protocol does not allow now, or a move that leaves the opening.
func (o *oracle) expect(c suite.Command, policy renju.Policy) (step, bool) {
	game := &o.history[len(o.history)-1]
	s := step{Command: c, board: game.Board(), mover: game.ToMove(), want: program.OK}
	switch c.Verb {
	case suite.Play:
		s.verdict = game.Judge(c.Point())
		s.want = s.verdict.Status.String()
		if !s.verdict.Applied || s.verdict.Foul.IsBan() && policy == renju.Reject {
			s.want = program.Illegal
		}
		return s, game.Plies() >= len(o.opening) || c.Point() == o.opening[game.Plies()]
	case suite.Undo:
		if len(o.history) == 1 {
			s.want = program.Illegal
		}
	case suite.Forbidden:
		s.want = diagram.Marks(s.board)
		return s, s.mover == renju.Black
	}
	return s, true
}

// apply moves on past a step that was answered rightly.
func (o *oracle) apply(s step) {
	switch {
	case s.want == program.Illegal:
	case s.Verb == suite.New:
		o.history = o.history[:1]
	case s.Verb == suite.Undo:
		o.history = o.history[:len(o.history)-1]
	case s.Verb == suite.Play:
		game := o.history[len(o.history)-1]
		game.Play(s.Point())
		o.history = append(o.history, game)
	}
}

// rightSteps returns the steps that a right referee goes through.
func (o *oracle) rightSteps(commands []suite.Command, policy renju.Policy) []step {
	steps := make([]step, 0, len(commands))
	for _, c := range commands {
		if s, fair := o.expect(c, policy); fair {
			o.apply(s)
			steps = append(steps, s)
		}
	}
	return steps
}

// disputed reports whether the answer may depend on whether a winning stone extends a three.
func (s step) disputed() bool {
	switch {
	case s.mover != renju.Black || !s.board.Rules().HasBans():
		return false
	case s.Verb == suite.Forbidden:
		return suite.Disputed(s.board)
	}
	return s.Verb == suite.Play && suite.DisputedMove(s.board, s.Point())
}
