package record

import (
	"encoding"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
)

// A privateProperty holds what standard SGF has no place for. Their names and values are a stored format.
type privateProperty struct {
	name  string
	write func(*Game) string // which is empty if the game has nothing for it
	read  func(g *sgfGame, value string) error
}

var sgfPrivate = []privateProperty{
	{"RJOPENING", func(g *Game) string { return nameOf(g.Procedure) }, func(g *sgfGame, v string) error { return readName(&g.Procedure, v) }},
	{"RJSYMMETRY", func(g *Game) string { return nameOf(g.Symmetry) }, func(g *sgfGame, v string) error { return readName(&g.Symmetry, v) }},
	{"RJACTIONS", func(g *Game) string { return actionsText(g.Actions) }, (*sgfGame).readActions},
	{"RJFOULS", func(g *Game) string { return nameOf(g.OnForbidden) }, func(g *sgfGame, v string) error { return readName(&g.OnForbidden, v) }},
	{"RJDRAWAFTER", drawAfterText, (*sgfGame).readDrawAfter},
	{"RJEND", agreementText, (*sgfGame).readTermination},
}

func nameOf[T fmt.Stringer](value *T) string {
	if value == nil {
		return ""
	}
	return (*value).String()
}

func readName[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](field **T, name string) error {
	*field = new(T)
	return P(*field).UnmarshalText([]byte(name))
}

func drawAfterText(g *Game) string {
	if g.DrawAfter == 0 {
		return ""
	}
	return strconv.Itoa(g.DrawAfter)
}

func (g *sgfGame) readDrawAfter(value string) (err error) {
	if g.DrawAfter, err = strconv.Atoi(value); err != nil || g.DrawAfter < 0 {
		return fmt.Errorf("%s is not a number of moves", words.Quote(value))
	}
	return nil
}

// agreementText is for the one termination that RE cannot hold.
func agreementText(g *Game) string {
	if g.Termination != Agreement {
		return ""
	}
	return Agreement.String()
}

func (g *sgfGame) readTermination(value string) error {
	var termination Termination
	err := termination.UnmarshalText([]byte(value))
	g.ending.How = phrase.How(termination)
	return err
}

// The actions of an opening are one value, since an editor may change the order of several:
//
//	actions = action { "," action }
//	action  = [ "first" | "second" ] ( ( "move" | "choose" ) point | ( "offer" | "add" ) { point } | "swap" ( "yes" | "no" ) | "declare" number )

// longestActions is over twice what any procedure needs.
const longestActions = 1 << 10

func actionsText(actions []opening.Action) string {
	var all []string
	for _, a := range actions {
		parts := []string{a.Type.String()}
		if a.Player != opening.NoPlayer {
			parts = []string{a.Player.String(), a.Type.String()}
		}
		switch a.Type {
		case opening.Move, opening.Choose:
			parts = append(parts, a.Point.String())
		case opening.Offer, opening.Add:
			for _, p := range a.Points {
				parts = append(parts, p.String())
			}
		case opening.Swap:
			parts = append(parts, map[bool]string{true: "yes", false: "no"}[a.Swap])
		case opening.Declare:
			parts = append(parts, strconv.Itoa(a.Count))
		}
		all = append(all, strings.Join(parts, " "))
	}
	return strings.Join(all, ", ")
}

func (g *sgfGame) readActions(text string) error {
	if g.Actions = nil; len(text) > longestActions {
		return errors.New("there are more actions than any opening has")
	}
	for part := range strings.SplitSeq(text, ",") {
		action, ok := parseAction(strings.Fields(strings.ToLower(part)))
		if !ok {
			return fmt.Errorf(`%s is not an action: write one like "move h8", "swap yes" or "offer g8 g7"`, words.Quote(strings.TrimSpace(part)))
		}
		g.Actions = append(g.Actions, action)
	}
	return nil
}

func parseAction(parts []string) (a opening.Action, ok bool) {
	if len(parts) > 0 && a.Player.UnmarshalText([]byte(parts[0])) == nil {
		parts = parts[1:]
	}
	if len(parts) == 0 || a.Type.UnmarshalText([]byte(parts[0])) != nil {
		return a, false
	}
	var err error
	switch value := strings.Join(parts[1:], " "); a.Type {
	case opening.Move, opening.Choose:
		a.Point, err = renju.ParsePoint(value)
	case opening.Offer, opening.Add:
		a.Points, err = renju.ParseMoves(value)
	case opening.Swap:
		a.Swap = value == "yes"
		return a, a.Swap || value == "no"
	case opening.Declare:
		a.Count, err = strconv.Atoi(value)
	}
	return a, err == nil
}
