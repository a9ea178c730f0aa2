package cli

import (
	"fmt"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A tally counts what a check has seen.
type tally struct {
	games                         int
	byStatus                      [renju.Draw + 1]int
	fouled, conflicts, unreadable int
	forbiddenBlocks               int
	warnings, warned              int // and the games that have any
	skipped                       int // files in folders that are not game files
}

func (t *tally) add(report *audit.Report) {
	if report.Problem != nil {
		t.unreadable++
		return
	}
	t.games++
	t.byStatus[report.Game.Status()]++
	if len(report.Fouls) > 0 {
		t.fouled++
	}
	if len(report.Warnings) > 0 {
		t.warnings, t.warned = t.warnings+len(report.Warnings), t.warned+1
	}
	if report.Conflicts() {
		t.conflicts++
	}
	if report.Game.Unstoppable() == renju.ForbiddenBlock {
		t.forbiddenBlocks++
	}
}

func (t *tally) String() string {
	summary := fmt.Sprintf("%s: %d won by Black, %d won by White, %d drawn, %d not settled on the board.\n",
		text.Count(t.games, "game"), t.byStatus[renju.BlackWins], t.byStatus[renju.WhiteWins], t.byStatus[renju.Draw], t.byStatus[renju.Ongoing])
	summary += fmt.Sprintf("%d with a foul, %d with a conflicting result, %d stopped at a forbidden block, %d unreadable.\n",
		t.fouled, t.conflicts, t.forbiddenBlocks, t.unreadable)
	if t.warnings > 0 {
		summary += fmt.Sprintf("%s, in %s.\n", text.Count(t.warnings, "warning"), text.Count(t.warned, "game"))
	}
	return summary + skippedNote(t.skipped)
}

// verdict returns the command's error.
func (t *tally) verdict() error {
	switch {
	case t.unreadable > 0:
		return exitStatus(exitUsage)
	case t.fouled > 0 || t.conflicts > 0:
		return errNo
	}
	return nil
}
