package mistake

import (
	"slices"
	"sync"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// A Diagnosis is the known mistakes that a program has been shown to make, or is likely to.
type Diagnosis struct {
	Mistakes []*Mistake
	likely   []*Mistake

	together *model
	alone    []*model // for each mistake
	without  []*model // for all but each mistake
}

func newDiagnosis(rules renju.Rules, mistakes, likely []*Mistake) *Diagnosis {
	d := &Diagnosis{Mistakes: mistakes, likely: likely, together: newModel(rules, mistakes...)}
	for i, m := range mistakes {
		d.alone = append(d.alone, newModel(rules, m))
		d.without = append(d.without, newModel(rules, allBut(mistakes, i)...))
	}
	return d
}

// Likely reports whether m, one of the mistakes, is short of proof: it explains many
// failures, but some unknown mistake keeps it from fitting exactly.
func (d *Diagnosis) Likely(m *Mistake) bool { return slices.Contains(d.likely, m) }

func allBut(mistakes []*Mistake, i int) []*Mistake {
	return slices.Concat(mistakes[:i], mistakes[i+1:])
}

// Cause returns the mistake that accounts for a wrong mark on p, or nil if none does.
func (d *Diagnosis) Cause(b renju.Board, p renju.Point, mark byte) *Mistake {
	if len(d.Mistakes) == 0 {
		return nil
	}
	g, i := gridOf(b), place.Index(p)
	// Where the point is forbidden and the program says so, it is the reason that is wrong.
	byReason := mark != legal && b.Foul(renju.Black, p).IsBan()
	predicts := func(m *model) bool {
		marks := m.marks(g, i)
		return slices.Contains(marks[:], mark) || !byReason && mark != legal && m.forbids(g, i)
	}
	if !predicts(d.together) {
		return nil
	}
	if n := slices.IndexFunc(d.alone, predicts); n >= 0 {
		return d.Mistakes[n]
	}
	return d.Mistakes[max(0, slices.IndexFunc(d.without, func(m *model) bool { return !predicts(m) }))]
}

var wrapping = sync.OnceValue(func() []*model {
	return []*model{
		newModel(renju.Renju, &Mistake{flaws: wrapsRows}),
		newModel(renju.Renju, &Mistake{flaws: wrapsAround}),
	}
})

var edgeless = sync.OnceValue(func() *model { return newModel(renju.Renju, &Mistake{flaws: edgeIsEmpty}) })

// ForbiddenIfWrapped reports whether stones beyond the edge would make p forbidden, if
// lines ran on round it. Mere room beyond the edge is no sign of wrapping.
func ForbiddenIfWrapped(b renju.Board, p renju.Point) bool {
	g := gridOf(b)
	forbids := func(m *model) bool { return m.forbids(g, place.Index(p)) }
	return slices.ContainsFunc(wrapping(), forbids) && !forbids(edgeless())
}
