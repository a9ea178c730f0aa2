package conform

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/version"
)

// An outcome is how one board or game went.
type outcome int

const (
	passed outcome = iota
	mended         // passed, though the baseline has it
	failed
	known // failed, and the baseline has it
	skipped
)

func (o Options) outcomeOf(title string, wrong bool) outcome {
	switch listed := o.Baseline != nil && o.Baseline.Has(title); {
	case wrong && listed:
		return known
	case wrong:
		return failed
	case listed:
		return mended
	}
	return passed
}

// origin returns what a baseline of this run is made with.
func (o Options) origin() baseline.Origin {
	origin := baseline.Origin{Flags: fmt.Sprintf("--protocol %s --rules %v --seed %d --count %d", o.Protocol, o.Rules, o.Seed, o.Count)}
	if o.SkipDisputed {
		origin.Flags += " --skip-disputed"
	}
	if o.Quick {
		origin.Flags += " --quick"
	}
	if o.Protocol == program.Game {
		origin.Suite = suite.GamesFingerprint()
	} else {
		origin.Suite = suite.BoardsFingerprint()
	}
	return origin
}

func newReport(o Options) *Report {
	r := &Report{
		Version: version.String(), Rules: o.Rules, Protocol: o.Protocol,
		Seed: o.Seed, Count: o.Count, SkipDisputed: o.SkipDisputed, Quick: o.Quick, options: o,
	}
	if o.Baseline != nil {
		r.Baseline = &Comparison{Notes: o.Baseline.Differences(o.origin())}
	}
	return r
}

// group returns the named group, which it adds if need be.
func (r *Report) group(name string) *Group {
	i := slices.IndexFunc(r.Groups, func(g *Group) bool { return g.Name == name })
	if i < 0 {
		i, r.Groups = len(r.Groups), append(r.Groups, &Group{Name: name})
	}
	return r.Groups[i]
}

func (r *Report) count(group, title string, o outcome, took time.Duration) {
	g := r.group(group)
	g.took += took
	r.add(o)
	g.add(o)
	switch o {
	case failed, known:
		r.failing = append(r.failing, title)
	case mended:
		r.Baseline.Mended = append(r.Baseline.Mended, title)
	}
}

func (t *Tally) add(o outcome) {
	if o == skipped {
		t.Skipped++
		return
	}
	if t.Boards++; o == failed || o == known {
		t.Failed++
	}
	if o == known {
		t.Known++
	}
}

// outOfStep reports whether err says that answers may have been paired with the wrong questions.
func outOfStep(err error) bool {
	breakdown, ok := errors.AsType[*program.Breakdown](err)
	return ok && breakdown.OutOfStep
}

// conclude finishes the report of a run that ended with err. It has blame say what caused a breakdown.
func (r *Report) conclude(ctx context.Context, err error, blame func(*program.Breakdown, *Breakdown)) (*Report, error) {
	if outOfStep(err) {
		r = newReport(r.options) // such answers are neither right nor wrong
	}
	r.Interrupted = ctx.Err() != nil
	if b, ok := errors.AsType[*program.Breakdown](err); ok {
		r.Breakdown = &Breakdown{Kind: b.Kind, Detail: b.Detail, Stdout: b.Stdout, Stderr: b.Stderr}
		if blame(b, r.Breakdown); b.OutOfStep {
			r.Breakdown.Detail += ". Its answers were out of step with the questions, so none is judged"
		}
	} else if err != nil && !r.Interrupted {
		return nil, err
	}
	r.Passed = r.Failed == r.Known && r.Finished()
	return r, nil
}

// Finished reports whether every board or game was tried.
func (r *Report) Finished() bool { return r.Breakdown == nil && !r.Interrupted }

// Accept makes all the failures of a finished run known, and returns them as a baseline.
func (r *Report) Accept() *baseline.Baseline {
	r.Known, r.Passed = r.Failed, true
	for _, g := range r.Groups {
		g.Known = g.Failed
	}
	return baseline.New(r.options.origin(), r.failing)
}
