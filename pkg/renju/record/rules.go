package record

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/renjud/renjud/pkg/renju"
)

// A ruling is what a file says of its rules, in the terms of [Game.Rules] and [Game.RulesDoubt].
type ruling struct {
	rules   renju.Rules
	assumed string
}

func (g *Game) setRules(r ruling) { g.Rules, g.RulesDoubt = r.rules, r.assumed }

// These are parts of the names of rules. A space stands for the edge of a Latin word.
var (
	// renjuOpenings are procedures that only Renju has, so they outweigh any other word:
	// RenjuNet's "Swap gomoku + Taraguchi-10" and "Swap-5 free" are Renju.
	renjuOpenings = []string{
		" rif ", "taraguchi", "tarannikov", "yamaguchi", "yamasyrv", " soos", "sakata", "jonsson", "lianhuan", " swap 5 ",
		"山口", "索索夫", "坂田", "塔拉", "五手", "ямагучи", "тарагучи", "타라구치", "야마구치",
	}
	renjuWords     = []string{"renju", "рэндзю", "рендзю", "连珠", "連珠", "有禁", "렌주"}
	freestyleWords = []string{
		" free", "fastgame", " no foul", " no ban", " no forbid", " no restrict", " unrestricted ", " without foul", " without ban", " without forbid",
		"无禁", "無禁", "禁手なし", "禁じ手なし", "自由", "자유", "фристайл", "без фол",
	}
	gomokuWords = []string{"gomoku", " go moku ", "standard", " swap 2 ", " pro ", "longpro", "гомоку", "고모쿠"}
	// otherRenjuNames are those of RenjuNet's rules that are ordinary words.
	otherRenjuNames = []string{" classic ", " rejection ", " experimental "}
)

// rulesNamed returns the rules that a league, an SGF file's RU or a column of a sheet names.
// An unknown name is assumed to be Renju: Go editors write "Japanese" there. Only Caro is
// known to be a game that cannot be judged.
func rulesNamed(name string) (ruling, error) {
	spaced := spacedWords(plainText(name))
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(spaced, part) })
	}
	switch {
	case spaced == " ", spaced == " renju ":
		return ruling{}, nil
	case has(" renju plain "):
		return ruling{rules: renju.RenjuPlain}, nil
	case has(renjuOpenings...):
		return ruling{}, nil
	case has(renjuWords...) && has("gomoku", " no ", " non ", " not ", "无禁", "無禁"):
		return ruling{assumed: fmt.Sprintf("the rules %s name both Renju and gomoku", quote(name))}, nil
	case has(renjuWords...):
		return ruling{}, nil
	case has(" caro "):
		return ruling{}, unknownRulesError(name)
	case has(freestyleWords...):
		return ruling{rules: renju.Freestyle}, nil
	case has(gomokuWords...):
		return ruling{rules: renju.Standard}, nil
	case slices.Contains(otherRenjuNames, spaced):
		return ruling{}, nil
	case spaced == " swap ", spaced == " swap 1 ":
		return unknownRules(name, renju.Standard), nil
	}
	return unknownRules(name, renju.Renju), nil
}

// spacedWords returns text in lower case, with one space round each Latin word and number, and no ASCII punctuation.
func spacedWords(text string) string {
	spaced := make([]byte, 1, len(text)+8)
	spaced[0] = ' '
	for _, c := range []byte(strings.Map(unicode.ToLower, text)) {
		last := spaced[len(spaced)-1]
		isKept := isAlnum(c) || isHigh(c)
		if last != ' ' && (!isKept || isDigit(c) != isDigit(last) || isHigh(c) != isHigh(last)) {
			spaced = append(spaced, ' ')
		}
		if isKept {
			spaced = append(spaced, c)
		}
	}
	return strings.TrimRight(string(spaced), " ") + " "
}

// rulesOf reads a name of rules, or Gomocup's number for them. Yixin's for Renju is 2.
func rulesOf(value string) (ruling, error) {
	switch {
	case value == "0":
		return ruling{rules: renju.Freestyle}, nil
	case value == "1":
		return ruling{rules: renju.Standard}, nil
	case value == "2", value == "4", value == "":
		return ruling{}, nil
	case isNumber(value):
		return ruling{}, unknownRulesError(value)
	}
	return rulesNamed(value)
}

func unknownRules(name string, guess renju.Rules) ruling {
	return ruling{guess, fmt.Sprintf("the rules %s are not known", quote(name))}
}

// unstatedRules are those of a format whose programs play gomoku unless they are told otherwise.
var unstatedRules = ruling{assumed: "the file states no rules, and its format is mostly used for gomoku"}

func unknownRulesError(name string) error {
	return fmt.Errorf("the rules %s are not Renju, standard or freestyle gomoku, so the game cannot be judged", quote(name))
}

// statedRules returns the name that a writer gives a game's rules. A file that left them open stays so.
func (g *Game) statedRules() (name string, ok bool) {
	name = g.Rules.String()
	return strings.ToUpper(name[:1]) + name[1:], g.RulesDoubt == "" || g.Rules != renju.Renju
}
