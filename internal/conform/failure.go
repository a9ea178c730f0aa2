package conform

import (
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

// A failure is a point that the referee got wrong.
type failure struct {
	*trial
	point renju.Point
}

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

func (t *trial) failures() (failures []failure) {
	rightAnswer := diagram.Marks(t.sent)
	for i := range len(rightAnswer) {
		if t.answer[i] == rightAnswer[i] {
			continue
		}
		if f := (failure{t, renju.PointXY(i%renju.Size, i/renju.Size)}); f.sense() != right {
			failures = append(failures, f)
		}
	}
	return failures
}

func placeOf(p renju.Point) int {
	x, y := p.XY()
	return y*renju.Size + x
}

func (f failure) mark() byte           { return f.answer[placeOf(f.point)] }
func (f failure) foul() renju.Foul     { return f.sent.Foul(renju.Black, f.point) }
func (f failure) shapes() renju.Shapes { return f.sent.Explain(renju.Black, f.point) }

func (f failure) sense() sense {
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

func stonesOf(b renju.Board) int { return renju.Size*renju.Size - b.Stones(renju.NoColor).Len() }

func bySize(a, b failure) int { return stonesOf(a.Board) - stonesOf(b.Board) }
