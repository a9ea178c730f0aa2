package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

type moveCommand struct {
	Moves string `arg:"" help:"The game so far, like h8i9j10, or \"\" for the empty board."`
	Point string `arg:"" help:"The move to judge, like h7, 7,8 or pass."`

	setupFlags `embed:""`
	rulesFlag  `embed:""`
	gameFlags  `embed:""`
	Color      string           `placeholder:"black|white" help:"Who asks to move, to have the turn checked."`
	Language   message.Language `default:"en" help:"Language of the message: en, ru, ja, zh or ko."`
	jsonFlags  `embed:""`
	Include    []referee.Extra `placeholder:"PART" help:"With --json, add forbidden, board, proof or key."`
}

func (c *moveCommand) Run(streams *Streams) error {
	request, err := c.request()
	if err != nil {
		return err
	}
	verdict, err := referee.Move(request)
	if err != nil {
		return inTermsOfFlags(err)
	}
	if c.JSON {
		err = c.printJSON(streams.Out, func(w *wire.Writer) { w.Verdict(&verdict) })
	} else {
		err = printVerdict(streams.Out, &verdict)
	}
	if err == nil && !verdict.Legal() {
		return errNo
	}
	return err
}

func (c *moveCommand) request() (*referee.MoveRequest, error) {
	position, err := c.position(&c.Moves)
	if err != nil {
		return nil, err
	}
	move, err := referee.ParseCandidate(c.Point)
	if err != nil {
		return nil, err
	}
	request := &referee.MoveRequest{Position: position, Move: &move, Include: c.Include, Options: c.options(c.Rules, c.Notation)}
	request.Language = c.Language
	if c.Color != "" {
		if err := request.Color.UnmarshalText([]byte(c.Color)); err != nil {
			return nil, fmt.Errorf("--color: %w", err)
		}
	}
	return request, nil
}

func printVerdict(out io.Writer, verdict *referee.Verdict) error {
	after := &verdict.After
	marks, legend := map[renju.Point]rune{}, ""
	if after.Status == renju.Ongoing {
		for p, ban := range after.Board.Forbidden() {
			marks[p] = rune(diagram.BanSymbol(ban))
			legend = "Forbidden to Black: 3 is a double three, 4 a double four, 6 an overline.\n"
		}
	}
	_, err := fmt.Fprintf(out, "%s%s\n%s\n%s\n", diagram.Text(after.Board, verdict.Point, marks), legend, verdict.Message(), sentence(standing(after)))
	return err
}

func standing(s *referee.Standing) string {
	switch {
	case s.Status != renju.Ongoing:
		return spaced(s.Status)
	case s.Unstoppable == renju.TwoPoints:
		return s.ToMove.String() + " to move, and cannot block two winning points"
	case s.Unstoppable == renju.ForbiddenBlock:
		return s.ToMove.String() + " to move, and the only block is forbidden"
	}
	return s.ToMove.String() + " to move"
}

func sentence(words string) string { return strings.ToUpper(words[:1]) + words[1:] + "." }
