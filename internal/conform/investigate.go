package conform

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/suite"
)

// A pile is the failures under one heading, and some of them shrunk.
type pile struct {
	heading
	failures, shrunk []failure
}

// investigate sorts the failures in the evidence by their cause, most frequent first.
func (s *session) investigate(evidence []*trial) (findings []*Finding) {
	var failures []failure
	answers := make([]mistake.Evidence, len(evidence))
	for i, t := range evidence {
		failures, answers[i] = append(failures, t.failures()...), mistake.Evidence{Board: t.sent, Answer: t.answer}
	}
	if len(failures) == 0 {
		return nil
	}
	if unsteady := s.checkSteady(spread(failures, 4), failures); unsteady != nil {
		return []*Finding{unsteady}
	}
	sorter := sorter{mistake.Diagnose(s.ctx, s.Rules, answers)}
	piles := sorter.refile(s.shrinkPiles(sorter.sort(failures), sorter))

	var shown []failure
	unknownFault := slices.ContainsFunc(piles, func(p *pile) bool { return !p.diagnosed })
	for _, p := range piles {
		if unknownFault && (p.heading == marksOccupied || p.heading == wrongReasons) {
			p.diagnosed, p.advice = false, "" // it may be a mere effect of that fault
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

// spread returns up to n failures, evenly spaced from the first on.
func spread(failures []failure, n int) (some []failure) {
	n = min(n, len(failures))
	for i := range n {
		some = append(some, failures[len(failures)/n*i])
	}
	return some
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
				"Mend this first: it hides any other mistake.", true,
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
	if m := s.cause(f); m != nil {
		return heading{m.ID, m.Title, m.Advice, true}
	}
	return f.symptom()
}

// alike lets a symptom change as a board shrinks, since the crowded board may have shown the wrong one.
func (s sorter) alike(a, b failure) bool { return a.sense() == b.sense() && s.cause(a) == s.cause(b) }

type piles []*pile

func (all *piles) under(h heading) *pile {
	i := slices.IndexFunc(*all, func(p *pile) bool { return p.heading == h })
	if i < 0 {
		i, *all = len(*all), append(*all, &pile{heading: h})
	}
	return (*all)[i]
}

func (s sorter) sort(failures []failure) (sorted piles) {
	for _, f := range failures {
		p := sorted.under(s.heading(f))
		p.failures = append(p.failures, f)
	}
	return sorted
}

// shrinkPiles shrinks the smallest failure of each pile and a spread of the others:
// more of them where there is no diagnosis, and the pile may hold several faults.
func (s *session) shrinkPiles(all piles, sorter sorter) piles {
	var chosen []failure
	var owners []*pile
	for _, p := range all {
		slices.SortStableFunc(p.failures, bySize)
		n := 10
		if p.diagnosed {
			n = 4
		}
		for _, f := range spread(p.failures, n) {
			chosen, owners = append(chosen, f), append(owners, p)
		}
	}
	for i, f := range s.shrink(chosen, sorter.alike) {
		owners[i].shrunk = append(owners[i].shrunk, f)
	}
	return all
}

// refile moves each shrunk failure to the heading that it now has. A pile that keeps
// none of its own was no fault in itself, and follows its smallest.
func (s sorter) refile(all piles) (refiled piles) {
	for _, p := range all {
		home := s.heading(p.shrunk[0])
		for _, f := range p.shrunk {
			to := refiled.under(s.heading(f))
			if to.shrunk = append(to.shrunk, f); to.heading == p.heading {
				home = p.heading
			}
		}
		to := refiled.under(home)
		to.failures = append(to.failures, p.failures...)
	}
	return slices.DeleteFunc(refiled, func(p *pile) bool { return len(p.failures) == 0 })
}
