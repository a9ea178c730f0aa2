package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/version"
)

// An Outcome is how one board or game went.
type Outcome struct {
	Group, Title   string
	Wrong, Skipped bool
	// Unfit says that it was skipped because it cannot begin with the opening.
	Unfit bool
	Took  time.Duration
	// Known says that it is wrong as the baseline expects. [Report.Add] sets it.
	Known bool
}

// IsNewFailure reports whether it is wrong, and the baseline does not excuse that.
func (o *Outcome) IsNewFailure() bool { return o.Wrong && !o.Known }

// New returns the report of a run that has not begun, with groups in the order of their first mention. The baseline may be nil.
func New(setup Setup, known *baseline.Baseline, groups []string) *Report {
	r := &Report{Version: version.String(), Setup: setup, known: known}
	if known != nil {
		r.Baseline = &Comparison{Notes: known.Differences(setup.origin())}
	}
	for _, name := range groups {
		r.group(name)
	}
	return r
}

// origin returns what a baseline of this run is made with.
func (s *Setup) origin() baseline.Origin {
	origin := baseline.Origin{Flags: fmt.Sprintf("--protocol %s --rules %v --seed %d --count %d", s.Protocol, s.Rules, s.Seed, s.Count)}
	if s.SkipDisputed {
		origin.Flags += " --skip-disputed"
	}
	if s.Quick {
		origin.Flags += " --quick"
	}
	if len(s.Opening) > 0 {
		origin.Flags += " --opening " + s.openingText()
	}
	if s.Protocol == program.Game {
		origin.Suite = suite.GamesFingerprint()
	} else {
		origin.Suite = suite.BoardsFingerprint()
	}
	return origin
}

func (s *Setup) openingText() string {
	var text strings.Builder
	for _, p := range s.Opening {
		text.WriteString(p.String())
	}
	return text.String()
}

// group returns the named group, which it adds if need be.
func (r *Report) group(name string) *Group {
	i := slices.IndexFunc(r.Groups, func(g *Group) bool { return g.Name == name })
	if i < 0 {
		i, r.Groups = len(r.Groups), append(r.Groups, &Group{Name: name})
	}
	return r.Groups[i]
}

// Add counts a board or a game.
func (r *Report) Add(o *Outcome) {
	switch listed := r.known != nil && r.known.Has(o.Title); {
	case o.Unfit:
		r.Unfit++
	case o.Wrong:
		o.Known, r.failing = listed, append(r.failing, o.Title)
	case listed && !o.Skipped:
		r.Baseline.Mended = append(r.Baseline.Mended, o.Title)
	}
	g := r.group(o.Group)
	g.took += o.Took
	r.add(o)
	g.add(o)
}

func (t *Tally) add(o *Outcome) {
	if o.Skipped {
		t.Skipped++
		return
	}
	if t.Boards++; o.Wrong {
		t.Failed++
	}
	if o.Known {
		t.Known++
	}
}

// Finished reports whether every board or game was tried.
func (r *Report) Finished() bool { return r.Breakdown == nil && !r.Interrupted }

// Accept makes all the failures of a finished run known, and returns them as a baseline.
func (r *Report) Accept() *baseline.Baseline {
	r.Known, r.Passed = r.Failed, true
	for _, g := range r.Groups {
		g.Known = g.Failed
	}
	return baseline.New(r.origin(), r.failing)
}
