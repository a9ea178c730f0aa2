package boards

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
)

// Investigate sorts the failures in the evidence by their cause, most frequent first.
func (s *Session) Investigate(evidence []*Trial) (findings []*report.Finding) {
	defer s.finish()
	var failures []Failure
	answers := make([]mistake.Evidence, len(evidence))
	for i, t := range evidence {
		if answers[i] = (mistake.Evidence{Board: t.sent, Answer: t.answer}); !t.outcome.Known {
			failures = append(failures, t.Failures()...)
		}
	}
	if len(failures) == 0 {
		return nil
	}
	if unsteady := s.checkSteady(pile.Spread(failures, 4), failures); unsteady != nil {
		return []*report.Finding{unsteady}
	}
	sorter := Sorter{mistake.Diagnose(s.Rules, answers)}
	piles := pile.Up(failures, sorter.HeadingOf)
	s.shrinkPiles(piles, sorter)
	piles = piles.Refile(sorter.HeadingOf)

	var shown []Failure
	unknownFault := slices.ContainsFunc(piles, func(p *pile.Pile[Failure]) bool { return p.Certainty != pile.IsDiagnosis })
	for _, p := range piles {
		if unknownFault && (p.Heading == marksOccupied || p.Heading == wrongReasons) {
			p.Certainty, p.Advice = pile.IsSymptom, "" // it may be a mere effect of that fault
		}
		slices.SortStableFunc(p.Shrunk, bySize)
		shown, findings = append(shown, p.Shrunk[0]), append(findings, s.describe(p))
	}
	if unsteady := s.checkSteady(shown, failures); unsteady != nil {
		return []*report.Finding{unsteady}
	}
	slices.SortStableFunc(findings, func(a, b *report.Finding) int { return b.Points - a.Points })
	return findings
}

// checkSteady asks a fresh start of the referee about each of some failures. If an answer
// changes, no diagnosis can be trusted, and it returns the one finding for all failures.
func (s *Session) checkSteady(some, all []Failure) *report.Finding {
	for _, f := range some {
		s.finish()
		again := s.ask([]suite.Case{f.Case})[0]
		if again == nil || (Failure{again, f.Point}).mark() == f.mark() {
			continue
		}
		finding := summarise(pile.Diagnosis(
			"unsteady", "gives different answers to the same board",
			"Look for stones, marks or cached verdicts that are kept from one board to the next. "+
				"Mend this first: it hides any other mistake."), all)
		example := f.example()
		example.Notes = append(example.Notes, "Asked about this board alone, the program says "+report.VerdictName(Failure{again, f.Point}.mark())+".")
		if f.previous != nil {
			example.PreviousBoard = f.previous.String()
		}
		finding.Examples = []*report.Example{example}
		return finding
	}
	return nil
}

// A Sorter puts failures under headings.
type Sorter struct{ *mistake.Diagnosis }

// CauseOf returns the mistake that accounts for a failure, or nil.
func (s Sorter) CauseOf(f Failure) *mistake.Mistake { return s.Cause(f.sent, f.Point, f.mark()) }

// HeadingOf returns its cause, or else its symptom.
func (s Sorter) HeadingOf(f Failure) pile.Heading {
	switch m := s.CauseOf(f); {
	case m == nil:
		return f.symptom()
	case s.Likely(m):
		return pile.Heading{ID: m.ID, Title: m.Title, Advice: m.Advice, Certainty: pile.IsLikely}
	default:
		return pile.Diagnosis(m.ID, m.Title, m.Advice)
	}
}

// alike lets a symptom change as a board shrinks, since the crowded board may have shown the wrong one.
func (s Sorter) alike(a, b Failure) bool {
	return a.sense() == b.sense() && s.CauseOf(a) == s.CauseOf(b)
}

// shrinkPiles shrinks the smallest failure of each pile and a spread of the others:
// more of them where there is no diagnosis, and the pile may hold several faults.
func (s *Session) shrinkPiles(all pile.Piles[Failure], sorter Sorter) {
	var chosen []Failure
	var owners []*pile.Pile[Failure]
	for _, p := range all {
		slices.SortStableFunc(p.Failures, bySize)
		for _, f := range p.Sample(s.Quick) {
			chosen, owners = append(chosen, f), append(owners, p)
		}
	}
	for i, f := range s.shrink(chosen, sorter.alike) {
		owners[i].Shrunk = append(owners[i].Shrunk, f)
	}
}
