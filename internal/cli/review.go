package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

type reviewCommand struct {
	Moves string `arg:"" help:"The game, like h8i9j10."`

	setupFlags `embed:""`
	rulesFlag  `embed:""`
	gameFlags  `embed:""`
	MaxNodes   *int `placeholder:"N" help:"Budget for the whole game. The default takes about a second."`
	jsonFlags  `embed:""`
}

// Validate is called by the parser.
func (c *reviewCommand) Validate() error {
	return cmp.Or(c.gameFlags.Validate(), atLeastOne("--max-nodes", c.MaxNodes))
}

func (c *reviewCommand) Run(streams *Streams) error {
	position, err := c.position(&c.Moves)
	if err != nil {
		return err
	}
	study, err := referee.NewStudy(&referee.ReviewRequest{Position: position, Options: c.options(c.Rules, c.Notation)})
	if err != nil {
		return inTermsOfFlags(err)
	}
	report := study.Review(context.Background(), *cmp.Or(c.MaxNodes, new(solve.DefaultMaxNodes)))
	if c.JSON {
		return c.printJSON(streams.Out, func(w *wire.Writer) { w.Review(report) })
	}
	var lines []string
	for i, ply := range report.Plies {
		for _, mistake := range ply.Mistakes {
			lines = append(lines, fmt.Sprintf("Move %d: %s", i+1, c.mistake(ply, mistake)))
		}
	}
	if len(lines) == 0 {
		lines = append(lines, "No mistake is proved.")
	}
	lines = append(lines, streakText(report.WinningFrom))
	_, err = fmt.Fprintln(streams.Out, strings.Join(append(lines, unsettledText(report.Report)...), "\n"))
	return cmp.Or(err, printCaveat(streams.Out, report.ReliesOnBans))
}

func (c *reviewCommand) mistake(ply solve.Ply, m solve.Mistake) string {
	played := message.Player(ply.Color) + "'s " + c.Notation.Name(ply.Move)
	switch {
	case m.Kind == solve.AllowedWin:
		return fmt.Sprintf("%s allowed a win. A defence was %s.", played, c.names(m.Defence))
	case len(m.Defence) == 0:
		return fmt.Sprintf("%s is forbidden, and missed the win %s.", played, c.names(ply.Line))
	}
	return fmt.Sprintf("%s missed the win %s. %s can now defend with %s.", played, c.names(ply.Line), message.Player(ply.Color.Opponent()), c.names(m.Defence))
}

func streakText(s solve.Streak) string {
	if s.Color == renju.NoColor {
		return "Neither side is proved to end with a win in hand."
	}
	words := fmt.Sprintf("%s had a win at every turn from move %d", message.Player(s.Color), s.Ply)
	if !s.Exact {
		words += ", and perhaps earlier"
	}
	return words + "."
}

// unsettledText lists the moves about which the budget left a question open.
func unsettledText(report solve.Report) []string {
	var open []string
	isUnknown := func(ply solve.Ply) bool { return ply.Color != renju.NoColor && ply.Result == solve.Unknown }
	turns := append(slices.Clip(report.Plies), report.Next)
	for i, ply := range report.Plies {
		if isUnknown(ply) || isUnknown(turns[i+1]) || len(ply.Undecided) > 0 {
			open = append(open, strconv.Itoa(i+1))
		}
	}
	if len(open) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Moves not settled in %s: %s. Try a larger --max-nodes.", text.Count(report.Nodes, "node"), strings.Join(open, " "))}
}
