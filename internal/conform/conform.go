// Package conform tests another referee: it compares that program's forbidden points
// with ours, shrinks the boards where they differ, and groups them by their cause.
package conform

import (
	"context"
	"errors"
	"iter"
	"slices"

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
	// Count fresh boards are made from Seed.
	Count int
	Seed  uint64
	// SkipDisputed leaves out the boards that are [suite.Disputed].
	SkipDisputed bool
	// Progress, unless nil, is told how many of all the boards have been done.
	Progress func(done, total int)
}

// Run tests the referee. Its mistakes and breakdowns go into the report; an error
// means that it could not be tested.
func Run(ctx context.Context, referee Referee, options Options) (*Report, error) {
	s := &session{ctx: ctx, referee: referee, Options: options}
	report := newReport(options)
	evidence := s.askAll(report)
	if !s.outOfStep() {
		report.Findings = s.investigate(evidence)
		s.finish()
	}
	if s.outOfStep() {
		report = newReport(options) // answers to other boards are neither right nor wrong
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if breakdown, ok := errors.AsType[*program.Breakdown](s.err); ok {
		report.Breakdown = s.describeBreakdown(breakdown)
	} else if s.err != nil {
		return nil, s.err
	}
	report.Passed = report.Failed == 0 && report.Breakdown == nil
	return report, nil
}

// Evidence is kept for this many boards, and as many wrong ones after those, so
// that a run of any length fits in memory.
const maxEvidence = 6000

// askAll puts the suite and the fresh boards to the referee, and counts the results.
func (s *session) askAll(report *Report) (evidence []*trial) {
	cases := suite.Cases(s.Rules)
	for _, c := range cases {
		report.group(c.Group)
	}
	done := 0
	for batch := range batches(slices.Values(cases), suite.Fresh(s.Rules, s.Seed, s.Count)) {
		for i, t := range s.ask(batch) {
			if t == nil && s.err != nil {
				break
			}
			wrong := t != nil && len(t.failures()) > 0
			report.count(batch[i].Group, t == nil, wrong)
			if t != nil && (len(evidence) < maxEvidence || wrong && len(evidence) < 2*maxEvidence) {
				evidence = append(evidence, t)
			}
		}
		if s.err != nil {
			return evidence
		}
		if done += len(batch); s.Progress != nil {
			s.Progress(done, len(cases)+s.Count)
		}
	}
	s.finish()
	return evidence
}

func batches(sources ...iter.Seq[suite.Case]) iter.Seq[[]suite.Case] {
	const size = 256
	return func(yield func([]suite.Case) bool) {
		var batch []suite.Case
		for _, source := range sources {
			for c := range source {
				if batch = append(batch, c); len(batch) < size {
					continue
				}
				if !yield(batch) {
					return
				}
				batch = nil
			}
		}
		yield(batch)
	}
}
