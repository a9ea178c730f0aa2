package wire

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju/record"
)

// A GameFile is a /v1/game request that is fit to be answered. Its games have been
// read, and are judged one at a time as their reports are written.
type GameFile struct {
	setting
	hasRules bool
	format   record.Format
	text     []byte
	entries  []entry
}

// An entry is a game, or the reason why it could not be read.
type entry struct {
	game    record.Game
	problem *Problem
}

var (
	gameOptions = []string{"format", "rules", "on_forbidden", "draw_after", "notation"}
	gameFields  = append([]string{"record"}, gameOptions...)
)

// ReadGameFile reads a body that is a game file, or a JSON object that holds one.
func ReadGameFile(body []byte, query string, limits Limits) (*GameFile, error) {
	f := &GameFile{}
	if err := readQuery(query, gameOptions, f.set, "draw_after"); err != nil {
		return nil, err
	}
	if !isObject(body) {
		f.text = body
		return f, f.readGames(limits.Items)
	}
	if err := readRequest(body, gameFields, f.set); err != nil {
		return nil, err
	}
	if f.text == nil {
		return nil, missingField("record", `"h8 i9 j6"`)
	}
	return f, under("record", f.readGames(limits.Items))
}

// isObject reports whether body begins as a JSON object does, which no game file does.
func isObject(body []byte) bool {
	start := bytes.TrimLeft(asUTF8(body[:min(len(body), 1024)]), spaces)
	return bytes.HasPrefix(start, []byte("{"))
}

func (f *GameFile) set(name string, field value) error {
	switch name {
	case "record":
		if !field.isString() {
			return field.notA("the text of a game file, in a string")
		}
		f.text = field.unquote()
		return nil
	case "format":
		return field.name(f.format.UnmarshalText)
	case "rules":
		f.hasRules = true
	}
	return f.setting.set(name, field)
}

func (f *GameFile) readGames(most int) error {
	reader := record.NewReader(bytes.NewReader(f.text), f.format)
	for len(f.entries) <= most {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		problem := Unreadable(err)
		if err != nil && problem == nil {
			return err
		}
		f.entries = append(f.entries, entry{game, problem})
	}
	f.format = reader.Format()

	switch {
	case len(f.entries) == 0:
		return Problemf(UnreadableRecord, "the file holds no game")
	case !slices.ContainsFunc(f.entries, func(e entry) bool { return e.problem == nil }):
		return f.entries[0].problem
	case len(f.entries) > most:
		return Problemf(TooLarge, "the file has more than %d games: split it, or use the command renjud check", most)
	}
	return nil
}

// Answer writes the reports to out. It fails only if out does, or ctx ends.
func (f *GameFile) Answer(ctx context.Context, out io.Writer, scratch []byte) error {
	referee := Referee{Options: f.options, Override: f.hasRules}
	w := writer{buf: scratch[:0], notation: f.notation}
	w.raw("{")
	w.key("format").word(f.format.String())
	w.key("games").raw("[")
	for _, e := range f.entries {
		if err := w.next().spill(ctx, out); err != nil {
			return err
		}
		report := Report{Problem: e.problem}
		if e.problem == nil {
			report = referee.Judge(e.game)
		}
		w.raw("{")
		w.report(&report)
		w.raw("}")
	}
	w.raw("]}")
	_, err := out.Write(w.finish())
	return err
}
