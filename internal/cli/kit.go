package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/pkg/renju"
)

// kitCommands are the commands for testing other implementations.
type kitCommands struct {
	Conform conformCommand `cmd:"" help:"Test another program's forbidden points or its games, and diagnose its mistakes."`
	Vectors vectorsCommand `cmd:"" help:"Write the conformance suite as JSON Lines, for tests in any language."`
	Perft   perftCommand   `cmd:"" help:"Count the legal move sequences of a given length."`
}

// disputedFlag is the flag of the commands that use the conformance suite.
type disputedFlag struct {
	SkipDisputed bool `help:"Leave out boards on which it matters whether a winning stone extends a three."`
}

type openingFlag struct {
	Opening openingMoves `placeholder:"MOVES" help:"With --protocol game, begin every game with these moves, for a referee that enforces an opening."`
}

type openingMoves []renju.Point

// UnmarshalText reads a move list.
func (o *openingMoves) UnmarshalText(list []byte) error {
	moves, err := parseHistory(string(list))
	*o = openingMoves(moves.Points)
	return err
}

// check sees that games can go on from the moves. They are written under renju, whatever the rules that judge them.
func (o openingMoves) check(protocol program.Protocol, rules renju.Rules) error {
	const most = 20 // more would leave the games little room
	switch {
	case len(o) > 0 && protocol != program.Game:
		return errors.New("--opening needs --protocol game")
	case len(o) > most || slices.Contains(o, renju.Pass):
		return fmt.Errorf("--opening may have up to %d moves, and no pass", most)
	}
	for _, rules := range []renju.Rules{renju.Renju, rules} {
		switch game, err := renju.Replay(renju.Options{Rules: rules, OnForbidden: renju.Reject}, o); {
		case err != nil:
			return fmt.Errorf("--opening: %w", err)
		case game.Status() != renju.Ongoing:
			return errors.New("--opening ends the game")
		}
	}
	return nil
}
