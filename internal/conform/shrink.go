package conform

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/pkg/renju"
)

// A shrinker takes stones off one failing board, first in large parts, then singly,
// and last in pairs, since a stone may matter only as the blocker of another.
type shrinker struct {
	failure     // the smallest so far
	partSize    int
	tryingPairs bool
	done        bool
}

// shrink returns each failure with as few stones as keep it alike to the original.
//
// All go forward together, in rounds of two batches, because a batch may cost the
// referee a restart. The first tries each part of a board alone, and the second
// tries taking off more and more of the parts that could be spared.
func (s *session) shrink(failures []failure, alike func(original, smaller failure) bool) []failure {
	const maxRounds = 50
	shrinkers := make([]*shrinker, len(failures))
	for i, f := range failures {
		shrinkers[i] = &shrinker{failure: f, partSize: max(1, stonesOf(f.Board)/8)}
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
	smallest := make([]failure, len(failures))
	for i, sh := range shrinkers {
		smallest[i] = sh.failure
	}
	return smallest
}

// A removal is stones that a board fails without, and that smaller failure.
type removal struct {
	stones []renju.Point
	result failure
}

// tryWithout takes each of a shrinker's parts off its board, and returns the removals that still fail.
func (s *session) tryWithout(shrinkers []*shrinker, parts [][][]renju.Point, alike func(a, b failure) bool) [][]removal {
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
			if f := (failure{trials[n], sh.point}); f.trial != nil && alike(sh.failure, f) {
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
	slices.SortStableFunc(stones, func(p, q renju.Point) int { return distance(q, sh.point) - distance(p, sh.point) })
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

func distance(p, q renju.Point) int {
	dx, dy := offset(p, q)
	return max(dx, dy)
}

// offset returns how many columns and rows apart two points are.
func offset(p, q renju.Point) (dx, dy int) {
	px, py := p.XY()
	qx, qy := q.XY()
	return max(px-qx, qx-px), max(py-qy, qy-py)
}

// advance takes the best of a round's removals, and chooses the next round's parts.
func (sh *shrinker) advance(removals []removal) {
	const maxStonesForPairs = 14
	for _, r := range removals {
		if bySize(r.result, sh.failure) < 0 {
			sh.failure = r.result
		}
	}
	switch stones := stonesOf(sh.Board); {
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
