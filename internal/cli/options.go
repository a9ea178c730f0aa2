package cli

import (
	"errors"

	"github.com/renjud/renjud/pkg/renju"
)

// rulesFlag is the flag of every command that judges.
type rulesFlag struct {
	Rules renju.Rules `default:"renju" help:"Rule set: renju, renju-plain, standard or freestyle."`
}

// gameFlags are the flags of commands that follow a game to its end.
type gameFlags struct {
	OnForbidden renju.Policy `default:"lose" help:"What a forbidden move does: lose, reject or ignore."`
	DrawAfter   *int         `placeholder:"PLIES" help:"Draw a game after this many plies."`
}

// Validate is called by the parser.
func (f gameFlags) Validate() error {
	if f.DrawAfter != nil && *f.DrawAfter < 1 {
		return errors.New("--draw-after must be at least 1")
	}
	return nil
}

func (f gameFlags) options(rules renju.Rules) renju.Options {
	options := renju.Options{Rules: rules, OnForbidden: f.OnForbidden}
	if f.DrawAfter != nil {
		options.DrawAfter = *f.DrawAfter
	}
	return options
}
