package cli

import (
	"errors"
	"fmt"

	"github.com/renjud/renjud/internal/conform/perft"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
)

type perftCommand struct {
	Moves string `arg:"" help:"The game so far, like h8i9j10, or \"\" for the empty board."`
	Depth int    `arg:"" help:"The number of moves in a sequence."`

	rulesFlag `embed:""`
	gameFlags `embed:""`
	Divide    bool `help:"Before the total, print each legal first move and its share."`
}

func (*perftCommand) Help() string {
	return "Passes and forbidden moves are not counted. A win ends a sequence, so it counts only as the last move. " +
		"Each further move takes about 200 times as long."
}

func (c *perftCommand) Run(streams *Streams) error {
	if c.Depth < 0 || c.Depth > renju.Size*renju.Size {
		return errors.New("the depth must be from 0 to 225")
	}
	moves, err := parseHistory(c.Moves)
	if err != nil {
		return err
	}
	if err := moves.VetStart(); err != nil {
		return inTermsOfFlags(err)
	}
	options := c.options(c.Rules, message.RenjuNotation)
	game, err := renju.Replay(options.Terms(), moves.Points)
	if err != nil {
		return err
	}
	var total uint64
	if !c.Divide || c.Depth == 0 {
		total = perft.Count(game, c.Depth)
	} else {
		for p, count := range perft.Divide(game, c.Depth) {
			if _, err := fmt.Fprintln(streams.Out, p, count); err != nil {
				return err
			}
			total += count
		}
	}
	_, err = fmt.Fprintln(streams.Out, total)
	return err
}
