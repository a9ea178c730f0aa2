package record

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/opening"
)

// features are what only some formats hold.
type features uint32

const (
	// A game is refused rather than lose one of these.
	setups features = 1 << iota
	anyOrder
	passes
	anyLength
	manyGames
	// These are dropped, and listed.
	events
	rounds
	dates
	terminations
	procedures
	openingActions
	symmetries
	foulPolicies
	drawLimits
	ids
	names
	results
	ruleSets

	vital      = events - 1
	everything = ruleSets<<1 - 1
)

var featureTable = []struct {
	bit  features
	name string
	in   func(*Game) bool
}{
	{setups, "stones set up before the moves, or White moving first", func(g *Game) bool { return g.hasStones() || g.ToMove != renju.Black }},
	{anyOrder, "a move out of turn", (*Game).hasMoveOutOfTurn},
	{passes, "a pass", func(g *Game) bool {
		return slices.ContainsFunc(g.Moves, func(m Move) bool { return m.Point == renju.Pass })
	}},
	{anyLength, "a game of no moves, or of more than 225", func(g *Game) bool { return len(g.Moves) == 0 || len(g.Moves) > renju.Size*renju.Size }},
	{manyGames, "a second game", func(*Game) bool { return false }},
	{events, "event", func(g *Game) bool { return g.Event != "" }},
	{rounds, "round", func(g *Game) bool { return g.Round != "" }},
	{dates, "date", func(g *Game) bool { return g.Date != "" }},
	{terminations, "termination", func(g *Game) bool { return g.Termination != 0 }},
	{procedures, "procedure", func(g *Game) bool { return g.Procedure != nil }},
	{openingActions, "actions", func(g *Game) bool { return len(g.Actions) > 0 }},
	{symmetries, "symmetry", func(g *Game) bool { return g.Symmetry != nil && *g.Symmetry != opening.ByShape }},
	{foulPolicies, "on_forbidden", func(g *Game) bool { return g.OnForbidden != nil && *g.OnForbidden != renju.Lose }},
	{drawLimits, "draw_after", func(g *Game) bool { return g.DrawAfter != 0 }},
	{ids, "id", func(g *Game) bool { return g.ID != "" }},
	{names, "players", func(g *Game) bool { return g.Black != "" || g.White != "" }},
	{results, "recorded_result", func(g *Game) bool { return g.Result != renju.Ongoing }},
	{ruleSets, "rules", func(g *Game) bool { return g.Rules != renju.Renju }},
}

func (g *Game) hasMoveOutOfTurn() bool {
	turn := g.ToMove
	for _, move := range g.Moves {
		if move.Color != renju.NoColor && move.Color != turn {
			return true
		}
		turn = turn.Opponent()
	}
	return false
}

func featuresOf(game *Game) (has features) {
	for _, feature := range featureTable {
		if feature.in(game) {
			has |= feature.bit
		}
	}
	return has
}

func (f features) list() (found []string) {
	for _, feature := range featureTable {
		if f&feature.bit != 0 {
			found = append(found, feature.name)
		}
	}
	return found
}

// refuse returns an error if the format lacks any of the features that a game needs.
func (c *codec) refuse(needs features) error {
	if lacks := needs &^ c.holds; lacks != 0 {
		return fmt.Errorf("the %s format %w %s: use %s", c.name, ErrCannotHold, lacks.list()[0], formatsThatHold(needs))
	}
	return nil
}

func formatsThatHold(needs features) string {
	return words.OneOf(namesOfCodecs(func(c *codec) bool { return c.newEncoder != nil && needs&^c.holds == 0 }))
}
