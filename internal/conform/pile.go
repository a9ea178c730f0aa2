package conform

import "slices"

// A pile is the failures under one heading, and some of them shrunk.
type pile[F any] struct {
	heading
	failures, shrunk []F
}

type piles[F any] []*pile[F]

func pileUp[F any](failures []F, headingOf func(F) heading) (all piles[F]) {
	for _, f := range failures {
		p := all.under(headingOf(f))
		p.failures = append(p.failures, f)
	}
	return all
}

func (all *piles[F]) under(h heading) *pile[F] {
	i := slices.IndexFunc(*all, func(p *pile[F]) bool { return p.heading == h })
	if i < 0 {
		i, *all = len(*all), append(*all, &pile[F]{heading: h})
	}
	return (*all)[i]
}

// sample returns the failures that are worth shrinking: more of them where there is no
// cause, and the pile may hold several faults.
func (p *pile[F]) sample(quick bool) []F {
	n := 4
	if p.certainty == isSymptom {
		n = 10
	}
	if quick {
		n /= 2
	}
	return spread(p.failures, n)
}

// spread returns up to n failures, evenly spaced from the first on.
func spread[F any](failures []F, n int) (some []F) {
	n = min(n, len(failures))
	for i := range n {
		some = append(some, failures[len(failures)/n*i])
	}
	return some
}

// refile moves each shrunk failure to the heading that it now has. A pile that keeps
// none of its own was no fault in itself, and follows its smallest.
func (all piles[F]) refile(headingOf func(F) heading) (refiled piles[F]) {
	for _, p := range all {
		home := headingOf(p.shrunk[0])
		for _, f := range p.shrunk {
			to := refiled.under(headingOf(f))
			if to.shrunk = append(to.shrunk, f); to.heading == p.heading {
				home = p.heading
			}
		}
		to := refiled.under(home)
		to.failures = append(to.failures, p.failures...)
	}
	return slices.DeleteFunc(refiled, func(p *pile[F]) bool { return len(p.failures) == 0 })
}
