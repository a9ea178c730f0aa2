package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// ConvertOptions say how to read a file, and what to write.
type ConvertOptions struct {
	To Target `json:"to"`
	Options
}

// A ConvertRequest is the JSON form of a request to /v1/convert: a file, or one game.
type ConvertRequest struct {
	Record         *wire.File        `json:"record"`
	Position       *referee.Position `json:"position"`
	Players        *PlayerNames      `json:"players"`
	RecordedResult Result            `json:"recorded_result"`
	ConvertOptions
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

// ToWrite returns a report's game as it is to be written, with the rules that were asked for.
func (o *Options) ToWrite(report *Report) record.Game {
	game := report.Record
	if o.Rules != nil {
		game.Rules, game.RulesDoubt = *o.Rules, ""
	}
	return game
}

// A Conversion is a file that is ready to be written: its games are read, and its format holds them.
type Conversion struct {
	Target Target
	// WarningCodes are those of all the games, each once.
	WarningCodes []string
	games        []record.Game
}

// Convert reads and checks a request to /v1/convert.
func (c *Call) Convert(ctx context.Context) (*Conversion, error) {
	var request ConvertRequest
	isJSON, err := c.decode(ctx, &request, &request.ConvertOptions)
	if err != nil {
		return nil, err
	}
	toField := ""
	if isJSON {
		toField = "/to"
	}
	if request.To == (Target{}) {
		return nil, referee.Under(toField, referee.Problemf(referee.InvalidValue, `"to" is missing: give the format to write, which is %s`, targetNames()))
	}
	entries, err := c.entriesOf(ctx, &request, isJSON)
	if err != nil {
		return nil, err
	}
	conversion := &Conversion{Target: request.To}
	trial := record.NewWriter(io.Discard, request.To.Format)
	for i, entry := range entries {
		report := request.Judge(entry)
		if report.Problem != nil {
			return nil, underRecord(request.Record, report.Problem)
		}
		game := request.ToWrite(&report)
		if err := cmp.Or(ctx.Err(), trial.Write(game)); errors.Is(err, record.ErrCannotHold) {
			return nil, referee.Under(toField, referee.Problemf(referee.InvalidValue, "game %d: %v", i+1, err))
		} else if err != nil {
			return nil, err
		}
		conversion.add(game, report.Warnings)
	}
	return conversion, nil
}

func (c *Conversion) add(game record.Game, warnings []Warning) {
	c.games = append(c.games, game)
	for _, w := range warnings {
		if !slices.Contains(c.WarningCodes, w.Code) {
			c.WarningCodes = append(c.WarningCodes, w.Code)
		}
	}
}

// entriesOf returns the games of a request, in whichever form it gives them.
func (c *Call) entriesOf(ctx context.Context, r *ConvertRequest, isJSON bool) ([]Entry, error) {
	refuse := func(pointer, cause string) ([]Entry, error) {
		return nil, referee.Under(pointer, referee.Problemf(referee.InvalidValue, "%s", cause))
	}
	switch {
	case r.Position != nil && r.Record != nil:
		return refuse("/position", `the games are given twice: give "record" or "position"`)
	case r.Position != nil:
		entry, err := r.game()
		return []Entry{entry}, err
	case r.Record == nil && isJSON:
		return refuse("/record", `"record" is missing: give a file like "record":"h8 i9 j6", or one game like "position":{"moves":"h8 i9 j6"}`)
	case r.Players != nil:
		return refuse("/players", `a file has its own names: give "players" only with "position"`)
	case r.RecordedResult != 0:
		return refuse("/recorded_result", `a file has its own results: give "recorded_result" only with "position"`)
	}
	entries, _, err := c.readFile(ctx, r.Record, &r.Options)
	return entries, err
}

// game referees the request's position, and returns it as a file would give it.
func (r *ConvertRequest) game() (Entry, error) {
	terms := r.terms(renju.Renju)
	start, err := r.Position.Beginning(terms)
	if err != nil {
		return Entry{}, err
	}
	game := record.Game{Rules: terms.Rules, Result: renju.Status(r.RecordedResult), Setup: start.Board().WithRules(renju.Renju), ToMove: start.ToMove()}
	if r.Players != nil {
		game.Black, game.White = clipName(r.Players.Black), clipName(r.Players.White)
	}
	for _, p := range r.Position.Moves.Points {
		game.Moves = append(game.Moves, record.Move{Point: p})
	}
	return Entry{Record: game}, nil
}

// FileName returns a name for the file, which holds none of the request's text.
func (c *Conversion) FileName() string {
	if len(c.games) > 1 {
		return "games" + c.Target.Ending
	}
	return "game" + c.Target.Ending
}

// Write writes the file. It fails only if out does or ctx ends.
func (c *Conversion) Write(ctx context.Context, out io.Writer) error {
	writer := record.NewWriter(out, c.Target.Format)
	for _, game := range c.games {
		if err := cmp.Or(ctx.Err(), writer.Write(game)); err != nil {
			return err
		}
	}
	return writer.Close()
}
