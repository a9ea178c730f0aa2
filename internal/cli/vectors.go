package cli

import (
	"bufio"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

type vectorsCommand struct {
	rulesFlag    `embed:""`
	disputedFlag `embed:""`
}

func (*vectorsCommand) Help() string {
	return "Each line has a name, a request for /v1/move, and in expect the fields that its answer must have."
}

func (c *vectorsCommand) Run(streams *Streams) error {
	out := bufio.NewWriter(streams.Out)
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
	return out.Flush()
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
