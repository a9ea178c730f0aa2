package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/renjud/renjud/internal/conform/games"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

type vectorsCommand struct {
	rulesFlag    `embed:""`
	disputedFlag `embed:""`
	openingFlag  `embed:""`
	Protocol     program.Protocol `default:"line" enum:"line,gomocup,game" help:"With game, write games in place of boards."`
	OnForbidden  renju.Policy     `default:"lose" help:"What a forbidden move does in a game: lose or reject."`
}

// Validate is called by the parser.
func (c *vectorsCommand) Validate() error {
	if c.OnForbidden == renju.Ignore || c.OnForbidden == renju.Reject && c.Protocol != program.Game {
		return errors.New("--on-forbidden is lose, or with --protocol game also reject")
	}
	return c.Opening.check(c.Protocol, c.Rules)
}

func (*vectorsCommand) Help() string {
	return "Each line has a name, a request for /v1/move, and in expect the fields that its answer must have. " +
		"With --protocol game it has a name, commands, and the first word of each of their answers."
}

func (c *vectorsCommand) Run(streams *Streams) error {
	out := bufio.NewWriter(streams.Out)
	if c.Protocol == program.Game {
		return cmp.Or(c.writeGames(out, streams.Err), out.Flush())
	}
	return cmp.Or(c.writeBoards(out), out.Flush())
}

func (c *vectorsCommand) writeGames(out, remarks io.Writer) error {
	vectors, unfit := games.Vectors(report.Setup{Rules: c.Rules, SkipDisputed: c.SkipDisputed, Opening: c.Opening}, c.OnForbidden)
	if unfit > 0 {
		fmt.Fprintf(remarks, "renjud: left out for not fitting the opening: %s\n", text.Count(unfit, "game"))
	}
	for _, vector := range vectors {
		if err := printJSONLine(out, vector); err != nil {
			return err
		}
	}
	return nil
}

func (c *vectorsCommand) writeBoards(out *bufio.Writer) error {
	for _, test := range suite.Cases(c.Rules) {
		if c.SkipDisputed && suite.Disputed(test.Board) {
			continue
		}
		verdict, err := referee.Move(&referee.MoveRequest{
			Position: &referee.Position{Setup: referee.Setup{Board: &test.Board, ToMove: renju.Black}},
			Move:     &referee.Candidate{Point: test.Move},
			Options:  referee.Options{Rules: test.Board.Rules()},
		})
		if err != nil {
			return err
		}
		if _, err := out.Write(appendVector(out.AvailableBuffer(), test, &verdict)); err != nil {
			return err
		}
	}
	return nil
}

// appendVector appends one line of output. Users store these, so the form is fixed.
func appendVector(dst []byte, test suite.Case, verdict *referee.Verdict) []byte {
	w := wire.NewWriter(dst, message.RenjuNotation)
	w.Open()
	w.Key("name").Text(test.Title())

	w.Key("request").Open()
	w.Key("position").Open()
	w.Key("black").PointSet(test.Board.Stones(renju.Black))
	w.Key("white").PointSet(test.Board.Stones(renju.White))
	w.Key("to_move").Color(renju.Black)
	w.Close()
	w.Key("move").Point(test.Move)
	w.Key("rules").Word(test.Board.Rules().String())
	w.Close()

	w.Key("expect").Open()
	w.Legality(verdict.Foul)
	w.Key("status").Word(verdict.Status.String())
	w.Shapes(&verdict.Shapes)
	w.Close()

	w.Close()
	return w.Line()
}
