package conform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

func (h heading) finding() *Finding {
	return &Finding{ID: h.id, Diagnosed: h.certainty == isDiagnosis, Likely: h.certainty == isLikely, Title: h.title, Advice: h.advice}
}

func summarise(h heading, failures []failure) *Finding {
	finding := h.finding()
	finding.Points = len(failures)
	boards := map[*trial]bool{}
	for _, f := range failures {
		if boards[f.trial] = true; !slices.Contains(finding.Groups, f.Group) {
			finding.Groups = append(finding.Groups, f.Group)
		}
	}
	finding.Boards = len(boards)
	return finding
}

// describe gives a pile with a cause one example, and any other a few, with all the clues there are.
func (s *session) describe(p *pile[failure]) *Finding {
	const maxExamples = 3
	finding := summarise(p.heading, p.failures)
	if p.certainty != isSymptom {
		finding.Examples = []*Example{p.shrunk[0].example()}
		return finding
	}
	finding.Clues = append(cluesIn(p.failures), s.cluesInExamples(p.shrunk)...)
	seen := map[string]bool{}
	for _, f := range p.shrunk {
		if outline := f.outline(); !seen[outline] && len(seen) < maxExamples {
			seen[outline] = true
			finding.Examples = append(finding.Examples, f.example())
		}
	}
	return finding
}

// outline is the same for failures that are one shape, turned or moved.
func (f failure) outline() string {
	var stones []string
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range f.Board.Stones(c).All() {
			stones = append(stones, fmt.Sprint(c, distance(p, f.point)))
		}
	}
	slices.Sort(stones)
	return strings.Join(stones, " ")
}

func (f failure) example() *Example {
	example := &Example{
		Case: f.caseName(), Board: f.sent.String(), Stones: stonesOf(f.Board), Point: f.point,
		Expected: diagram.Marks(f.sent), Got: f.answer, Explanation: explain(f.sent, f.point),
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
func (f failure) caseName() string {
	switch {
	case f.Group == suite.FreshGroup && f.shrunk:
		return f.Title() + ", shrunk"
	case f.Group == suite.FreshGroup, !f.shrunk && f.point == f.Move:
		return f.Title()
	case f.shrunk:
		return "a built-in board, shrunk"
	}
	return "a built-in board"
}

func verdictName(mark byte) string {
	for _, ban := range []renju.Foul{renju.Overline, renju.DoubleFour, renju.DoubleThree} {
		if mark == diagram.BanSymbol(ban) {
			return strings.ReplaceAll(ban.String(), "_", " ")
		}
	}
	if mark == legal {
		return "not forbidden"
	}
	return "forbidden"
}
