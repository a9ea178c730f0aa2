// Package conform tests another referee: it compares that program's forbidden points, or
// its games, with ours, shrinks the cases where they differ, and groups them by their cause.
package conform

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/program"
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

// Options say what to test.
type Options struct {
	Rules    renju.Rules
	Protocol program.Protocol
	// Count fresh boards or games are made from Seed.
	Count int
	Seed  uint64
	// SkipDisputed leaves out the boards that are [suite.Disputed].
	SkipDisputed bool
	// Quick takes a sample of the built-in suite, and shrinks fewer failures.
	Quick bool
	// Baseline, unless nil, has the failures that are let pass.
	Baseline *baseline.Baseline
	// Progress, unless nil, is kept up to date.
	Progress *Progress
}

// Run tests the referee on boards. Its mistakes and breakdowns go into the report, and so does
// what is known when ctx ends. An error means that it could not be tested.
func Run(ctx context.Context, referee Referee, options Options) (*Report, error) {
	s := &session{ctx: ctx, referee: referee, Options: options}
	report := newReport(options)
	evidence := s.askAll(report)
	if !outOfStep(s.err) {
		s.Progress.beginShrinking()
		report.Findings = s.investigate(evidence)
		s.finish()
	}
	return report.conclude(ctx, s.err, s.blame)
}

// Evidence is kept for this many boards or games, and as many wrong ones after those, so
// that a run of any length fits in memory.
const maxEvidence = 6000

// askAll puts the suite and the fresh boards to the referee, and counts the results.
func (s *session) askAll(report *Report) (evidence []*trial) {
	cases := s.cases()
	for _, c := range cases {
		report.group(c.Group)
	}
	s.Progress.begin(len(cases) + s.Count)
	done := 0
	for batch := range s.batches() {
		began := time.Now()
		trials := s.ask(batch)
		each := time.Since(began) / time.Duration(max(1, len(batch)))
		for i, t := range trials {
			if t == nil && s.err != nil {
				break
			}
			o := skipped
			if t != nil {
				o = s.outcomeOf(t.Title(), len(t.failures()) > 0)
				t.known = o == known
			}
			report.count(batch[i].Group, batch[i].Title(), o, each)
			if t != nil && (len(evidence) < maxEvidence || o == failed && len(evidence) < 2*maxEvidence) {
				evidence = append(evidence, t)
			}
		}
		if s.err != nil {
			return evidence
		}
		done += len(batch)
		s.Progress.set(done)
	}
	s.finish()
	return evidence
}

func (o Options) cases() []suite.Case {
	if o.Quick {
		return suite.QuickCases(o.Rules)
	}
	return suite.Cases(o.Rules)
}

func concat[T any](first, second iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, source := range []iter.Seq[T]{first, second} {
			for item := range source {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// batches yields the built-in cases and then the fresh boards.
func (o Options) batches() iter.Seq[[]suite.Case] {
	const size = 256
	return func(yield func([]suite.Case) bool) {
		var batch []suite.Case
		for c := range concat(slices.Values(o.cases()), suite.Fresh(o.Rules, o.Seed, o.Count)) {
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
