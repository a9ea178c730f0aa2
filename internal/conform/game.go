package conform

import (
	"context"
	"slices"
	"time"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A GameReferee is a program under test that speaks the game protocol; see [program.GameHost].
type GameReferee interface {
	// Tell returns the first word of the answer to a command.
	Tell(ctx context.Context, command string) (string, error)
	// Stop makes the next Tell begin with no memory of earlier commands.
	Stop()
}

// RunGames is [Run] for the game protocol.
func RunGames(ctx context.Context, referee GameReferee, options Options) (*Report, error) {
	s := &gameSession{ctx: ctx, referee: referee, Options: options}
	report := newReport(options)
	evidence := s.playAll(report)
	if !outOfStep(s.err) {
		s.Progress.beginShrinking()
		report.Findings = s.investigate(evidence)
	}
	return report.conclude(ctx, s.err, s.blame)
}

// A gameSession is one run's dealings with a referee of games.
type gameSession struct {
	Options
	ctx     context.Context
	referee GameReferee

	// err ended the suite early, in the game that broke.
	err   error
	broke *gameTrial
	// halted says that the referee is to be told nothing more.
	halted bool
	// policy is what the referee last did with a forbidden move.
	policy renju.Policy
	// spent is how much shrinking has cost, in commands.
	spent int
}

// playAll plays the built-in and the fresh games, and counts the results.
func (s *gameSession) playAll(report *Report) (evidence []*gameTrial) {
	games := suite.Games()
	if s.Quick {
		games = suite.QuickGames()
	}
	for _, g := range games {
		report.group(g.Group)
	}
	s.Progress.begin(len(games) + s.Count)
	for g := range concat(slices.Values(games), suite.FreshGames(s.Seed, s.Count)) {
		began := time.Now()
		t := s.play(g)
		if t.err != nil {
			s.err, s.broke = t.err, t
			break
		}
		o := skipped
		if !t.skipped {
			o = s.outcomeOf(g.Title(), t.wrong)
		}
		t.known = o == known
		report.count(g.Group, g.Title(), o, time.Since(began))
		if len(evidence) < maxEvidence || o == failed && len(evidence) < 2*maxEvidence {
			evidence = append(evidence, t)
		}
	}
	return evidence
}

// blame adds the game that caused a breakdown to its description: a shorter one, if that does the same.
func (s *gameSession) blame(b *program.Breakdown, described *Breakdown) {
	if b.OutOfStep {
		return
	}
	t := s.shrinkAfresh(s.broke, func(t *gameTrial) bool { return breakdownKind(t.err) == b.Kind })
	described.Case, described.Board, described.Commands = t.caseName(), t.last().board.String(), t.lines()
}
