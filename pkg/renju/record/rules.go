package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// rulesNamed returns the rule set that a Gomocup league or an SGF file's RU names.
// Any other name is Renju: files name opening procedures there, and Go editors write
// "Japanese". Only Caro is known to be a game that cannot be judged.
func rulesNamed(name string) (renju.Rules, error) {
	lower := strings.ToLower(decodeText(name, nil))
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) })
	}
	switch {
	case has("renju-plain"):
		return renju.RenjuPlain, nil
	case has("renju", "рэндзю", "连珠", "連珠", "有禁"):
		return renju.Renju, nil
	case has("caro"):
		return 0, unknownRulesError(name)
	case has("free", "fastgame", "无禁", "無禁", "no foul", "no ban", "no forbid"):
		return renju.Freestyle, nil
	case has("standard", "gomoku", "гомоку"):
		return renju.Standard, nil
	}
	return renju.Renju, nil
}

func unknownRulesError(name string) error {
	return fmt.Errorf("the rules %s are not Renju, standard or freestyle gomoku, so the game cannot be judged", words.Quote(name))
}
