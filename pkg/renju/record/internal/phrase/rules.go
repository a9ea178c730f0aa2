package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// A Ruling is what a file says of its rules. The zero Ruling is Renju, for certain.
type Ruling struct {
	Rules renju.Rules
	// Doubt says why Rules is a guess, if it is one.
	Doubt     string
	Procedure *opening.Procedure
}

// Unknown returns a guess at rules whose name is not known.
func Unknown(name string, guess renju.Rules) Ruling {
	return Ruling{Rules: guess, Doubt: fmt.Sprintf("the rules %s are not known", words.Quote(name))}
}

func cannotJudge(name string) error {
	return fmt.Errorf("the rules %s are not Renju, standard or freestyle gomoku, so the game cannot be judged", words.Quote(name))
}

// RulesNamed reads a name of rules. Its weightiest term gives the rules, and they are certain only
// if every word of the name is a term that allows them.
func RulesNamed(name string) (Ruling, error) { return readName(name).ruling(name) }

func (r reading) ruling(name string) (Ruling, error) {
	top, ruling := r.top(), Ruling{Rules: r.top().rules, Procedure: r.procedure()}
	switch {
	case name == "":
	case top.role == otherGame:
		return Ruling{}, cannotJudge(name)
	case top.isGuess:
		ruling.Doubt = Unknown(name, top.rules).Doubt
	case r.leftOver:
		ruling.Doubt = fmt.Sprintf("the name of the rules, %s, is only partly understood", words.Quote(name))
	case slices.ContainsFunc(r.terms, func(t *term) bool { return slices.Contains(t.excludes, top.rules) }):
		ruling.Doubt = fmt.Sprintf("the name of the rules, %s, contradicts itself", words.Quote(name))
	}
	return ruling, nil
}

// NamesGomoku reports whether a title speaks of a game that has no bans.
func NamesGomoku(title string) bool {
	r := readName(title)
	return !r.top().rules.HasBans() && (!r.top().isGuess || !r.leftOver || r.top().rules == renju.Freestyle)
}

// gomocupRules are by Gomocup's number, which c-gomoku-cli writes in SGF. Yixin's for Renju is 2.
var gomocupRules = map[string]renju.Rules{"0": renju.Freestyle, "1": renju.Standard, "2": renju.Renju, "4": renju.Renju}

// RulesOfSGF reads a name of rules, or Gomocup's number for them.
func RulesOfSGF(value string) (Ruling, error) {
	if rules, ok := gomocupRules[value]; ok {
		return Ruling{Rules: rules}, nil
	} else if scan.IsNumber(value) {
		return Ruling{}, cannotJudge(value)
	}
	return RulesNamed(value)
}

// RulesOfCell reads a name of rules, or a number, which may be Gomocup's or RenjuNet's.
func RulesOfCell(value string) (Ruling, error) {
	id := strings.TrimSuffix(scan.Plain(value), ".0")
	if !scan.IsNumber(id) {
		return RulesNamed(value)
	}
	rules, ok := gomocupRules[id]
	if !ok {
		rules = RenjuNetRules(id, "").Rules
	}
	return Ruling{Rules: rules, Doubt: fmt.Sprintf("the rules are only the number %s, which programs give different meanings", words.Quote(id))}, nil
}

// RenjuNet has 29 rules. Four are gomoku, and the others are opening procedures of Renju.
var (
	renjuNetGomoku     = []int{7, 11, 15, 28}
	renjuNetProcedures = map[int]opening.Procedure{
		1: opening.RIF, 4: opening.Tarannikov, 5: opening.Yamaguchi, 2: opening.Taraguchi5, 16: opening.Taraguchi7, 25: opening.Taraguchi10,
		10: opening.Soosyrv4, 18: opening.Soosyrv5, 20: opening.Soosyrv7, 24: opening.Soosyrv8, 13: opening.Soosyrv10,
		7: opening.Pro, 11: opening.Swap2, 28: opening.SwapOnce,
	}
)

// RenjuNetRules reads a rule of a database, whose name may be empty. Other databases in the same
// format number theirs in other ways, so a clear name outweighs the id.
func RenjuNetRules(id, name string) Ruling {
	const last = 29
	var byID Ruling
	number, err := strconv.Atoi(id)
	if slices.Contains(renjuNetGomoku, number) {
		byID.Rules = renju.Standard
	}
	isKnown, r := err == nil && number <= last, readName(name)
	named, err := r.ruling(name)
	if procedure, ok := renjuNetProcedures[number]; ok && r.fits(procedure) {
		byID.Procedure = &procedure
	}
	switch isClear := err == nil && !r.top().isGuess; {
	case isKnown && err == nil && (!isClear || named.Rules == byID.Rules):
		byID.Procedure = cmp.Or(named.Procedure, byID.Procedure)
		return byID
	case isClear && (named.Rules.HasBans() || strings.Contains(strings.ToLower(name), "gomoku")):
		return named
	}
	return Unknown(cmp.Or(name, id), byID.Rules)
}

// ProcedureIn reads a field that is meant for an opening procedure. It returns nil for any other text.
func ProcedureIn(field string) *opening.Procedure {
	if procedure := new(opening.Procedure); procedure.UnmarshalText([]byte(field)) == nil {
		return procedure
	}
	return readName(field).procedure()
}
