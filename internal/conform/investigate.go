package conform

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/suite"
)

// investigate sorts the failures in the evidence by their cause, most frequent first.
func (s *session) investigate(evidence []*trial) (findings []*Finding) {
	var failures []failure
	answers := make([]mistake.Evidence, len(evidence))
	for i, t := range evidence {
		if answers[i] = (mistake.Evidence{Board: t.sent, Answer: t.answer}); !t.known {
			failures = append(failures, t.failures()...)
		}
	}
	if len(failures) == 0 {
		return nil
	}
	if unsteady := s.checkSteady(spread(failures, 4), failures); unsteady != nil {
		return []*Finding{unsteady}
	}
	sorter := sorter{mistake.Diagnose(s.Rules, answers)}
	piles := pileUp(failures, sorter.heading)
	s.shrinkPiles(piles, sorter)
	piles = piles.refile(sorter.heading)

	var shown []failure
	unknownFault := slices.ContainsFunc(piles, func(p *pile[failure]) bool { return p.certainty != isDiagnosis })
	for _, p := range piles {
		if unknownFault && (p.heading == marksOccupied || p.heading == wrongReasons) {
			p.certainty, p.advice = isSymptom, "" // it may be a mere effect of that fault
		}
		slices.SortStableFunc(p.shrunk, bySize)
		shown, findings = append(shown, p.shrunk[0]), append(findings, s.describe(p))
	}
	if unsteady := s.checkSteady(shown, failures); unsteady != nil {
		return []*Finding{unsteady}
	}
	slices.SortStableFunc(findings, func(a, b *Finding) int { return b.Points - a.Points })
	return findings
}

// checkSteady asks a fresh start of the referee about each of some failures. If an answer
// changes, no diagnosis can be trusted, and it returns the one finding for all failures.
func (s *session) checkSteady(some, all []failure) *Finding {
	for _, f := range some {
		s.finish()
		again := s.ask([]suite.Case{f.Case})[0]
		if again == nil || (failure{again, f.point}).mark() == f.mark() {
			continue
		}
		finding := summarise(heading{
			"unsteady", "gives different answers to the same board",
			"Look for stones, marks or cached verdicts that are kept from one board to the next. " +
				"Mend this first: it hides any other mistake.", isDiagnosis,
		}, all)
		example := f.example()
		example.Notes = append(example.Notes, "Asked about this board alone, the program says "+verdictName(failure{again, f.point}.mark())+".")
		if f.previous != nil {
			example.PreviousBoard = f.previous.String()
		}
		finding.Examples = []*Example{example}
		return finding
	}
	return nil
}

// A sorter puts failures under headings.
type sorter struct{ *mistake.Diagnosis }

func (s sorter) cause(f failure) *mistake.Mistake { return s.Cause(f.sent, f.point, f.mark()) }

func (s sorter) heading(f failure) heading {
	switch m := s.cause(f); {
	case m == nil:
		return f.symptom()
	case s.Likely(m):
		return heading{m.ID, m.Title, m.Advice, isLikely}
	default:
		return heading{m.ID, m.Title, m.Advice, isDiagnosis}
	}
}

// alike lets a symptom change as a board shrinks, since the crowded board may have shown the wrong one.
func (s sorter) alike(a, b failure) bool { return a.sense() == b.sense() && s.cause(a) == s.cause(b) }

// shrinkPiles shrinks the smallest failure of each pile and a spread of the others:
// more of them where there is no diagnosis, and the pile may hold several faults.
func (s *session) shrinkPiles(all piles[failure], sorter sorter) {
	var chosen []failure
	var owners []*pile[failure]
	for _, p := range all {
		slices.SortStableFunc(p.failures, bySize)
		for _, f := range p.sample(s.Quick) {
			chosen, owners = append(chosen, f), append(owners, p)
		}
	}
	for i, f := range s.shrink(chosen, sorter.alike) {
		owners[i].shrunk = append(owners[i].shrunk, f)
	}
}
