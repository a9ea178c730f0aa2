package conform

import (
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// WriteText writes the report for people: the groups, the findings, and last the result.
func (r *Report) WriteText(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "renjud %s: rules %v, %s protocol, seed %d\n\n", r.Version, r.Rules, r.Protocol, r.Seed)
	for _, g := range r.Groups {
		if g.Tally != (Tally{}) {
			fmt.Fprintf(&text, "%-4s  %-32s%v\n", g.status(), g.Name, g.Tally)
		}
	}
	for i, f := range r.Findings {
		fmt.Fprintf(&text, "\n%d. %s", i+1, f.text())
	}
	if r.Breakdown != nil {
		text.WriteString("\n" + r.Breakdown.text())
	}
	text.WriteString("\n" + r.result())
	_, err := io.WriteString(out, text.String())
	return err
}

func (g *Group) status() string {
	switch {
	case g.Failed > 0:
		return "FAIL"
	case g.Boards == 0:
		return "skip"
	}
	return "ok"
}

func (t Tally) String() string {
	tally := text.Count(t.Boards, "board")
	if t.Failed > 0 {
		tally = fmt.Sprintf("%d wrong of %s", t.Failed, tally)
	}
	if t.Skipped > 0 {
		tally += fmt.Sprintf(", %d skipped", t.Skipped)
	}
	return tally
}

func (r *Report) result() string {
	if r.Passed {
		return fmt.Sprintf("PASS: %v.\n", r.Tally)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "FAIL: %v.\n", r.Tally)
	for i, f := range r.Findings {
		fmt.Fprintf(&text, "  %d. %s\n", i+1, f.headline())
	}
	if r.Breakdown != nil {
		fmt.Fprintf(&text, "  The run stopped early (%s).\n", r.Breakdown.Kind)
	}
	return text.String()
}

func (f *Finding) headline() string {
	return fmt.Sprintf("The program %s (%s on %s).", f.Title, text.Count(f.Points, "point"), text.Count(f.Boards, "board"))
}

func (f *Finding) text() string {
	lines := []string{f.Advice}
	if !f.Diagnosed {
		lines = append([]string{"This is a symptom: no known mistake fits these failures."}, f.Clues...)
	}
	for _, e := range f.Examples {
		lines = append(lines, "", e.text())
	}
	return f.headline() + "\n" + indent(strings.Join(lines, "\n"))
}

func (e *Example) text() string {
	i := placeOf(e.Point)
	lines := []string{
		fmt.Sprintf("%v, with %s, from %q:", e.Point, text.Count(e.Stones, "stone"), e.Case),
		sideBySide("renjud: "+verdictName(e.Expected[i])+"\n"+draw(e.Board, e.Expected, e.Point),
			"the program: "+verdictName(e.Got[i])+"\n"+draw(e.Board, e.Got, e.Point)),
	}
	lines = append(append(lines, e.Explanation...), e.Notes...)
	if e.PreviousBoard != "" {
		lines = append(lines, "Board before: "+e.PreviousBoard)
	}
	return strings.Join(append(lines, "Board: "+e.Board), "\n")
}

func (b *Breakdown) text() string {
	text := fmt.Sprintf("The program %s.\n", b.Detail)
	if b.Board != "" {
		text += indent(fmt.Sprintf("The board was %q:\n%sBoard: %s", b.Case, draw(b.Board, "", renju.NoPoint), b.Board))
	}
	return text + lastOutput("standard output", b.Stdout) + lastOutput("standard error", b.Stderr)
}

// lastOutput sets the program's lines behind a bar, so that none can pass for ours.
// CI systems also obey commands in a log, which begin with :: or hold ##.
func lastOutput(stream string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	quoted := strings.NewReplacer("##[", `#\x23[`, "##vso[", `#\x23vso[`).Replace(strings.Join(lines, "\n| "))
	return indent("Its last " + stream + ":\n| " + quoted)
}

// draw shows a board with the marks of an answer.
func draw(board, answer string, focus renju.Point) string {
	marks := map[renju.Point]rune{}
	for i, mark := range answer {
		if mark != legal {
			marks[renju.PointXY(i%renju.Size, i/renju.Size)] = mark
		}
	}
	return diagram.Text(renju.MustParseBoard(board), focus, marks)
}

func sideBySide(left, right string) string {
	lines, rights := strings.Split(strings.TrimRight(left, "\n"), "\n"), strings.Split(right, "\n")
	for i := range lines {
		lines[i] = fmt.Sprintf("%-38s%s", lines[i], rights[i])
	}
	return strings.Join(lines, "\n")
}

func indent(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		out.WriteString(strings.TrimRight("   "+line, " ") + "\n")
	}
	return out.String()
}
