package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

// rulesFlag is the flag of every command that judges.
type rulesFlag struct {
	Rules renju.Rules `default:"renju" help:"Rule set: renju, renju-plain, standard or freestyle."`
}

// gameFlags are the flags of commands that follow a game to its end.
type gameFlags struct {
	OnForbidden *renju.Policy `placeholder:"POLICY" help:"What a forbidden move does: lose, which is the default, reject or ignore."`
	DrawAfter   *int          `placeholder:"PLIES" help:"Draw a game after this many plies."`
}

// Validate is called by the parser.
func (f gameFlags) Validate() error { return atLeastOne("--draw-after", f.DrawAfter) }

func atLeastOne(flag string, value *int) error {
	if value != nil && *value < 1 {
		return fmt.Errorf("%s must be at least 1", flag)
	}
	return nil
}

func (f gameFlags) options(rules renju.Rules, notation message.Notation) referee.Options {
	return referee.Options{Rules: rules, OnForbidden: *cmp.Or(f.OnForbidden, new(renju.Lose)), DrawAfter: f.DrawAfter, Notation: notation}
}

// jsonFlags are the flags of commands that can print the API's answer.
type jsonFlags struct {
	JSON     bool             `help:"Print the API's answer."`
	Notation message.Notation `default:"renju" help:"How the answer writes points: renju (h8) or xy (7,7)."`
}

func (f jsonFlags) printJSON(out io.Writer, write func(*wire.Writer)) error {
	w := wire.NewWriter(nil, f.Notation)
	write(w)
	_, err := out.Write(w.Line())
	return err
}

// names writes points in the notation, with spaces between them.
func (f jsonFlags) names(points []renju.Point) string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = f.Notation.Name(p)
	}
	return strings.Join(names, " ")
}
