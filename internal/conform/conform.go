// Package conform tests another referee: it compares that program's forbidden points, or
// its games, with ours, shrinks the cases where they differ, and groups them by their cause.
package conform

import (
	"context"
	"errors"
	"iter"

	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/boards"
	"github.com/renjud/renjud/internal/conform/games"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
)

// Options say what to test.
type Options struct {
	report.Setup
	// Baseline, unless nil, has the failures that are let pass.
	Baseline *baseline.Baseline
	// Progress, unless nil, is kept up to date.
	Progress *Progress
}

// Boards tests the referee on boards. Its mistakes and breakdowns go into the report, and so does
// what is known when ctx ends. An error means that it could not be tested.
func Boards(ctx context.Context, referee boards.Referee, options Options) (*report.Report, error) {
	return run(ctx, boards.NewSession(ctx, referee, options.Setup), options)
}

// Games is [Boards] for the game protocol.
func Games(ctx context.Context, referee games.Referee, options Options) (*report.Report, error) {
	return run(ctx, games.NewSession(ctx, referee, options.Setup, options.Progress.Advance), options)
}

// A trial is a board or a game, and the referee's answers.
type trial interface{ Outcome() *report.Outcome }

// A session is one run's dealings with the referee.
type session[T trial] interface {
	// Groups returns that of each built-in board or game.
	Groups() []string
	// Trials tries those and then the fresh ones, until Err is set.
	Trials() iter.Seq[T]
	// Investigate sorts the failures in the evidence by their cause, most frequent first.
	Investigate(evidence []T) []*report.Finding
	// Err returns what has stopped the referee, if anything has.
	Err() error
	// Blame adds the board or game that caused a breakdown to its description.
	Blame(*program.Breakdown, *report.Breakdown)
}

// Evidence is kept for this many boards or games, and as many wrong ones after those, so
// that a run of any length fits in memory.
const maxEvidence = 6000

func run[T trial](ctx context.Context, s session[T], options Options) (*report.Report, error) {
	groups := s.Groups()
	r := report.New(options.Setup, options.Baseline, groups)
	options.Progress.begin(len(groups) + options.Count)
	var evidence []T
	for t := range s.Trials() {
		o := t.Outcome()
		r.Add(o)
		options.Progress.reach(r.Boards + r.Skipped)
		if !o.Skipped && (len(evidence) < maxEvidence || o.IsNewFailure() && len(evidence) < 2*maxEvidence) {
			evidence = append(evidence, t)
		}
	}
	if !outOfStep(s.Err()) {
		options.Progress.beginShrinking()
		r.Findings = s.Investigate(evidence)
	}
	if outOfStep(s.Err()) {
		r = report.New(options.Setup, options.Baseline, nil) // such answers are neither right nor wrong
	}

	r.Interrupted = ctx.Err() != nil
	if b, ok := errors.AsType[*program.Breakdown](s.Err()); ok {
		r.Breakdown = &report.Breakdown{Kind: b.Kind, Detail: b.Detail, Stdout: b.Stdout, Stderr: b.Stderr}
		if s.Blame(b, r.Breakdown); b.OutOfStep {
			r.Breakdown.Detail += ". Its answers were out of step with the questions, so none is judged"
		}
	} else if s.Err() != nil && !r.Interrupted {
		return nil, s.Err()
	}
	r.Passed = r.Failed == r.Known && r.Finished()
	return r, nil
}

// outOfStep reports whether err says that answers may have been paired with the wrong questions.
func outOfStep(err error) bool {
	breakdown, ok := errors.AsType[*program.Breakdown](err)
	return ok && breakdown.OutOfStep
}
