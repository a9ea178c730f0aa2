package audit

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// Options say how to read and judge a file.
type Options struct {
	Format     record.Format `json:"format"`
	Variations bool          `json:"variations"`
	Encoding   Encoding      `json:"encoding"`
	// Rules and OnForbidden take the place of each game's own. They hide those of the
	// shared options, which cannot tell the default from none.
	Rules       *renju.Rules  `json:"rules"`
	OnForbidden *renju.Policy `json:"on_forbidden"`
	referee.Options
}

// An Encoding is a WHATWG label, or empty.
type Encoding string

// UnmarshalText reads a label, in any letter case.
func (e *Encoding) UnmarshalText(label []byte) error {
	if _, err := htmlindex.Get(string(label)); err != nil {
		return fmt.Errorf(`%q is not an encoding: use a label such as "gbk", "shift_jis" or "windows-1251"`, text.Echo(string(label)))
	}
	*e = Encoding(label)
	return nil
}

// NewReader returns a reader of a file's games.
func (o *Options) NewReader(file io.Reader) *record.Reader {
	reader := record.NewReader(file, o.Format)
	reader.Variations, reader.Encoding = o.Variations, string(o.Encoding)
	return reader
}

// terms returns those that a game is judged under: each that the options give, and otherwise its own.
func (o *Options) terms(game *record.Game) renju.Options {
	var lose renju.Policy
	return renju.Options{
		Rules:       *cmp.Or(o.Rules, &game.Rules),
		OnForbidden: *cmp.Or(o.OnForbidden, game.OnForbidden, &lose),
		DrawAfter:   *cmp.Or(o.DrawAfter, &game.DrawAfter),
	}
}

// ToWrite returns a report's game as it is to be written: with the terms that were asked for and,
// in SGF, with the board's result if it has no other and the rules are not in doubt.
func (o *Options) ToWrite(report *Report, to Target) record.Game {
	game := report.Record
	terms := o.terms(&game)
	game.Rules, game.DrawAfter = terms.Rules, terms.DrawAfter
	game.OnForbidden = cmp.Or(o.OnForbidden, game.OnForbidden) // which stays unstated if neither gives it
	if o.Rules != nil {
		game.RulesDoubt = ""
	}
	if to.Format == record.SGF && !slices.ContainsFunc(report.Warnings, func(w Warning) bool { return w.Code == rulesAssumed }) {
		game.Result = cmp.Or(game.Result, report.Game.Status())
	}
	return game
}
