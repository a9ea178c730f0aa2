package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

const alreadyOver = "the game is already over"

// printSolution draws the board and words the answer. The move is the one asked about, or nil.
func (c *solveCommand) printSolution(out io.Writer, s referee.Solution, move *referee.Candidate) error {
	first, marks := renju.NoPoint, map[renju.Point]rune{}
	if len(s.Line) > 0 {
		first = s.Line[0]
		marks[first] = '*'
	}
	_, err := fmt.Fprintf(out, "%s\n%s\n", diagram.Text(s.Board, first, marks), sentence(c.outcome(s, move)))
	return err
}

// printCaveat says so if an answer relies on bans that may be broken.
func printCaveat(out io.Writer, reliesOnBans bool) (err error) {
	if reliesOnBans {
		_, err = fmt.Fprintln(out, "The search left out forbidden moves, which stand here and might change that.")
	}
	return err
}

func (c *solveCommand) outcome(s referee.Solution, move *referee.Candidate) string {
	switch {
	case s.Attacker == renju.NoColor:
		return alreadyOver
	case s.Result == solve.Unknown:
		return fmt.Sprintf("unknown: nothing was settled in %d nodes; try a larger --max-nodes", s.Nodes)
	case s.Result == solve.None && move != nil:
		return c.failure(s, move)
	case s.Result == solve.None:
		return fmt.Sprintf("%v has no win %s", s.Attacker, c.sought())
	}
	win := fmt.Sprintf("%v wins %s in %d: %s", s.Attacker, c.means(), (len(s.Line)+1)/2, c.names(s.Line))
	if s.End == renju.EndForbiddenMove {
		win += ". Black's last move is forbidden"
	}
	if s.Reply != renju.NoPoint {
		win += ". The most stubborn reply found is " + c.Notation.Name(s.Reply)
	}
	if !s.Shortest {
		win += ". There may be a quicker win"
	}
	return win
}

// failure says why a move does not win.
func (c *solveCommand) failure(s referee.Solution, move *referee.Candidate) string {
	name := cmp.Or(move.OffBoard, c.Notation.Name(move.Point))
	if s.Why == solve.Illegal {
		return fmt.Sprintf("%v may not play %s: %s", s.Attacker, name, spaced(s.Board.Foul(s.Attacker, move.Point)))
	}
	reason := "it makes no four"
	if s.Why == solve.Defended {
		reason = c.Notation.Name(s.Refutation) + " refutes it"
	} else if c.Mode == solve.VCT {
		reason = "it is neither a four nor a threat"
	}
	return fmt.Sprintf("%v's %s does not win %s: %s", s.Attacker, name, c.sought(), reason)
}

// printFindings draws the board with a mark on each move, and lists the moves by their marks.
func (c *solveCommand) printFindings(out io.Writer, found referee.Findings) error {
	lines := []string{alreadyOver}
	if found.Mover != renju.NoColor {
		lines[0] = fmt.Sprintf("%v's %s %s (*): %s", found.Mover, map[solve.MoveKind]string{
			solve.Wins: "moves that win", solve.Threats: "threats to win", solve.Defences: "defences against a win",
		}[*c.Find], c.sought(), c.list(found.Moves))
	}
	if found.Forcing.Len() > 0 {
		lines = append(lines, "fours and winning moves, which were not searched (!): "+c.list(found.Forcing))
	}
	if found.Undecided.Len() > 0 {
		lines = append(lines, fmt.Sprintf("undecided after %d nodes (?): %s. Try a larger --max-nodes", found.Nodes, c.list(found.Undecided)))
	}

	marks := map[renju.Point]rune{}
	for mark, points := range map[rune]renju.PointSet{'*': found.Moves, '!': found.Forcing, '?': found.Undecided} {
		for p := range points.All() {
			marks[p] = mark
		}
	}
	for i, line := range lines {
		lines[i] = sentence(line)
	}
	_, err := fmt.Fprintf(out, "%s\n%s\n", diagram.Text(found.Board, renju.NoPoint, marks), strings.Join(lines, "\n"))
	return err
}

// means words the mode.
func (c *solveCommand) means() string {
	if c.Mode == solve.VCT {
		return "by fours and threats"
	}
	return "by fours"
}

// sought words the mode and the limit on moves.
func (c *solveCommand) sought() string {
	if c.MaxMoves == nil {
		return c.means()
	}
	return fmt.Sprintf("%s in %d or fewer", c.means(), *c.MaxMoves)
}

func (c *solveCommand) list(points renju.PointSet) string {
	return cmp.Or(c.names(slices.Collect(points.All())), "none")
}
