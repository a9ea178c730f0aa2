package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju/solve"
)

type solveCommand struct {
	Moves *string `arg:"" optional:"" help:"The game so far, like h8i9j10. The side to move attacks."`

	setupFlags `embed:""`
	rulesFlag  `embed:""`
	gameFlags  `embed:""`
	Mode       solve.Mode      `default:"vcf" help:"vcf for a win by fours, vct for one by fours and threats."`
	MaxMoves   *int            `placeholder:"N" help:"Most stones that the attacker may use."`
	MaxNodes   *int            `placeholder:"N" help:"Budget of the search. The default takes about a second."`
	AnyLine    bool            `help:"Stop at the first win found, which may not be the shortest."`
	Move       *string         `placeholder:"POINT" xor:"question" help:"Ask whether this move wins."`
	Find       *solve.MoveKind `placeholder:"KIND" xor:"question" help:"List all the wins, threats or defences of the side to move."`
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
	search := referee.SearchOptions{Mode: c.Mode, MaxMoves: c.MaxMoves, Budget: referee.Budget{MaxNodes: c.MaxNodes}}
	options := c.options(c.Rules, c.Notation)
	if c.Find != nil {
		return c.find(streams.Out, &referee.SolveMovesRequest{Position: position, Find: c.Find, SearchOptions: search, Options: options})
	}
	request := &referee.SolveRequest{Position: position, SearchOptions: search, AnyLine: &c.AnyLine, Options: options}
	if c.Move != nil {
		move, err := referee.ParseCandidate(*c.Move)
		if err != nil {
			return fmt.Errorf("--move: %w", err)
		}
		request.Move = &move
	}
	return c.solve(streams.Out, request)
}

func (c *solveCommand) solve(out io.Writer, request *referee.SolveRequest) error {
	puzzle, err := referee.NewPuzzle(request)
	if err != nil {
		return inTermsOfFlags(err)
	}
	solution := puzzle.Solve(context.Background())
	if c.JSON {
		err = c.printJSON(out, func(w *wire.Writer) { w.Solution(solution) })
	} else {
		err = cmp.Or(c.printSolution(out, solution, request.Move), printCaveat(out, solution.ReliesOnBans))
	}
	if err == nil && solution.Result != solve.Win {
		return errNo
	}
	return err
}

func (c *solveCommand) find(out io.Writer, request *referee.SolveMovesRequest) error {
	survey, err := referee.NewSurvey(request)
	if err != nil {
		return inTermsOfFlags(err)
	}
	found := survey.Find(context.Background())
	if c.JSON {
		err = c.printJSON(out, func(w *wire.Writer) { w.Findings(found) })
	} else {
		err = cmp.Or(c.printFindings(out, found), printCaveat(out, found.ReliesOnBans))
	}
	if err == nil && found.Moves.Len() == 0 {
		return errNo
	}
	return err
}
