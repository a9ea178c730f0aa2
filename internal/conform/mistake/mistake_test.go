package mistake

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/need"
)

func rightMark(b renju.Board, p renju.Point) byte {
	if foul := b.Foul(renju.Black, p); foul.IsBan() {
		return diagram.BanSymbol(foul)
	}
	return legal
}

func TestTheModelWithNoMistakesIsRight(t *testing.T) {
	for _, rules := range []renju.Rules{renju.Renju, renju.RenjuPlain} {
		m := newModel(rules)
		for i, c := range slices.AppendSeq(suite.Cases(rules), suite.Fresh(rules, 1, 300)) {
			if c.Group != suite.FreshGroup && i%3 != 0 {
				continue
			}
			g := gridOf(c.Board)
			for p := range c.Board.Stones(renju.NoColor).All() {
				if m.marks(g, place.Index(p))[0] != rightMark(c.Board, p) {
					require.Failf(t, "the model differs", "%v on %s under %v", p, c.Title(), rules)
				}
			}
		}
	}
}

func TestTheBuiltInSuiteAloneCatchesEveryKnownMistake(t *testing.T) {
	cases := map[renju.Rules][]suite.Case{renju.Renju: suite.Cases(renju.Renju), renju.RenjuPlain: suite.Cases(renju.RenjuPlain)}
	for _, mistake := range append(catalogue(), faultyCache) {
		rules := renju.Renju
		if mistake.flaws.has(winBlocks) {
			rules = renju.RenjuPlain
		}
		m := newModel(rules, mistake)
		assert.True(t, slices.ContainsFunc(cases[rules], func(c suite.Case) bool {
			wrong := fact{grid: gridOf(c.Board), place: uint8(place.Index(c.Move)), forbidden: rightMark(c.Board, c.Move) == legal}
			return wrong.agrees(m)
		}), mistake.Title)
	}
}

func TestTheManualListsEveryMistake(t *testing.T) {
	manual, err := os.ReadFile(need.Repo(t, "docs/conformance.md"))
	require.NoError(t, err)
	for _, mistake := range append(catalogue(), faultyCache) {
		assert.Contains(t, string(manual), "`"+mistake.ID+"`")
	}
}
