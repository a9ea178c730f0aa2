// Package pile sorts failures, of boards or of games, by their cause.
package pile

import (
	"slices"
	"strings"
)

// A Pile is the failures under one heading, and some of them shrunk.
type Pile[F any] struct {
	Heading
	Failures, Shrunk []F
}

// Piles each have a heading of their own.
type Piles[F any] []*Pile[F]

// Up puts each failure on the pile of its heading.
func Up[F any](failures []F, headingOf func(F) Heading) (all Piles[F]) {
	for _, f := range failures {
		p := all.Under(headingOf(f))
		p.Failures = append(p.Failures, f)
	}
	return all
}

// Under returns the pile of a heading, which it adds if need be.
func (all *Piles[F]) Under(h Heading) *Pile[F] {
	i := slices.IndexFunc(*all, func(p *Pile[F]) bool { return p.Heading == h })
	if i < 0 {
		i, *all = len(*all), append(*all, &Pile[F]{Heading: h})
	}
	return (*all)[i]
}

// Sample returns the failures that are worth shrinking: more of them where there is no
// cause, and the pile may hold several faults.
func (p *Pile[F]) Sample(quick bool) []F {
	n := 4
	if p.Certainty == IsSymptom {
		n = 10
	}
	if quick {
		n /= 2
	}
	return Spread(p.Failures, n)
}

// Spread returns up to n failures, evenly spaced from the first on.
func Spread[F any](failures []F, n int) (some []F) {
	n = min(n, len(failures))
	for i := range n {
		some = append(some, failures[len(failures)/n*i])
	}
	return some
}

// Every reports whether something holds for all of a list.
func Every[F any](failures []F, holds func(F) bool) bool {
	return !slices.ContainsFunc(failures, func(f F) bool { return !holds(f) })
}

// Refile moves each shrunk failure to the heading that it now has. A pile that keeps
// none of its own was no fault in itself, and follows its smallest. Each id ends up with one pile.
func (all Piles[F]) Refile(headingOf func(F) Heading) (refiled Piles[F]) {
	for _, p := range all {
		home := headingOf(p.Shrunk[0])
		for _, f := range p.Shrunk {
			to := refiled.Under(headingOf(f))
			if to.Shrunk = append(to.Shrunk, f); to.Heading == p.Heading {
				home = p.Heading
			}
		}
		to := refiled.Under(home)
		to.Failures = append(to.Failures, p.Failures...)
	}
	return slices.DeleteFunc(refiled, func(p *Pile[F]) bool { return len(p.Failures) == 0 }).joined()
}

// joined makes one pile of those that have one cause, in several variants or with several certainties.
func (all Piles[F]) joined() (joined Piles[F]) {
	for _, p := range all {
		i := slices.IndexFunc(joined, func(first *Pile[F]) bool { return first.ID == p.ID })
		if i < 0 {
			joined = append(joined, p)
			continue
		}
		to := joined[i]
		if !strings.Contains(to.Title, p.Title) {
			to.Title += ", and " + p.Title
		}
		to.Certainty, to.Failures, to.Shrunk = max(to.Certainty, p.Certainty), append(to.Failures, p.Failures...), append(to.Shrunk, p.Shrunk...)
	}
	return joined
}
