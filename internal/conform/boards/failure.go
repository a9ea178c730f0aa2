package boards

import (
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

// A Trial is a board and the referee's answer.
type Trial struct {
	suite.Case
	// sent is the case's board with any padding. It is the one that the answer is for.
	sent     renju.Board
	previous *renju.Board
	answer   string
	shrunk   bool // from the case that it is named after
	outcome  report.Outcome
}

// Answered returns the trial of a board that was asked about in some other way.
func Answered(b renju.Board, marks string) *Trial {
	return &Trial{Case: suite.Case{Board: b}, sent: b, answer: marks}
}

// Outcome says how it went, for a board of the suite.
func (t *Trial) Outcome() *report.Outcome { return &t.outcome }

// A Failure is a point that the referee got wrong.
type Failure struct {
	*Trial
	Point renju.Point
}

// IsMiss reports whether the referee allows a forbidden point.
func (f Failure) IsMiss() bool { return f.sense() == missed }

// A sense is the way in which a mark is wrong.
type sense int

const (
	right sense = iota
	missed
	invented
	wrongReason
	onStone
)

const legal = '.'

// Failures returns the wrong points.
func (t *Trial) Failures() (failures []Failure) {
	rightAnswer := diagram.Marks(t.sent)
	for i := range len(rightAnswer) {
		if t.answer[i] == rightAnswer[i] {
			continue
		}
		if f := (Failure{t, renju.PointXY(i%renju.Size, i/renju.Size)}); f.sense() != right {
			failures = append(failures, f)
		}
	}
	return failures
}

func (f Failure) mark() byte           { return f.answer[place.Index(f.Point)] }
func (f Failure) foul() renju.Foul     { return f.sent.Foul(renju.Black, f.Point) }
func (f Failure) shapes() renju.Shapes { return f.sent.Explain(renju.Black, f.Point) }

func (f Failure) sense() sense {
	switch mark, foul := f.mark(), f.foul(); {
	case mark == legal && foul.IsBan():
		return missed
	case mark == legal:
		return right
	case foul == renju.Occupied:
		return onStone
	case foul == renju.NoFoul:
		return invented
	case !isTrueOf(mark, f.shapes()):
		return wrongReason
	}
	return right
}

// isTrueOf reports whether a mark gives a true reason for a forbidden move, which can have several.
func isTrueOf(mark byte, shapes renju.Shapes) bool {
	switch mark {
	case diagram.BanSymbol(renju.Overline):
		return len(shapes.Overlines) > 0
	case diagram.BanSymbol(renju.DoubleFour):
		return len(shapes.Fours) > 1
	case diagram.BanSymbol(renju.DoubleThree):
		return len(shapes.Threes) > 1
	}
	return true
}

func bySize(a, b Failure) int { return place.Stones(a.Board) - place.Stones(b.Board) }
