package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

type solveCommand struct {
	Moves *string `arg:"" optional:"" help:"The game so far, like h8i9j10. The side to move attacks."`

	Black  *string `placeholder:"POINTS" help:"Black's stones, for a puzzle that has no move order."`
	White  *string `placeholder:"POINTS" help:"White's stones."`
	ToMove *string `placeholder:"black|white" help:"Who attacks, where the counts of stones do not tell."`

	rulesFlag `embed:""`
	Mode      solve.Mode `default:"vcf" help:"vcf for a win by fours, vct for one by fours and threes."`
	MaxMoves  *int       `placeholder:"N" help:"Most stones that the attacker may use."`
	MaxNodes  *int       `placeholder:"N" help:"Budget of the search. The default takes about a second."`
	jsonFlags `embed:""`
}

type solveAnswer struct {
	Result   string   `json:"result"`
	Color    string   `json:"color"`
	Line     []string `json:"line"`
	Shortest bool     `json:"shortest"`
	Nodes    int      `json:"nodes"`
}

func (c *solveCommand) Run(streams *Streams) error {
	if c.Moves == nil && c.Black == nil && c.White == nil {
		return errors.New("give the moves so far, or the stones with --black and --white")
	}
	request := map[string]any{
		"position": map[string]any{"moves": pointList(c.Moves), "black": pointList(c.Black), "white": pointList(c.White), "to_move": c.ToMove},
		"rules":    c.Rules, "mode": c.Mode, "max_moves": c.MaxMoves, "max_nodes": c.MaxNodes, "notation": c.Notation,
	}
	var answer solveAnswer
	var board renju.Board
	text, err := ask(request, &answer, func(body []byte) ([]byte, error) {
		puzzle, err := wire.ReadPuzzle(body, wire.Limits{Nodes: math.MaxInt32})
		if err != nil {
			return nil, err
		}
		board = puzzle.Board()
		return puzzle.Answer(context.Background(), nil), nil
	})
	if err != nil {
		return err
	}
	if c.JSON {
		_, err = streams.Out.Write(text)
	} else {
		err = c.print(streams.Out, board, &answer)
	}
	if err == nil && answer.Result != solve.Win.String() {
		return errNo
	}
	return err
}

func (c *solveCommand) print(out io.Writer, board renju.Board, answer *solveAnswer) error {
	kind := map[solve.Mode]string{solve.VCF: "by fours", solve.VCT: "by fours and threes"}[c.Mode]
	var finding string
	switch {
	case answer.Color == "":
		finding = "the game is already over"
	case answer.Result == solve.Win.String():
		finding = fmt.Sprintf("%s wins %s in %d: %s", answer.Color, kind, (len(answer.Line)+1)/2, strings.Join(answer.Line, " "))
		if !answer.Shortest {
			finding += ". There may be a quicker win"
		}
	case answer.Result == solve.Unknown.String():
		finding = fmt.Sprintf("unknown: nothing was settled in %d nodes; try a larger --max-nodes", answer.Nodes)
	case c.MaxMoves != nil:
		finding = fmt.Sprintf("%s has no win %s in %d or fewer", answer.Color, kind, *c.MaxMoves)
	default:
		finding = fmt.Sprintf("%s has no win %s", answer.Color, kind)
	}
	first, marks := renju.NoPoint, map[renju.Point]rune{}
	if len(answer.Line) > 0 {
		first = renju.MustParsePoint(answer.Line[0])
		marks[first] = '*'
	}
	_, err := fmt.Fprintf(out, "%s\n%s\n", diagram.Text(board, first, marks), sentence(finding))
	return err
}
