package cli

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// setupFlags give stones that have no move order. Any moves go on from them.
type setupFlags struct {
	Black  *string      `placeholder:"POINTS" help:"Black's stones before any moves, as in a puzzle."`
	White  *string      `placeholder:"POINTS" help:"White's stones."`
	ToMove *renju.Color `placeholder:"black|white" help:"Who moves first among those stones, where their counts do not tell."`
}

func (f *setupFlags) position(list *string) (p *referee.Position, err error) {
	var moves referee.History
	var stones referee.Setup
	if list != nil {
		if moves, err = parseHistory(*list); err != nil {
			return nil, err
		}
	}
	if stones.Black, err = parseStones("--black", f.Black); err != nil {
		return nil, err
	}
	if stones.White, err = parseStones("--white", f.White); err != nil {
		return nil, err
	}
	if f.ToMove != nil {
		stones.ToMove = *f.ToMove
	}
	return referee.PositionOf(stones, moves), nil
}

func parseStones(flag string, list *string) (*referee.Stones, error) {
	if list == nil {
		return nil, nil
	}
	stones, err := parseHistory(*list)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return &referee.Stones{Points: stones.Points}, nil
}

// spacedXY matches an argument that gives its points as x,y, with spaces between them.
var spacedXY = regexp.MustCompile(`^[\s\pZ]*\pN+[,，]\pN+([\s\pZ]|$)`)

// parseHistory reads a list in either notation.
func parseHistory(list string) (moves referee.History, err error) {
	if !spacedXY.MatchString(list) {
		return referee.ParseHistory(list)
	}
	for word := range strings.FieldsSeq(list) {
		p, err := renju.ParsePoint(word)
		if err != nil {
			return moves, err
		}
		moves.Points = append(moves.Points, p)
	}
	return moves, nil
}

// inTermsOfFlags words a problem for the command line, where a field is a flag.
func inTermsOfFlags(err error) error {
	problem := referee.AsProblem(err)
	switch field := path.Base(problem.Pointer); {
	case problem.Code == referee.ToMoveRequired:
		return fmt.Errorf("%s: add --to-move black or --to-move white", problem.Cause)
	case field == "black", field == "white", field == "to_move", field == "draw_after":
		return fmt.Errorf("--%s: %s", strings.ReplaceAll(field, "_", "-"), problem.Cause)
	}
	return errors.New(problem.Cause)
}
