package boards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/conform/pile"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

func summarise(h pile.Heading, failures []Failure) *report.Finding {
	finding := h.Finding()
	finding.Points = len(failures)
	boards := map[*Trial]bool{}
	for _, f := range failures {
		if boards[f.Trial] = true; !slices.Contains(finding.Groups, f.Group) {
			finding.Groups = append(finding.Groups, f.Group)
		}
	}
	finding.Boards = len(boards)
	return finding
}

// describe gives a pile with a cause one example, and any other a few, with all the clues there are.
func (s *Session) describe(p *pile.Pile[Failure]) *report.Finding {
	const maxExamples = 3
	finding := summarise(p.Heading, p.Failures)
	if p.Certainty != pile.IsSymptom {
		finding.Examples = []*report.Example{p.Shrunk[0].example()}
		return finding
	}
	finding.Clues = append(cluesIn(p.Failures), s.cluesInExamples(p.Shrunk)...)
	seen := map[string]bool{}
	for _, f := range p.Shrunk {
		if outline := f.outline(); !seen[outline] && len(seen) < maxExamples {
			seen[outline] = true
			finding.Examples = append(finding.Examples, f.example())
		}
	}
	return finding
}

// outline is the same for failures that are one shape, turned or moved.
func (f Failure) outline() string {
	var stones []string
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range f.Board.Stones(c).All() {
			stones = append(stones, fmt.Sprint(c, place.Distance(p, f.Point)))
		}
	}
	slices.Sort(stones)
	return strings.Join(stones, " ")
}

func (f Failure) example() *report.Example {
	example := &report.Example{
		Case: f.caseName(), Board: f.sent.String(), Stones: place.Stones(f.Board), Point: f.Point,
		Expected: diagram.Marks(f.sent), Got: f.answer, Explanation: Explain(f.sent, f.Point),
	}
	var padding []string
	for p := range f.Board.Stones(renju.NoColor).All() {
		if f.sent.At(p) != renju.NoColor {
			padding = append(padding, p.String())
		}
	}
	if len(padding) > 0 {
		example.Notes = []string{"Only there to make the counts equal: " + strings.Join(padding, " ") + "."}
	}
	return example
}

// caseName keeps a built-in case's name only for its own board and move, which the name describes.
func (f Failure) caseName() string {
	switch {
	case f.Group == suite.FreshGroup && f.shrunk:
		return f.Title() + ", shrunk"
	case f.Group == suite.FreshGroup, !f.shrunk && f.Point == f.Move:
		return f.Title()
	case f.shrunk:
		return "a built-in board, shrunk"
	}
	return "a built-in board"
}
