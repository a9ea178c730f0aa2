package conform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

func summarise(h heading, failures []failure) *Finding {
	finding := &Finding{ID: h.id, Diagnosed: h.diagnosed, Title: h.title, Advice: h.advice, Points: len(failures)}
	boards := map[*trial]bool{}
	for _, f := range failures {
		if boards[f.trial] = true; !slices.Contains(finding.Groups, f.Group) {
			finding.Groups = append(finding.Groups, f.Group)
		}
	}
	finding.Boards = len(boards)
	return finding
}

// describe gives a diagnosed pile one example, and any other a few, with all the clues there are.
func (s *session) describe(p *pile) *Finding {
	const maxExamples = 3
	finding := summarise(p.heading, p.failures)
	if p.diagnosed {
		finding.Examples = []*Example{p.shrunk[0].example()}
		return finding
	}
	finding.Clues = cluesIn(p.failures)
	seen := map[string]bool{}
	for _, f := range p.shrunk {
		if outline := f.outline(); !seen[outline] && len(seen) < maxExamples {
			seen[outline] = true
			example := f.example()
			example.Notes = append(example.Notes, s.experiments(f)...)
			finding.Examples = append(finding.Examples, example)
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
		Case: f.Title(), Board: f.sent.String(), Stones: stonesOf(f.Board), Point: f.point,
		Expected: answerTo(f.sent), Got: f.answer, Explanation: explain(f.sent, f.point),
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
