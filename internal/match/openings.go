package match

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// An Opening is the first moves of a game. They are legal, none is a pass, and the game goes on.
type Opening []renju.Point

// ReadOpenings reads a game file, or one in Gomocup's offset form. Every game in it must be
// an opening under the options, whatever rules the file states. The warnings are those that
// put moves in doubt.
func ReadOpenings(file io.Reader, options renju.Options) (openings []Opening, warnings []record.Warning, err error) {
	const enough = 64 << 10
	in := bufio.NewReaderSize(file, enough)
	head, err := in.Peek(enough)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, nil, err
	}
	next := record.NewReader(in, record.Auto).Next
	if isOffsetForm(head) {
		next = newOffsetReader(in).next
	}
	for {
		game, err := next()
		switch {
		case errors.Is(err, io.EOF) && len(openings) == 0:
			return nil, nil, errors.New("the file has no openings")
		case errors.Is(err, io.EOF):
			return openings, warnings, nil
		case err != nil:
			return nil, nil, err
		}
		opening, err := openingOf(game, options)
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: opening %d: %w", game.Line, len(openings)+1, err)
		}
		openings = append(openings, opening)
		for _, warning := range game.Warnings {
			if warning.Code == record.TextSkipped || warning.Code == record.MayContinue {
				warnings = append(warnings, warning)
			}
		}
	}
}

func openingOf(game record.Game, options renju.Options) (opening Opening, err error) {
	moves, err := movesTo(game.Setup.WithRules(options.Rules), game.ToMove)
	if err != nil {
		return nil, err
	}
	position := renju.NewGame(options)
	for i, move := range append(moves, game.Moves...) {
		if move.Point == renju.Pass {
			return nil, fmt.Errorf("move %d is a pass, which the Gomocup protocol cannot send", i+1)
		}
		switch verdict := position.PlayAs(cmp.Or(move.Color, position.ToMove()), move.Point); {
		case !verdict.Legal():
			return nil, fmt.Errorf("move %d, %v, is illegal (%v)", i+1, move.Point, verdict.Foul)
		case verdict.Status != renju.Ongoing:
			return nil, fmt.Errorf("move %d, %v, ends the game (%v), so nothing is left to play", i+1, move.Point, verdict.End)
		}
		opening = append(opening, move.Point)
	}
	return opening, nil
}

// movesTo puts set-up stones in an order of play, since engines must be told one.
// It takes them back one by one, each time a stone that could have been the last.
func movesTo(setup renju.Board, toMove renju.Color) (moves []record.Move, err error) {
	black, white := setup.Stones(renju.Black).Len(), setup.Stones(renju.White).Len()
	if turn := setup.TurnByCount(); turn == renju.NoColor || turn != toMove {
		return nil, fmt.Errorf("the set-up (%d black stones, %d white, %v to move) cannot arise from taking turns", black, white, toMove)
	}
	for c := toMove.Opponent(); len(moves) < black+white; c = c.Opponent() {
		stones := slices.Collect(setup.Stones(c).All())
		last := slices.IndexFunc(stones, func(p renju.Point) bool { return setup.With(renju.NoColor, p).Foul(c, p) == renju.NoFoul })
		if last < 0 {
			return nil, errors.New("no legal order was found for the stones set up: give them as moves")
		}
		setup = setup.With(renju.NoColor, stones[last])
		moves = append(moves, record.Move{Point: stones[last]})
	}
	slices.Reverse(moves)
	return moves, nil
}
