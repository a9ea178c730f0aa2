package record

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// rulesNamed returns the rule set that a Gomocup league or an SGF file's RU names.
// Any other name is Renju: files name opening procedures there, and Go editors write
// "Japanese". Only Caro is known to be a game that cannot be judged.
func rulesNamed(name string) (renju.Rules, error) {
	lower := strings.ToLower(name)
	has := func(word string) bool { return strings.Contains(lower, word) }
	switch {
	case has("renju-plain"):
		return renju.RenjuPlain, nil
	case has("renju"):
		return renju.Renju, nil
	case has("caro"):
		return 0, unknownRulesError(name)
	case has("free"), has("fastgame"):
		return renju.Freestyle, nil
	case has("standard"), has("gomoku"):
		return renju.Standard, nil
	}
	return renju.Renju, nil
}

func unknownRulesError(name string) error {
	return fmt.Errorf("the rules %s are not Renju, standard or freestyle gomoku, so the game cannot be judged", quote(name))
}
