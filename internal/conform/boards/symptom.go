package boards

import (
	"slices"

	"github.com/renjud/renjud/internal/conform/mistake"
	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/pkg/renju"
)

// Two symptoms are their own diagnosis.
var (
	marksOccupied = pile.Diagnosis(
		"marks_occupied", "marks points that hold a stone",
		"Only an empty point can be forbidden. Answer . for the others.")
	wrongReasons = pile.Diagnosis(
		"wrong_reason", "forbids the right point for a reason that is not true of it",
		"3 is a double three, 4 a double four and 6 an overline. F gives no reason, and always passes.")
)

// symptom says what is wrong, and makes no guess at why.
func (f Failure) symptom() pile.Heading {
	switch f.sense() {
	case onStone:
		return marksOccupied
	case wrongReason:
		return wrongReasons
	case missed:
		return f.missedSymptom()
	}
	switch shapes := f.shapes(); {
	case len(shapes.Fives) > 0:
		return pile.Symptom("forbids_five", "forbids a move that makes a five")
	case mistake.ForbiddenIfWrapped(f.sent, f.Point):
		return pile.Symptom("forbids_across_edge", "forbids a legal point that would be a foul if lines wrapped round to stones at the far edge")
	case len(shapes.FalseThrees) > 0 && len(shapes.Threes)+len(shapes.FalseThrees) > 1:
		return pile.Symptom("forbids_false_three", "forbids a point that a false three makes legal")
	}
	return pile.Symptom("forbids_legal", "forbids a legal point")
}

func (f Failure) missedSymptom() pile.Heading {
	switch foul, shapes := f.foul(), f.shapes(); {
	case foul == renju.Overline:
		return pile.Symptom("misses_overline", "misses an overline")
	case foul == renju.DoubleThree:
		return pile.Symptom("misses_double_three", "misses a double three")
	case !slices.ContainsFunc(shapes.Fours, func(four renju.Four) bool { return four.Direction != shapes.Fours[0].Direction }):
		return pile.Symptom("misses_double_four_on_one_line", "misses a double four on one line")
	}
	return pile.Symptom("misses_double_four", "misses a double four")
}
