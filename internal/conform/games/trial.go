package games

import (
	"errors"
	"strings"

	"github.com/renjud/renjud/internal/conform/boards"
	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A Trial is a game as far as it was played. It stops at the first wrong answer,
// since the two referees' games differ from there on.
type Trial struct {
	suite.Game
	steps []step
	// The last step was wrong, or met err, or showed that the game cannot be tested.
	wrong, skipped bool
	err            error

	shrunk  bool // from the game that it is named after
	outcome report.Outcome
}

// Outcome says how it went, for a game of the suite.
func (t *Trial) Outcome() *report.Outcome { return &t.outcome }

// play sends a game's commands one by one.
func (s *Session) play(g suite.Game) *Trial {
	defer s.played()
	t, o := &Trial{Game: g, steps: make([]step, 0, len(g.Commands))}, s.oracle.restarted()
	for _, c := range g.Commands {
		next, fair := o.expect(c, s.policy)
		if !fair {
			continue
		}
		if t.skipped = s.halted || s.SkipDisputed && next.disputed(); t.skipped {
			break
		}
		next.got, t.err = s.referee.Tell(s.ctx, c.String())
		if policy, ok := policyOf[next.got]; ok && next.verdict.Foul.IsBan() {
			s.policy, next.want = policy, next.got
		}
		t.steps = append(t.steps, next)
		if t.err != nil {
			// After a crash the program can be started again, but a hang would cost a timeout each time.
			kind := breakdownKind(t.err)
			s.halted = kind == "" || kind == engine.Hang
			break
		}
		// A referee that enforces an opening need not let it be taken back.
		keepsOpening := c.Verb == suite.Undo && next.got == program.Illegal && !next.isRight() && place.Stones(next.board) <= len(s.Opening)
		t.skipped = next.got == program.Unknown || keepsOpening
		if t.wrong = !t.skipped && !next.isRight(); t.wrong || t.skipped {
			break
		}
		o.apply(next)
	}
	return t
}

// policyOf has the two right answers to a forbidden move.
var policyOf = map[string]renju.Policy{program.Illegal: renju.Reject, renju.WhiteWins.String(): renju.Lose}

func breakdownKind(err error) engine.Kind {
	if breakdown, ok := errors.AsType[*program.Breakdown](err); ok {
		return breakdown.Kind
	}
	return ""
}

func (s step) isRight() bool {
	return s.got == s.want || s.Verb == suite.Forbidden && len(s.asBoard().Failures()) == 0
}

// testsBans reports whether the answer says that a point is forbidden to Black, or that it is not.
func (s step) testsBans() bool {
	if s.Verb != suite.Play {
		return s.Verb == suite.Forbidden && len(s.got) == len(s.want)
	}
	_, saysForbidden := policyOf[s.got]
	saysLegal := s.got == renju.Ongoing.String() || s.got == s.want
	return s.mover == renju.Black && s.board.Rules().HasBans() && s.verdict.Applied && (saysForbidden || saysLegal)
}

// asMarks returns the answer to a step that testsBans as if it were one of the line protocol.
func (s step) asMarks() string {
	if s.Verb != suite.Play {
		return s.got
	}
	marks := []byte(strings.Repeat(string(mistake.Unasked), renju.Size*renju.Size))
	marks[place.Index(s.Point())] = '.'
	if _, forbidden := policyOf[s.got]; forbidden {
		marks[place.Index(s.Point())] = 'F'
	}
	return string(marks)
}

func (s step) asBoard() *boards.Trial { return boards.Answered(s.board, s.asMarks()) }

func (t *Trial) last() step { return t.steps[len(t.steps)-1] }

// lastNew returns the place of the last new among the steps, or 0.
func (t *Trial) lastNew() (at int) {
	for i, s := range t.steps {
		if s.Verb == suite.New {
			at = i
		}
	}
	return at
}

// sent returns the commands that were sent.
func (t *Trial) sent() (commands []suite.Command) {
	for _, s := range t.steps {
		commands = append(commands, s.Command)
	}
	return commands
}

func (t *Trial) lines() (lines []string) {
	for _, s := range t.steps {
		lines = append(lines, s.String())
	}
	return lines
}

// caseName keeps a built-in game's name only while the game is as the name describes it.
func (t *Trial) caseName() string {
	switch {
	case t.Group == suite.FreshGamesGroup && t.shrunk:
		return t.Title() + ", shrunk"
	case t.shrunk:
		return "a built-in game, shrunk"
	}
	return t.Title()
}

func byLength(a, b *Trial) int { return len(a.steps) - len(b.steps) }
