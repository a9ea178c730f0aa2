package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

type solveCommand struct {
	Moves *string `arg:"" optional:"" help:"The game so far, like h8i9j10. The side to move attacks."`

	setupFlags `embed:""`
	rulesFlag  `embed:""`
	gameFlags  `embed:""`
	Mode       solve.Mode `default:"vcf" help:"vcf for a win by fours, vct for one by fours and threes."`
	MaxMoves   *int       `placeholder:"N" help:"Most stones that the attacker may use."`
	MaxNodes   *int       `placeholder:"N" help:"Budget of the search. The default takes about a second."`
	jsonFlags  `embed:""`
}

// Validate is called by the parser.
func (c *solveCommand) Validate() error {
	return cmp.Or(c.gameFlags.Validate(), atLeastOne("--max-moves", c.MaxMoves), atLeastOne("--max-nodes", c.MaxNodes))
}

func (c *solveCommand) Run(streams *Streams) error {
	if c.Moves == nil && c.Black == nil && c.White == nil {
		return errors.New("give the moves so far, or the stones with --black and --white")
	}
	position, err := c.position(c.Moves)
	if err != nil {
		return err
	}
	puzzle, err := referee.NewPuzzle(&referee.SolveRequest{
		Position: position, Mode: c.Mode, MaxMoves: c.MaxMoves, MaxNodes: c.MaxNodes, Options: c.options(c.Rules, c.Notation),
	})
	if err != nil {
		return inTermsOfFlags(err)
	}
	solution := puzzle.Solve(context.Background())
	if c.JSON {
		err = c.printJSON(streams.Out, func(w *wire.Writer) { w.Solution(solution) })
	} else {
		err = c.print(streams.Out, solution)
	}
	if err == nil && solution.Result != solve.Win {
		return errNo
	}
	return err
}

func (c *solveCommand) print(out io.Writer, solution referee.Solution) error {
	first, marks := renju.NoPoint, map[renju.Point]rune{}
	if len(solution.Line) > 0 {
		first = solution.Line[0]
		marks[first] = '*'
	}
	_, err := fmt.Fprintf(out, "%s\n%s\n", diagram.Text(solution.Board, first, marks), sentence(c.finding(solution)))
	return err
}

func (c *solveCommand) finding(s referee.Solution) string {
	kind := map[solve.Mode]string{solve.VCF: "by fours", solve.VCT: "by fours and threes"}[c.Mode]
	switch {
	case s.Attacker == renju.NoColor:
		return "the game is already over"
	case s.Result == solve.Unknown:
		return fmt.Sprintf("unknown: nothing was settled in %d nodes; try a larger --max-nodes", s.Nodes)
	case s.Result == solve.None && c.MaxMoves != nil:
		return fmt.Sprintf("%v has no win %s in %d or fewer", s.Attacker, kind, *c.MaxMoves)
	case s.Result == solve.None:
		return fmt.Sprintf("%v has no win %s", s.Attacker, kind)
	}
	var line []string
	for _, p := range s.Line {
		line = append(line, c.Notation.Name(p))
	}
	win := fmt.Sprintf("%v wins %s in %d: %s", s.Attacker, kind, (len(line)+1)/2, strings.Join(line, " "))
	if !s.Shortest {
		win += ". There may be a quicker win"
	}
	return win
}
