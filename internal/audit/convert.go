package audit

import (
	"cmp"
	"errors"
	"io"
	"slices"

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
	Record *wire.File `json:"record"`
	GivenGame
	ConvertOptions
}

// A Conversion is a file that is ready to be written: its games are read, and its format holds them.
type Conversion struct {
	Target Target
	// WarningCodes are those of all the games, each once.
	WarningCodes []string
	Dropped      []string
	games        []record.Game
}

// Losses are what readers have passed over.
type Losses struct{ comments, variations bool }

// Add takes in those of a reader that has finished.
func (l *Losses) Add(reader *record.Reader) {
	comments, variations := reader.Skipped()
	l.comments, l.variations = l.comments || comments, l.variations || variations
}

// Dropped names all that the input had and a writer's file lacks.
func (l *Losses) Dropped(writer *record.Writer) []string {
	names := writer.Dropped()
	if l.comments {
		names = append(names, "comments")
	}
	if l.variations {
		names = append(names, "variations")
	}
	return names
}

// Convert reads and checks a request to /v1/convert.
func (c *Call) Convert() (*Conversion, error) {
	var request ConvertRequest
	isJSON, err := c.decode(&request, &request.ConvertOptions)
	if err != nil {
		return nil, err
	}
	toField := ""
	if isJSON {
		toField = "/to"
	}
	if request.To == (Target{}) {
		return nil, invalid(toField, `"to" is missing: give the format to write, which is %s`, TargetNames())
	}
	var losses Losses
	entries, err := c.entriesOf(&request, isJSON, &losses)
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
		game := request.ToWrite(&report, request.To)
		if err := cmp.Or(c.Yield(), trial.Write(game)); errors.Is(err, record.ErrCannotHold) {
			return nil, invalid(toField, "game %d: %v", i+1, err)
		} else if err != nil {
			return nil, err
		}
		conversion.add(game, report.Warnings)
	}
	conversion.Dropped = losses.Dropped(trial)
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
func (c *Call) entriesOf(r *ConvertRequest, isJSON bool, losses *Losses) ([]Entry, error) {
	switch {
	case r.Position != nil && r.Record != nil:
		return nil, invalid("/position", `the games are given twice: give "record" or "position"`)
	case r.Position != nil:
		entry, err := r.entry(&r.Options)
		return []Entry{entry}, err
	case r.Record == nil && isJSON:
		return nil, invalid("/record", `"record" is missing: give a file like "record":"h8 i9 j6", or one game like "position":{"moves":"h8 i9 j6"}`)
	}
	if err := r.refuseBesideFile(); err != nil {
		return nil, err
	}
	entries, reader, err := c.readFile(r.Record, r.Options, renju.Renju)
	if err == nil {
		losses.Add(reader)
	}
	return entries, err
}

// FileName returns a name for the file, which holds none of the request's text.
func (c *Conversion) FileName() string {
	if len(c.games) > 1 {
		return "games" + c.Target.Extension
	}
	return "game" + c.Target.Extension
}

// Write writes the file. It fails only if out or yield does.
func (c *Conversion) Write(yield wire.Yield, out io.Writer) error {
	writer := record.NewWriter(out, c.Target.Format)
	for _, game := range c.games {
		if err := cmp.Or(yield(), writer.Write(game)); err != nil {
			return err
		}
	}
	return writer.Close()
}
