package renju

import "github.com/renjud/renjud/pkg/renju/internal/words"

// Rules is a rule set. The zero Rules is [Renju].
type Rules uint8

const (
	// Renju is the Renju International Federation's text, as Gomocup applies it.
	// Black wins with exactly five and has the three bans; White wins with five or
	// more. A stone that would win on another line does not extend a three.
	Renju Rules = iota
	// RenjuPlain is Renju in the textbook wording, where any permitted move may
	// extend a three, a winning one included.
	RenjuPlain
	// Standard is gomoku in which both players need exactly five. It has no bans.
	Standard
	// Freestyle is gomoku in which five or more win. It has no bans.
	Freestyle
)

// A ruleSet is all that sets one value of Rules apart from the others.
type ruleSet struct {
	name               string
	hasBans            bool
	overlineWins       [2]bool // for Black, and for White
	winBlocksExtension bool    // whether a stone that wins is thereby no extension
}

var ruleSets = [...]ruleSet{
	Renju:      {name: "renju", hasBans: true, overlineWins: [2]bool{false, true}, winBlocksExtension: true},
	RenjuPlain: {name: "renju-plain", hasBans: true, overlineWins: [2]bool{false, true}},
	Standard:   {name: "standard", winBlocksExtension: true},
	Freestyle:  {name: "freestyle", overlineWins: [2]bool{true, true}, winBlocksExtension: true},
}

var rulesNames = func() (names []string) {
	for _, set := range ruleSets {
		names = append(names, set.name)
	}
	return names
}()

// AllRules returns every rule set, in the order of their values.
func AllRules() []Rules {
	all := make([]Rules, len(ruleSets))
	for i := range all {
		all[i] = Rules(i)
	}
	return all
}

// set returns r's row of the table. A value that has none is judged as [Standard].
func (r Rules) set() *ruleSet {
	if int(r) >= len(ruleSets) {
		r = Standard
	}
	return &ruleSets[r]
}

// HasBans reports whether the rules forbid some moves to Black.
func (r Rules) HasBans() bool { return r.set().hasBans }

// overlineWins reports whether a row of six or more wins for c.
func (r Rules) overlineWins(c Color) bool { return r.set().overlineWins[c.index()] }

// String returns "renju", "renju-plain", "standard" or "freestyle".
func (r Rules) String() string { return words.Name(r, rulesNames) }

// MarshalText returns the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule set's name, in any letter case.
func (r *Rules) UnmarshalText(text []byte) error {
	return words.Set(r, text, rulesNames, Renju, "a rule set")
}

// A Policy says what a forbidden move does to the game. The move is illegal under
// all of them. The zero Policy is [Lose].
type Policy uint8

const (
	// Lose places the stone, and White has won, as in tournaments.
	Lose Policy = iota
	// Reject places no stone, and Black is still to move, as on most casual sites.
	Reject
	// Ignore places the stone, and play goes on, as when White does not claim the win.
	Ignore
)

var policyNames = []string{"lose", "reject", "ignore"}

// String returns "lose", "reject" or "ignore".
func (p Policy) String() string { return words.Name(p, policyNames) }

// MarshalText returns the policy's name.
func (p Policy) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a policy's name, in any letter case.
func (p *Policy) UnmarshalText(text []byte) error {
	return words.Set(p, text, policyNames, Lose, "a policy for forbidden moves")
}

// Options are the terms of a [Game]. The zero Options is tournament Renju.
type Options struct {
	Rules       Rules
	OnForbidden Policy
	// DrawAfter is the number of plies, passes included, after which an undecided
	// game is drawn. Zero sets no limit.
	DrawAfter int
}
