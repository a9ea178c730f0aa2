package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/suite"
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
			fmt.Fprintf(&text, "%-4s  %-32s%v\n", g.status(), g.Name, g.text(r.noun()))
		}
	}
	if len(r.Opening) > 0 {
		fmt.Fprintf(&text, "\nEvery game began with %s. Skipped because they could not be made to: %d.\n", r.openingText(), r.Unfit)
	}
	for i, f := range r.Findings {
		fmt.Fprintf(&text, "\n%d. %s", i+1, f.text(r.noun()))
	}
	if r.Breakdown != nil {
		text.WriteString("\n" + r.Breakdown.text())
	}
	if r.Baseline != nil {
		text.WriteString(r.Baseline.text(r.noun()))
	}
	text.WriteString("\n" + r.result())
	_, err := io.WriteString(out, text.String())
	return err
}

// noun is what the report counts.
func (r *Report) noun() string {
	if r.Protocol == program.Game {
		return "game"
	}
	return "board"
}

func (g *Group) status() string {
	switch {
	case g.Failed > g.Known:
		return "FAIL"
	case g.Failed > 0:
		return "base"
	case g.Boards == 0:
		return "skip"
	}
	return "ok"
}

func (t Tally) text(noun string) string {
	tally := text.Count(t.Boards, noun)
	if t.Failed > 0 {
		tally = fmt.Sprintf("%d wrong of %s", t.Failed, tally)
	}
	if t.Known > 0 {
		tally += fmt.Sprintf(", %d of them in the baseline", t.Known)
	}
	if t.Skipped > 0 {
		tally += fmt.Sprintf(", %d skipped", t.Skipped)
	}
	return tally
}

func (c *Comparison) text(noun string) string {
	const most = 10
	lines := slices.Clone(c.Notes)
	if n := len(c.Mended); n > 0 {
		lines = append(lines, fmt.Sprintf("Mended since the baseline: %s. Write it again to keep them so.", text.Count(n, noun)))
		mended := baseline.New(baseline.Origin{}, c.Mended).Lines()
		if len(mended) > most {
			mended = append(mended[:most], "…")
		}
		lines = append(lines, "   "+strings.Join(mended, "\n   "))
	}
	if len(lines) == 0 {
		return ""
	}
	return "\n" + strings.Join(lines, "\n") + "\n"
}

func (r *Report) result() string {
	if r.Passed {
		return fmt.Sprintf("PASS: %s.\n", r.text(r.noun()))
	}
	var text strings.Builder
	if r.Interrupted {
		fmt.Fprintf(&text, "INTERRUPTED: %s so far.\n", r.text(r.noun()))
	} else {
		fmt.Fprintf(&text, "FAIL: %s.\n", r.text(r.noun()))
	}
	for i, f := range r.Findings {
		fmt.Fprintf(&text, "  %d. %s\n", i+1, f.headline(r.noun()))
	}
	if r.Breakdown != nil {
		fmt.Fprintf(&text, "  The run stopped early (%s).\n", r.Breakdown.Kind)
	}
	return text.String()
}

func (f *Finding) headline(noun string) string {
	subject, extent := "The program", text.Count(f.Boards, noun)
	if f.Likely {
		subject = "It is likely that the program"
	}
	if noun == "board" {
		extent = text.Count(f.Points, "point") + " on " + extent
	}
	return fmt.Sprintf("%s %s (%s).", subject, f.Title, extent)
}

func (f *Finding) text(noun string) string {
	lines := []string{f.Advice}
	switch {
	case f.Likely:
		lines = append(lines, "This explains many of the failures, but some other fault keeps it from fitting exactly.")
	case !f.Diagnosed:
		lines = []string{strings.TrimSpace("This is a symptom: no known mistake fits these failures. " + f.Advice)}
	}
	lines = append(lines, f.Clues...)
	for _, e := range f.Examples {
		lines = append(lines, "", e.text())
	}
	return f.headline(noun) + "\n" + indent(strings.Join(lines, "\n"))
}

func (e *Example) text() string {
	if e.Commands != nil {
		return e.gameText()
	}
	lines := []string{fmt.Sprintf("%v, with %s, from %q:", e.Point, text.Count(e.Stones, "stone"), e.Case), e.bothAnswers()}
	lines = append(append(lines, e.Explanation...), e.Notes...)
	if e.PreviousBoard != "" {
		lines = append(lines, "Board before: "+e.PreviousBoard)
	}
	return strings.Join(append(lines, "Board: "+e.Board), "\n")
}

func (e *Example) bothAnswers() string {
	i := place.Index(e.Point)
	return sideBySide("renjud: "+VerdictName(e.Expected[i])+"\n"+draw(e.Board, e.Expected, e.Point),
		"the program: "+VerdictName(e.Got[i])+"\n"+draw(e.Board, e.Got, e.Point))
}

func (e *Example) gameText() string {
	command := e.Commands[len(e.Commands)-1]
	lines := []string{fmt.Sprintf("%s, from %q. The last is %q:", text.Count(len(e.Commands), "command"), e.Case, command)}
	if command == string(suite.Forbidden) {
		lines = append(lines, e.bothAnswers())
	} else {
		lines = append(lines, fmt.Sprintf("renjud says %s, and the program %s. The board before it:", e.Expected, e.Got),
			strings.TrimRight(draw(e.Board, "", e.Point), "\n"))
	}
	return strings.Join(slices.Concat(lines, e.Explanation, e.Notes, []string{replay(e.Commands)}), "\n")
}

// replay returns commands as a shell line, to pipe into a program.
func replay(commands []string) string {
	return `Replay: printf '` + strings.Join(commands, `\n`) + `\n'`
}

func (b *Breakdown) text() string {
	text := fmt.Sprintf("The program %s.\n", b.Detail)
	if b.Commands != nil {
		text += indent(fmt.Sprintf("The game was %q, and the board before its last command:\n%s%s", b.Case, draw(b.Board, "", renju.NoPoint), replay(b.Commands)))
	} else if b.Board != "" {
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
		if mark != '.' {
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

// VerdictName says in words what a mark stands for.
func VerdictName(mark byte) string {
	for _, ban := range []renju.Foul{renju.Overline, renju.DoubleFour, renju.DoubleThree} {
		if mark == diagram.BanSymbol(ban) {
			return strings.ReplaceAll(ban.String(), "_", " ")
		}
	}
	if mark == '.' {
		return "not forbidden"
	}
	return "forbidden"
}
