// Package boards asks another referee for the forbidden points of boards, and finds the causes of its wrong marks.
package boards

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A Referee is the program under test; see [program.Program].
type Referee interface {
	// Ask returns 225 marks for each board, or as many answers as came before an error.
	Ask(context.Context, []renju.Board) ([]string, error)
	// Finish makes the next Ask begin with no memory of earlier boards.
	Finish(context.Context) error
}

// A Session is one run's dealings with the referee.
type Session struct {
	report.Setup
	ctx     context.Context
	referee Referee
	builtIn []suite.Case

	// err is the first error. Nothing is asked after it, so what was found by then is
	// reported as it stands.
	err error
	// asked is the latest batch, in which to look up the board of a breakdown.
	asked []*Trial
	// latest is the last board sent since the referee started.
	latest *renju.Board
}

// NewSession returns one that has asked nothing yet.
func NewSession(ctx context.Context, referee Referee, setup report.Setup) *Session {
	cases := suite.Cases
	if setup.Quick {
		cases = suite.QuickCases
	}
	return &Session{Setup: setup, ctx: ctx, referee: referee, builtIn: cases(setup.Rules)}
}

// Groups returns that of each built-in board.
func (s *Session) Groups() (groups []string) {
	for _, c := range s.builtIn {
		groups = append(groups, c.Group)
	}
	return groups
}

// Err returns the first error.
func (s *Session) Err() error { return s.err }

// Trials puts the built-in and the fresh boards to the referee.
func (s *Session) Trials() iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		for batch := range s.batches() {
			began := time.Now()
			trials := s.ask(batch)
			each := time.Since(began) / time.Duration(max(1, len(batch)))
			for i, t := range trials {
				if t == nil && s.err != nil {
					return
				}
				outcome := report.Outcome{Group: batch[i].Group, Title: batch[i].Title(), Skipped: t == nil, Wrong: t != nil && t.Failures() != nil, Took: each}
				t = cmp.Or(t, new(Trial))
				if t.outcome = outcome; !yield(t) {
					return
				}
			}
			if s.err != nil {
				return
			}
		}
		s.finish()
	}
}

func (s *Session) cases() iter.Seq[suite.Case] {
	return suite.Then(s.builtIn, suite.Fresh(s.Rules, s.Seed, s.Count))
}

func (s *Session) batches() iter.Seq[[]suite.Case] {
	const size = 256
	return func(yield func([]suite.Case) bool) {
		var batch []suite.Case
		for c := range s.cases() {
			if batch = append(batch, c); len(batch) < size {
				continue
			}
			if !yield(batch) {
				return
			}
			batch = nil
		}
		yield(batch)
	}
}

// ask returns a trial for each case, or nil where it is skipped or gets no answer.
func (s *Session) ask(cases []suite.Case) []*Trial {
	trials := make([]*Trial, len(cases))
	if s.err != nil {
		return trials
	}
	var boards []renju.Board
	s.asked = nil
	for i, c := range cases {
		if sent, ok := s.prepare(c.Board); ok {
			trials[i] = &Trial{Case: c, sent: sent, previous: s.latest}
			s.asked, s.latest, boards = append(s.asked, trials[i]), &sent, append(boards, sent)
		}
	}
	answers, err := s.referee.Ask(s.ctx, boards)
	s.err = cmp.Or(err, s.ctx.Err())
	for i, answer := range answers {
		s.asked[i].answer = answer
	}
	for i, t := range trials {
		if t != nil && t.answer == "" {
			trials[i] = nil
		}
	}
	return trials
}

// prepare returns the board to send, or false if it would not be fair to send one.
func (s *Session) prepare(b renju.Board) (sent renju.Board, ok bool) {
	if sent, ok = b, true; s.Protocol == program.Gomocup {
		sent, ok = suite.Pad(b)
	}
	return sent, ok && (!s.SkipDisputed || !suite.Disputed(sent))
}

// finish ends the referee's run, and with it whatever it remembers.
func (s *Session) finish() {
	if s.latest = nil; s.err == nil {
		s.err = s.referee.Finish(s.ctx)
	}
}

// Blame adds the board that caused a breakdown to its description.
func (s *Session) Blame(b *program.Breakdown, described *report.Breakdown) {
	if b.Board != nil {
		described.Case, described.Board = s.titleOf(*b.Board), b.Board.String()
	}
}

// titleOf names a board that was sent. Spare answers show late, so it may be from any batch.
func (s *Session) titleOf(b renju.Board) string {
	if i := slices.IndexFunc(s.asked, func(t *Trial) bool { return t.answer == "" && t.sent == b }); i >= 0 {
		return s.asked[i].Title()
	}
	for c := range s.cases() {
		if c.Board == b {
			return c.Title()
		}
	}
	return "a failure being shrunk"
}
