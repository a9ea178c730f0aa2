package audit

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A Warning is a doubt about a game. Most come from reading its file; those that need a verdict are raised here.
type Warning struct {
	Code    string
	Line    int // zero if it has none
	Message string
}

const rulesAssumed = "rules_assumed"

// warnings returns those of a game that has been judged under the terms.
func (o *Options) warnings(r *Report, terms renju.Options) (warnings []Warning) {
	for _, w := range r.Record.Warnings {
		warnings = append(warnings, Warning{w.Code.String(), w.Line, w.Message})
	}
	if why := r.Record.RulesDoubt; why != "" && o.Rules == nil {
		if other, ok := r.rulesThatDiffer(terms); ok {
			warnings = append(warnings, Warning{Code: rulesAssumed,
				Message: fmt.Sprintf("%s; it was judged as %v, and %v gives another verdict: name the rules", why, terms.Rules, other)})
		}
	}
	if fault := r.openingFault(o.Notation); fault != "" {
		warnings = append(warnings, Warning{Code: "opening_illegal", Message: fault})
	}
	if p, ok := r.missedWin(); ok {
		warnings = append(warnings, Warning{Code: "loser_could_win",
			Message: fmt.Sprintf("the file says that %s lost, but %[1]s is to move and wins at %s", message.Player(r.Game.ToMove()), o.Notation.Name(p))})
	}
	return warnings
}

// rulesThatDiffer returns a rule set under which the game has another outcome, or other fouls.
func (r *Report) rulesThatDiffer(terms renju.Options) (renju.Rules, bool) {
	if !r.mayDependOnRules() {
		return 0, false
	}
	judged := terms.Rules
	for _, terms.Rules = range []renju.Rules{renju.Renju, renju.Standard, renju.Freestyle} {
		if terms.Rules == judged {
			continue
		}
		other := Report{Entry: r.Entry}
		if other.replay(terms); other.Problem != nil || other.Game.Status() != r.Game.Status() || other.Game.Plies() != r.Game.Plies() ||
			other.Game.Unstoppable() != r.Game.Unstoppable() || !slices.Equal(other.Fouls, r.Fouls) {
			return terms.Rules, true
		}
	}
	return 0, false
}

// mayDependOnRules spares most games two more replays. One that Renju lets run to a five
// with no foul had no overline before it, and so runs the same way under gomoku.
func (r *Report) mayDependOnRules() bool {
	return !r.Game.Board().Rules().HasBans() || r.Game.End() != renju.EndFive || len(r.Fouls) > 0 || r.hasSetup()
}

// missedWin returns a point where the recorded loser, who is to move, would have won, given the chance.
func (r *Report) missedWin() (renju.Point, bool) {
	loser, how := r.Game.ToMove(), r.Record.Termination
	if loser == renju.NoColor || how == record.Time || how == record.Forfeit || r.Record.Result.Winner() != loser.Opponent() || r.Game.Plies() < len(r.Record.Moves) {
		return renju.NoPoint, false
	}
	for p := range r.Game.WinningPoints(loser).All() {
		return p, true
	}
	return renju.NoPoint, false
}
