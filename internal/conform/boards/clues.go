package boards

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// cluesIn states what all the failures have in common, if they are too many for chance.
func cluesIn(failures []Failure) (clues []string) {
	const enoughForAPoint, enough = 4, 12
	// Most built-in cases are about the centre, so failures there say nothing of place.
	telling := len(slices.DeleteFunc(slices.Clone(failures), func(f Failure) bool { return f.Point == place.Centre }))
	every := func(holds func(Failure) bool) bool { return pile.Every(failures, holds) }
	first := failures[0].Point
	switch {
	case telling >= enoughForAPoint && every(func(f Failure) bool { return f.Point == first }):
		return []string{fmt.Sprintf("All are on %v.", first)}
	case telling < enough:
		return nil
	case every(func(f Failure) bool { dx, _ := place.Offset(f.Point, first); return dx == 0 }):
		clues = append(clues, fmt.Sprintf("All are on column %s.", first.String()[:1]))
	case every(func(f Failure) bool { _, dy := place.Offset(f.Point, first); return dy == 0 }):
		clues = append(clues, fmt.Sprintf("All are on row %s.", first.String()[1:]))
	case every(func(f Failure) bool { return place.Distance(f.Point, place.Centre) == renju.Size/2 }):
		clues = append(clues, "All are on the edge.")
	}
	if d, ok := suspectDirection(failures); ok {
		clues = append(clues, fmt.Sprintf("All make a shape on the %v line.", d))
	}
	return clues
}

// suspectDirection returns the only direction in which all the failures make a shape.
// A verdict on two threes also rests on the lines through their extensions, so
// failures that all have two threes say nothing of which line is misread.
func suspectDirection(failures []Failure) (_ renju.Direction, ok bool) {
	common := slices.Clone(place.Directions[:])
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
