package boards

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A shrinker takes stones off one failing board, first in large parts, then singly,
// and last in pairs, since a stone may matter only as the blocker of another.
type shrinker struct {
	Failure     // the smallest so far
	partSize    int
	tryingPairs bool
	done        bool
}

// shrink returns each failure with as few stones as keep it alike to the original.
//
// All go forward together, in rounds of two batches, because a batch may cost the
// referee a restart. The first tries each part of a board alone, and the second
// tries taking off more and more of the parts that could be spared.
func (s *Session) shrink(failures []Failure, alike func(original, smaller Failure) bool) []Failure {
	const maxRounds = 50
	shrinkers := make([]*shrinker, len(failures))
	for i, f := range failures {
		shrinkers[i] = &shrinker{Failure: f, partSize: max(1, place.Stones(f.Board)/8)}
	}
	active := slices.Clone(shrinkers)
	for round := 0; round < maxRounds && len(active) > 0 && s.err == nil; round++ {
		parts := make([][][]renju.Point, len(active))
		for i, sh := range active {
			parts[i] = sh.parts()
		}
		spared := s.tryWithout(active, parts, alike)
		for i := range active {
			parts[i] = accumulate(spared[i])
		}
		for i, together := range s.tryWithout(active, parts, alike) {
			active[i].advance(append(spared[i], together...))
		}
		active = slices.DeleteFunc(active, func(sh *shrinker) bool { return sh.done })
	}
	smallest := make([]Failure, len(failures))
	for i, sh := range shrinkers {
		smallest[i] = sh.Failure
	}
	return smallest
}

// A removal is stones that a board fails without, and that smaller failure.
type removal struct {
	stones []renju.Point
	result Failure
}

// tryWithout takes each of a shrinker's parts off its board, and returns the removals that still fail.
func (s *Session) tryWithout(shrinkers []*shrinker, parts [][][]renju.Point, alike func(a, b Failure) bool) [][]removal {
	var cases []suite.Case
	for i, sh := range shrinkers {
		for _, part := range parts[i] {
			c := sh.Case
			for _, p := range part {
				c.Board = c.Board.With(renju.NoColor, p)
			}
			cases = append(cases, c)
		}
	}
	trials, removals := s.ask(cases), make([][]removal, len(shrinkers))
	for i, sh := range shrinkers {
		for n, part := range parts[i] {
			if f := (Failure{trials[n], sh.Point}); f.Trial != nil && alike(sh.Failure, f) {
				f.shrunk = true
				removals[i] = append(removals[i], removal{part, f})
			}
		}
		trials = trials[len(parts[i]):]
	}
	return removals
}

// accumulate returns the stones of the first two removals, of the first three, and so on.
func accumulate(removals []removal) (parts [][]renju.Point) {
	var stones []renju.Point
	for i, r := range removals {
		if stones = slices.Concat(stones, r.stones); i > 0 {
			parts = append(parts, stones)
		}
	}
	return parts
}

// parts divides the stones, with the farthest from the failing point first.
func (sh *shrinker) parts() (parts [][]renju.Point) {
	stones := slices.AppendSeq(slices.Collect(sh.Board.Stones(renju.White).All()), sh.Board.Stones(renju.Black).All())
	slices.SortStableFunc(stones, func(p, q renju.Point) int { return place.Distance(q, sh.Point) - place.Distance(p, sh.Point) })
	if !sh.tryingPairs {
		return slices.Collect(slices.Chunk(stones, sh.partSize))
	}
	for i, p := range stones {
		for _, q := range stones[:i] {
			parts = append(parts, []renju.Point{p, q})
		}
	}
	return parts
}

// advance takes the best of a round's removals, and chooses the next round's parts.
func (sh *shrinker) advance(removals []removal) {
	const maxStonesForPairs = 14
	for _, r := range removals {
		if bySize(r.result, sh.Failure) < 0 {
			sh.Failure = r.result
		}
	}
	switch stones := place.Stones(sh.Board); {
	case len(removals) > 0:
		sh.partSize, sh.tryingPairs = max(1, min(sh.partSize, stones/8)), false
	case sh.partSize > 1:
		sh.partSize /= 2
	case !sh.tryingPairs && stones <= maxStonesForPairs:
		sh.tryingPairs = true
	default:
		sh.done = true
	}
}
