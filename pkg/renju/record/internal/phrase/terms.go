package phrase

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// A term is one meaning that a part of a name of rules can have.
type term struct {
	rules    renju.Rules   // what it suggests
	excludes []renju.Rules // what it contradicts
	isGuess  bool          // whether it says too little to settle the rules alone
	role     role
	// spellings has bars between them. One of up to four Latin letters must be a whole word, and any may take
	// a plural s. After "=" comes the name of its procedure, to which a number that follows it is added.
	spellings string
}

type role uint8

const (
	namesOpening role = iota + 1
	otherGame
)

var (
	gomoku = []renju.Rules{renju.Standard, renju.Freestyle}
	banned = []renju.Rules{renju.Renju, renju.RenjuPlain}
)

// terms has the weightiest first. So a word for bans outweighs one for an opening, as in "Free opening, with bans".
var terms = []term{
	{rules: renju.RenjuPlain, spellings: "renju plain"},
	{excludes: gomoku, role: namesOpening, spellings: "taraguchi=taraguchi|тарагучи=taraguchi|타라구치=taraguchi|塔拉山口=taraguchi|塔拉|" +
		"yamaguchi=yamaguchi|ямагучи=yamaguchi|야마구치=yamaguchi|山口=yamaguchi|tarannikov=tarannikov|" +
		"soosyrv=soosyrv|soosõrv=soosyrv|soosorv=soosyrv|索索夫=soosyrv|yamasyrv|sakata|坂田|jonsson|lianhuan|swap 5|五手两打|五手兩打|五手"},
	{excludes: gomoku, spellings: "renju|rif|рэндзю|рендзю|连珠|連珠|렌주|" +
		"with ban|with foul|with forbidden|with restriction|有禁|有禁手|禁手あり|禁じ手あり|금수 있음|с фолами|с запретами"},
	{rules: renju.Standard, role: otherGame, spellings: "caro"},
	{rules: renju.Freestyle, excludes: banned, spellings: "freestyle|free style|fastgame|фристайл|unrestricted|" +
		"no ban|no foul|no forbid|no forbidden|no restriction|without ban|without foul|without forbidden|without restriction|" +
		"ban no|bans no|foul no|fouls no|forbidden no|ban free|foul free|禁手 无|禁手 無|禁手 なし|" +
		"无禁|无禁手|無禁|無禁手|没有禁手|禁手なし|禁じ手なし|금수 없음|без фолов|без фола|без запретов"},
	{excludes: gomoku, spellings: "ban|bans|foul|fouls|forbidden|restriction|禁手|禁じ手|금수|фолы"},
	{rules: renju.Freestyle, spellings: "free|自由|자유"},
	{rules: renju.Standard, excludes: []renju.Rules{renju.Freestyle}, spellings: "standard"},
	{rules: renju.Standard, excludes: banned, spellings: "gomoku|go moku|гомоку|고모쿠"},
	{rules: renju.Standard, role: namesOpening, spellings: "swap 2=swap2|pro=pro|long pro=long-pro|longpro=long-pro|swap gomoku=swap"},
	{rules: renju.Freestyle, excludes: []renju.Rules{renju.Standard}, isGuess: true, role: namesOpening,
		spellings: "free opening|free start|自由开局|自由開局|자유 오프닝|свободный дебют"},
	{spellings: "classic|rejection|experimental"},
	{rules: renju.Standard, isGuess: true, role: namesOpening, spellings: "swap=swap|swap 1"},
	{isGuess: true, role: namesOpening, spellings: "swap first=swap-first|一手交换=swap-first|center=center"},
	{isGuess: true, spellings: "rule|rules|ruleset|opening|game|move|league|black|for|with|and|x|五子棋|五目並べ|오목|" +
		"规则|規則|ルール|룰|규칙|правила|开局|開局|黑棋|黑方|三手交换|" +
		"basicrule|vcnrulenovc|firstpasswin 0|maxmove"}, // KataGomo runs these together with the name of the rules
}

// A spelling is one of a term's, in the form of [scan.Words].
type spelling struct {
	text, procedure string
	term            *term
}

// spellings lists them by their first byte, longest first.
var spellings = sync.OnceValue(func() (index [256][]spelling) {
	for i := range terms {
		for entry := range strings.SplitSeq(terms[i].spellings, "|") {
			text, procedure, _ := strings.Cut(entry, "=")
			if text = scan.Words(text); !isShort(text) && !scan.IsDigit(text[len(text)-2]) {
				text = strings.TrimSpace(text) // so that another word may be joined to it
			}
			index[text[0]] = append(index[text[0]], spelling{text, procedure, &terms[i]})
		}
	}
	for _, list := range index {
		slices.SortStableFunc(list, func(a, b spelling) int { return len(b.text) - len(a.text) })
	}
	return index
})

func isShort(text string) bool {
	return scan.Span(text, scan.IsLetter) == len(text)-1 && len(text) <= len("free ") && text[len(text)-1] == ' '
}

// A reading is the terms that a name holds. Numbers, such as a year or a size, count as understood.
type reading struct {
	terms    []*term  // each once
	openings []string // the first two that it names, as far as they name a procedure
	leftOver bool
}

func readName(name string) (r reading) {
	index, text := spellings(), scan.Words(name)
	r.leftOver = strings.Contains(name, "5+") // which means that overlines win
	for at := 0; at < len(text); {
		i := slices.IndexFunc(index[text[at]], func(s spelling) bool {
			return strings.HasPrefix(text[at:], s.text) && (at == 0 || text[at-1] == ' ' || !isShort(s.text))
		})
		if i < 0 {
			r.leftOver = r.leftOver || text[at] != ' ' && !scan.IsDigit(text[at])
			at++
			continue
		}
		found := index[text[at]][i]
		if at += len(found.text); strings.HasPrefix(text[at:], "s ") {
			at++
		}
		r.add(found, strings.TrimLeft(text[at:], " "))
	}
	return r
}

func (r *reading) add(found spelling, after string) {
	if !slices.Contains(r.terms, found.term) {
		r.terms = append(r.terms, found.term)
	}
	if found.term.role == namesOpening && len(r.openings) < 2 {
		if number := after[:scan.Span(after, scan.IsDigit)]; number != "" && len(number) <= 2 && number != "15" {
			found.procedure += "-" + number
		}
		r.openings = append(r.openings, found.procedure)
	}
}

// top returns the weightiest term, or the lightest of all if there is none.
func (r reading) top() *term {
	for i := range terms {
		if slices.Contains(r.terms, &terms[i]) {
			return &terms[i]
		}
	}
	return &terms[len(terms)-1]
}

// procedure returns the one that is named, unless other words may make it a variant, as in "Super Taraguchi-10".
func (r reading) procedure() *opening.Procedure {
	var procedure opening.Procedure
	if r.leftOver || len(r.openings) != 1 || procedure.UnmarshalText([]byte(r.openings[0])) != nil {
		return nil
	}
	return &procedure
}

// fits reports whether the name speaks of no other opening than the procedure.
func (r reading) fits(procedure opening.Procedure) bool {
	return !slices.ContainsFunc(r.openings, func(name string) bool { return !strings.HasPrefix(procedure.String(), cmp.Or(name, "?")) })
}
