package conform

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

const last = renju.Size - 1

// cluesIn states what all the failures have in common, if they are too many for chance.
func cluesIn(failures []failure) (clues []string) {
	const enoughForAPoint, enough = 4, 12
	// Most built-in cases are about the centre, so failures there say nothing of place.
	telling := len(slices.DeleteFunc(slices.Clone(failures), func(f failure) bool { return f.point == centre }))
	every := func(holds func(failure) bool) bool { return all(failures, holds) }
	first := failures[0].point
	switch {
	case telling >= enoughForAPoint && every(func(f failure) bool { return f.point == first }):
		return []string{fmt.Sprintf("All are on %v.", first)}
	case telling < enough:
		return nil
	case every(func(f failure) bool { dx, _ := offset(f.point, first); return dx == 0 }):
		clues = append(clues, fmt.Sprintf("All are on column %s.", first.String()[:1]))
	case every(func(f failure) bool { _, dy := offset(f.point, first); return dy == 0 }):
		clues = append(clues, fmt.Sprintf("All are on row %s.", first.String()[1:]))
	case every(func(f failure) bool { return distance(f.point, centre) == last/2 }):
		clues = append(clues, "All are on the edge.")
	}
	if d, ok := suspectDirection(failures); ok {
		clues = append(clues, fmt.Sprintf("All make a shape on the %v line.", d))
	}
	return clues
}

func all[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}

var centre = renju.PointXY(last/2, last/2)

// suspectDirection returns the only direction in which all the failures make a shape.
// A verdict on two threes also rests on the lines through their extensions, so
// failures that all have two threes say nothing of which line is misread.
func suspectDirection(failures []failure) (_ renju.Direction, ok bool) {
	common := slices.Clone(directions[:])
	direct := false
	for _, f := range failures {
		shapes := f.shapes()
		direct = direct || len(shapes.Threes)+len(shapes.FalseThrees) < 2
		if common = slices.DeleteFunc(common, func(d renju.Direction) bool { return !hasDirection(shapes, d) }); len(common) == 0 {
			return 0, false
		}
	}
	return common[0], direct && len(common) == 1
}

func hasDirection(s renju.Shapes, d renju.Direction) bool {
	return slices.ContainsFunc(slices.Concat(s.Fives, s.Overlines), func(r renju.Row) bool { return r.Direction == d }) ||
		slices.ContainsFunc(s.Fours, func(f renju.Four) bool { return f.Direction == d }) ||
		slices.ContainsFunc(slices.Concat(s.Threes, s.FalseThrees), func(t renju.Three) bool { return t.Direction == d })
}
