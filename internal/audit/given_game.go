package audit

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A GivenGame is the one game that a request to /v1/convert may give in place of a file.
type GivenGame struct {
	Position       *referee.Position  `json:"position"`
	Players        *PlayerNames       `json:"players"`
	RecordedResult Result             `json:"recorded_result"`
	Termination    record.Termination `json:"termination"`
	Event          string             `json:"event"`
	Round          string             `json:"round"`
	Date           string             `json:"date"`
	Procedure      *opening.Procedure `json:"procedure"`
	Actions        []referee.Action   `json:"actions" validate:"dive"`
	Symmetry       *opening.Symmetry  `json:"symmetry"`
}

// PlayerNames are those of a request's one game.
type PlayerNames = wire.PlayerNames

// A Result is the status of a game that has ended. The zero Result is none.
type Result renju.Status

// UnmarshalText reads a result's name, in any letter case.
func (r *Result) UnmarshalText(name []byte) error {
	for status := renju.BlackWins; status <= renju.Draw; status++ {
		if status.String() == text.Fold(name) {
			*r = Result(status)
			return nil
		}
	}
	return fmt.Errorf("%q is not a result: use black_wins, white_wins or draw", text.Echo(string(name)))
}

func invalid(pointer, format string, args ...any) error {
	return referee.Under(pointer, referee.Problemf(referee.InvalidValue, format, args...))
}

// refuseBesideFile fails if any field is given.
func (g *GivenGame) refuseBesideFile() error {
	for field, value := range reflect.ValueOf(*g).Fields() {
		if name := field.Tag.Get("json"); !value.IsZero() {
			return invalid("/"+name, `a file has its own names, results and details: give %q only with "position"`, name)
		}
	}
	return nil
}

// entry referees the game, and returns it as a file would give it.
func (g *GivenGame) entry(options *Options) (Entry, error) {
	game := record.Game{
		Result: renju.Status(g.RecordedResult), Termination: g.Termination,
		Event: g.Event, Round: g.Round, Date: g.Date, Procedure: g.Procedure, Symmetry: g.Symmetry,
	}
	terms := options.terms(&game)
	start, err := g.Position.Beginning(terms)
	if err != nil {
		return Entry{}, err
	}
	game.Rules, game.Setup, game.ToMove = terms.Rules, start.Board().WithRules(renju.Renju), start.ToMove()
	if g.Players != nil {
		game.Black, game.White = g.Players.Black, g.Players.White
	}
	for _, p := range g.Position.Moves.Points {
		game.Moves = append(game.Moves, record.Move{Point: p})
	}
	if !game.Termination.Fits(game.Result) {
		return Entry{}, invalid("/termination", `%v does not fit "recorded_result": give a win for resignation, time or forfeit, and a draw for agreement`, game.Termination)
	}
	game.Actions, err = g.actions(options)
	entry := Entry{Record: game}
	entry.clip()
	return entry, err
}

// actions returns those of the opening, if they are all that led to the moves.
func (g *GivenGame) actions(options *Options) (actions []opening.Action, err error) {
	switch {
	case g.Procedure == nil && len(g.Actions) > 0:
		return nil, invalid("/actions", `the actions have no "procedure": give the one that they were taken under`)
	case g.Procedure == nil && g.Symmetry != nil:
		return nil, invalid("/symmetry", `the symmetry has no "procedure": give the one whose offers it compares`)
	case len(g.Actions) == 0:
		return nil, nil
	case g.Position.Start != nil:
		return nil, invalid("/actions", `an opening starts on the empty board: leave out "setup" or "actions"`)
	}
	answer, err := referee.Opening(&referee.OpeningRequest{
		Procedure: g.Procedure, Actions: g.Actions, Symmetry: *cmp.Or(g.Symmetry, new(opening.Symmetry)), Options: options.Options,
	})
	switch stones, moves := answer.State.Moves(), g.Position.Moves.Points; {
	case err != nil:
		return nil, err
	case answer.Refusal != nil:
		return nil, invalid("/actions/"+strconv.Itoa(answer.At), "the action is not legal (%v). %s", answer.Refusal.Reason, answer.Refusal.Message)
	case !slices.Equal(stones, moves[:min(len(moves), len(stones))]):
		return nil, invalid("/actions", "the actions place the stones %v, which the moves do not begin with", stones)
	case !answer.State.Done() && len(moves) > len(stones):
		return nil, invalid("/actions", "the actions stop inside the opening, but the moves go on: give all the actions, or none")
	}
	for _, action := range g.Actions {
		actions = append(actions, action.Taken())
	}
	return actions, nil
}
