// Package games plays whole games on another referee, and finds the causes of its wrong answers.
package games

import (
	"context"
	"iter"
	"time"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A Referee is a program under test that speaks the game protocol; see [program.GameHost].
type Referee interface {
	// Tell returns the first word of the answer to a command.
	Tell(ctx context.Context, command string) (string, error)
	// Stop makes the next Tell begin with no memory of earlier commands.
	Stop()
}

// A Session is one run's dealings with a referee of games.
type Session struct {
	report.Setup
	ctx     context.Context
	referee Referee
	builtIn []suite.Game
	played  func()
	oracle  *oracle

	// err ended the suite early, in the game that broke.
	err   error
	broke *Trial
	// halted says that the referee is to be told nothing more.
	halted bool
	// policy is what the referee last did with a forbidden move.
	policy renju.Policy
	// spent is how much shrinking has cost, in commands.
	spent int
}

// NewSession returns one that calls played after each game, those of shrinking too.
func NewSession(ctx context.Context, referee Referee, setup report.Setup, played func()) *Session {
	s := &Session{Setup: setup, ctx: ctx, referee: referee, builtIn: suite.Games(setup.Opening), played: played, oracle: newOracle(setup.Rules, setup.Opening)}
	if setup.Quick {
		s.builtIn = suite.Sample(s.builtIn)
	}
	return s
}

// Groups returns that of each built-in game.
func (s *Session) Groups() (groups []string) {
	for _, g := range s.builtIn {
		groups = append(groups, g.Group)
	}
	return groups
}

// Trials plays the built-in and the fresh games.
func (s *Session) Trials() iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		for g := range suite.Then(s.builtIn, suite.FreshGames(s.Opening, s.Seed, s.Count)) {
			began := time.Now()
			t := s.play(g)
			if t.err != nil {
				s.err, s.broke = t.err, t
				return
			}
			unfit := g.Commands == nil
			t.outcome = report.Outcome{Group: g.Group, Title: g.Title(), Wrong: t.wrong, Skipped: t.skipped || unfit, Unfit: unfit, Took: time.Since(began)}
			if !yield(t) {
				return
			}
		}
	}
}

// Err returns what ended the suite early, if anything did.
func (s *Session) Err() error { return s.err }

// Blame adds the game that caused a breakdown to its description: a shorter one, if that does the same.
func (s *Session) Blame(b *program.Breakdown, described *report.Breakdown) {
	if b.OutOfStep {
		return
	}
	t := s.shrinkAfresh(s.broke, func(t *Trial) bool { return breakdownKind(t.err) == b.Kind })
	described.Case, described.Board, described.Commands = t.caseName(), t.last().board.String(), t.lines()
}
