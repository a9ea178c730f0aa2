package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// printWarnings prints a line for each warning about a game.
func printWarnings(out io.Writer, file string, number int, report *audit.Report) {
	for _, w := range report.Warnings {
		fmt.Fprintf(out, "%s:%d: game %d: warning: %s (%s)\n",
			text.Printable(file), cmp.Or(w.Line, report.Record.Line), number, text.Printable(w.Message), w.Code)
	}
}

// printFindings prints a line if the game needs a look, and the board where it does.
func printFindings(out io.Writer, file string, number int, report *audit.Report) {
	if report.Problem != nil {
		fmt.Fprintf(out, "%s: game %d cannot be read: %s\n", text.Printable(file), number, text.Printable(report.Problem.Cause))
		return
	}
	var findings []string
	var drawing string
	for i, foul := range report.Fouls {
		before := report.Before(foul)
		findings = append(findings, fmt.Sprintf("Move %d: %s", foul.Ply, referee.Explain(before, foul.Move.Color, foul.Move.Point)))
		if i == 0 {
			drawing = drawFoul(before.Board(), foul.Move.Point, foul.Reason)
		}
	}
	if game := &report.Game; game.Unstoppable() == renju.ForbiddenBlock && len(findings) == 0 {
		for block := range game.WinningPoints(renju.White).All() {
			findings = append(findings, fmt.Sprintf("After move %d, White's four cannot be blocked. %s",
				game.Plies(), referee.Explain(*game, renju.Black, block)))
			drawing = drawFoul(game.Board(), block, game.Judge(block).Foul)
		}
	}
	if report.Conflicts() {
		findings = append(findings, fmt.Sprintf("The file says %s, but the board says %s (%s) at move %d.",
			spaced(report.Record.Result), spaced(report.Game.Status()), spaced(report.Game.End()), report.Game.Plies()))
	}
	if len(findings) > 0 {
		fmt.Fprintf(out, "%s:%d: game %d%s: %s\n%s",
			text.Printable(file), report.Record.Line, number, describeGame(report), strings.Join(findings, " "), drawing)
	}
}

func drawFoul(board renju.Board, p renju.Point, foul renju.Foul) string {
	marks := map[renju.Point]rune{}
	if foul.IsBan() {
		marks[p] = rune(diagram.BanSymbol(foul))
	}
	return diagram.Text(board, p, marks) + "\n"
}

// describeGame returns what is known of a game, in brackets: its id, players and opening.
func describeGame(report *audit.Report) string {
	var facts []string
	if id := report.Record.ID; id != "" {
		facts = append(facts, "id "+text.Printable(id))
	}
	if black, white := report.Record.Black, report.Record.White; black != "" || white != "" {
		facts = append(facts, text.Printable(cmp.Or(black, "?"))+" v "+text.Printable(cmp.Or(white, "?")))
	}
	if opening, ok := report.Opening(); ok {
		facts = append(facts, opening.Code+" "+opening.Name)
	}
	if facts == nil {
		return ""
	}
	return " (" + strings.Join(facts, ", ") + ")"
}

// spaced turns a name like black_wins into words.
func spaced(name fmt.Stringer) string { return strings.ReplaceAll(name.String(), "_", " ") }
