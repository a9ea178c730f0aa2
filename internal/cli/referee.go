package cli

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

type refereeCommand struct {
	rulesFlag `embed:""`
	gameFlags `embed:""`
}

func (*refereeCommand) Help() string {
	return `Each input line is a command, and gets one line back:

    new        ok
    play 7,7   ongoing, black_wins, white_wins, draw or illegal, and the reason
    undo       ok or illegal
    forbidden  225 marks, as from "renjud forbidden"

A point is x,y from 0 at the top left, or h8, or pass. Anything else gets unknown. Read each answer before you write much more, or both pipes fill and block.`
}

func (c *refereeCommand) Run(streams *Streams) error {
	const longestCommand = 1 << 10
	options := c.options(c.Rules, message.RenjuNotation)
	game, out := gameHistory{renju.NewGame(options.Terms())}, bufio.NewWriter(streams.Out)
	in := text.NewLineReader(pipeInput(streams.In, out), longestCommand+1)
	for {
		line, cut, err := in.Next()
		if errors.Is(err, io.EOF) {
			return out.Flush()
		} else if err != nil {
			return err
		}
		if cut {
			line = "" // which is no command either
		}
		_, _ = out.WriteString(game.answer(line) + "\n") // a failure shows at the next flush
	}
}

// A gameHistory is a game at its start and after each move.
type gameHistory []renju.Game

func (h *gameHistory) answer(line string) string {
	game := (*h)[len(*h)-1]
	switch words := strings.Fields(strings.ToLower(strings.TrimPrefix(line, "\uFEFF"))); {
	case len(words) > 1 && words[0] == "play":
		p, err := renju.ParsePoint(strings.Join(words[1:], " "))
		if err == nil || errors.Is(err, renju.ErrOffBoard) {
			return h.play(game, p)
		}
	case len(words) != 1:
	case words[0] == "new":
		*h = (*h)[:1]
		return "ok"
	case words[0] == "undo" && len(*h) == 1:
		return "illegal"
	case words[0] == "undo":
		*h = (*h)[:len(*h)-1]
		return "ok"
	case words[0] == "forbidden":
		return diagram.Marks(game.Board())
	}
	return "unknown"
}

func (h *gameHistory) play(game renju.Game, p renju.Point) string {
	verdict := game.Play(p)
	if !verdict.Applied {
		return "illegal " + verdict.Foul.String()
	}
	*h = append(*h, game)
	switch {
	case !verdict.Legal():
		return verdict.Status.String() + " " + verdict.Foul.String()
	case verdict.End != renju.NoEnd:
		return verdict.Status.String() + " " + verdict.End.String()
	}
	return verdict.Status.String()
}
