package conform

import (
	"cmp"
	"context"
	"slices"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A session is one run's dealings with the referee.
type session struct {
	Options
	ctx     context.Context
	referee Referee

	// err is the first error. Nothing is asked after it, so what was found by then is
	// reported as it stands.
	err error
	// asked is the latest batch, in which to look up the board of a breakdown.
	asked []*trial
	// latest is the last board sent since the referee started.
	latest *renju.Board
}

// A trial is a board and the referee's answer.
type trial struct {
	suite.Case
	// sent is the case's board with any padding. It is the one that the answer is for.
	sent     renju.Board
	previous *renju.Board
	answer   string
	shrunk   bool // from the case that it is named after
	known    bool // to fail, by the baseline
}

// ask returns a trial for each case, or nil where it is skipped or gets no answer.
func (s *session) ask(cases []suite.Case) []*trial {
	trials := make([]*trial, len(cases))
	if s.err != nil {
		return trials
	}
	var boards []renju.Board
	s.asked = nil
	for i, c := range cases {
		if sent, ok := s.prepare(c.Board); ok {
			trials[i] = &trial{Case: c, sent: sent, previous: s.latest}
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
func (s *session) prepare(b renju.Board) (sent renju.Board, ok bool) {
	if sent, ok = b, true; s.Protocol == program.Gomocup {
		sent, ok = suite.Pad(b)
	}
	return sent, ok && (!s.SkipDisputed || !suite.Disputed(sent))
}

// finish ends the referee's run, and with it whatever it remembers.
func (s *session) finish() {
	if s.latest = nil; s.err == nil {
		s.err = s.referee.Finish(s.ctx)
	}
}

// blame adds the board that caused a breakdown to its description.
func (s *session) blame(b *program.Breakdown, described *Breakdown) {
	if b.Board != nil {
		described.Case, described.Board = s.titleOf(*b.Board), b.Board.String()
	}
}

// titleOf names a board that was sent. Spare answers show late, so it may be from any batch.
func (s *session) titleOf(b renju.Board) string {
	if i := slices.IndexFunc(s.asked, func(t *trial) bool { return t.answer == "" && t.sent == b }); i >= 0 {
		return s.asked[i].Title()
	}
	for batch := range s.batches() {
		if i := slices.IndexFunc(batch, func(c suite.Case) bool { return c.Board == b }); i >= 0 {
			return batch[i].Title()
		}
	}
	return "a failure being shrunk"
}
