// Package phrase reads the words in which files say how a game ended, and under which rules it was played.
package phrase

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// An Ending is a result and how it came about. Either may be unknown.
type Ending struct {
	Result renju.Status
	How    How
}

// A How has the value of the record.Termination of the same name.
type How uint8

// The ways in which a game ends off the board.
const (
	Resignation How = iota + 1
	Time
	Forfeit
	Agreement
)

var errTwoResults = errors.New("the game has two results that disagree: remove one")

// Add takes in what another place says of the same game.
func (e *Ending) Add(other Ending) error {
	if e.Result != renju.Ongoing && other.Result != renju.Ongoing && e.Result != other.Result {
		return errTwoResults
	}
	e.Result, e.How = cmp.Or(e.Result, other.Result), cmp.Or(e.How, other.How)
	return nil
}

// Scores give Black's points first.
var Scores = map[string]renju.Status{
	"1-0": renju.BlackWins, "1:0": renju.BlackWins,
	"0-1": renju.WhiteWins, "0:1": renju.WhiteWins,
	"1/2-1/2": renju.Draw, "1/2": renju.Draw, "½-½": renju.Draw, "0.5-0.5": renju.Draw, "0.5:0.5": renju.Draw,
	"*": renju.Ongoing,
}

// BlackScores are results given as Black's points alone.
var BlackScores = map[string]renju.Status{
	"1": renju.BlackWins, "1.0": renju.BlackWins, "1,0": renju.BlackWins, "1.00": renju.BlackWins,
	"0": renju.WhiteWins, "0.0": renju.WhiteWins, "0,0": renju.WhiteWins, "0.00": renju.WhiteWins,
	"0.5": renju.Draw, "0,5": renju.Draw, "0.50": renju.Draw, ".5": renju.Draw, "1/2": renju.Draw, "½": renju.Draw,
	"": renju.Ongoing,
}

// winPhrase matches the ways to say that one side won, given both sides' names in
// English, in Chinese and Japanese, in Korean, and as a Russian stem.
func winPhrase(winner, loser [4]string, score string) string {
	return score + `|(` + winner[0] + `)(\s*\+\s*[\w.]*|[ _](wins?|won))|(` + loser[0] + `) (resign(s|ed)?|loses|lost|forfeits)` +
		`|(` + winner[1] + `)[方棋]?の?(中[盘盤押]し?)?[获獲]?[胜勝][ち利]?|(` + loser[1] + `)[方棋]?の?(认输|認輸|投了|(超[时時]|時間切れ)([负負]け?)?|[负負]け?)` +
		`|` + winner[2] + ` ?승리?|` + loser[2] + ` ?(기권|패)` +
		`|победа ` + winner[3] + `х|` + winner[3] + `е (выиграли|победили)|` + loser[3] + `е (сдались|проиграли)`
}

var (
	blackNames = [4]string{"black|b", "[黑黒]|先手", "흑", "ч[её]рны"}
	whiteNames = [4]string{"white|w", "白|[后後]手", "백", "белы"}
)

// closers are the phrases that close a game, by the result that they give. Some do not say who won.
var closers = []struct {
	phrase func() *regexp.Regexp
	result renju.Status
}{
	{atStart(`([bw]\s*\+\s*)?drawn?|tie\b|jigo|(1/2|½|0[.,]5)\s*[-:]\s*(1/2|½|0[.,]5)|1/2|和[棋局]?|平局?|持碁|満局|引き?分け?|ничья|무승부`), renju.Draw},
	{atStart(winPhrase(blackNames, whiteNames, `1\s*[-:]\s*0`)), renju.BlackWins},
	{atStart(winPhrase(whiteNames, blackNames, `0\s*[-:]\s*1`)), renju.WhiteWins},
	{atStart(`\*|resign(s|ed|ation)?|time ?out|on time|time\b|forfeit|agree(d|ment)|unfinished|投了|认输|認輸|超时|まで|기권|сда(лся|лась|юсь|лись)`), renju.Ongoing},
}

func atStart(expression string) func() *regexp.Regexp { return scan.Pattern(`^(?:` + expression + `)`) }

// cutCloser reads the phrase at the start of text, which is in lower case.
func cutCloser(text string) (result renju.Status, rest string, ok bool) {
	for _, closer := range closers {
		if match := closer.phrase().FindStringIndex(text); match != nil {
			return closer.result, text[match[1]:], true
		}
	}
	return renju.Ongoing, text, false
}

// longestEnding bounds the search for one. No phrase comes near it.
const longestEnding = 80

var reasonFollows = scan.Pattern(`^(by|on|in|after|with|at) `)

// EndingOf reads text that says how a game ended and no more, such as "1-0 (time)" or "White wins by a foul".
func EndingOf(text string) (ending Ending, ok bool) {
	const marks = " \t,;|\"'.!()[]{}"
	if len(text) > longestEnding {
		return Ending{}, false
	}
	if result, ok := Scores[text]; ok || scan.HasPoint(text) {
		return Ending{Result: result}, ok
	}
	for rest := strings.Trim(strings.ToLower(text), marks); rest != "" && (!ok || !reasonFollows().MatchString(rest)); rest = strings.TrimLeft(rest, marks) {
		var next Ending
		if next.Result, rest, ok = cutCloser(rest); !ok || ending.Add(next) != nil {
			return Ending{}, false
		}
	}
	return Ending{ending.Result, HowOf(text)}, ok
}

// shortResults are words that are a result only in a field meant for one.
var shortResults = map[string]renju.Status{
	"b": renju.BlackWins, "black": renju.BlackWins, "黑": renju.BlackWins, "黒": renju.BlackWins, "흑": renju.BlackWins,
	"чёрные": renju.BlackWins, "черные": renju.BlackWins,
	"w": renju.WhiteWins, "white": renju.WhiteWins, "白": renju.WhiteWins, "백": renju.WhiteWins, "белые": renju.WhiteWins,
	"d": renju.Draw, "=": renju.Draw,
	"": renju.Ongoing, "-": renju.Ongoing, "void": renju.Ongoing, "unknown": renju.Ongoing, "none": renju.Ongoing, "ongoing": renju.Ongoing,
	"未知": renju.Ongoing, "未知结果": renju.Ongoing,
}

// ColorOf returns the colour that a field names, or NoColor.
func ColorOf(field string) renju.Color {
	return shortResults[strings.ToLower(scan.Plain(field))].Winner()
}

// EndingIn reads a field that is meant for a result. A remark may follow it there.
func EndingIn(field string) (ending Ending, ok bool) {
	if ending.Result, ok = Scores[field]; ok {
		return ending, true
	}
	field = strings.ToLower(scan.Plain(field))
	if ending.Result, ok = shortResults[strings.TrimRight(field, "?.")]; ok {
		return ending, true
	}
	if len(field) >= 2 && field[1] == '+' && !strings.Contains(field, "draw") { // SGF's own form needs no search
		ending.Result, ok = shortResults[field[:1]]
	} else {
		ending.Result, _, ok = cutCloser(field[:min(len(field), longestEnding)])
	}
	return Ending{ending.Result, HowOf(field)}, ok
}

// howWords are in the form of [scan.Words]. Time comes first, since a game may be "forfeited on time".
var howWords = []struct {
	how   How
	words []string
}{
	{Time, []string{" b t ", " w t ", " on time ", " time out ", " timeout", " time forfeit", " time  ", "超时", "超時", "時間切れ", "시간패", "времен"}},
	{Resignation, []string{" b r ", " w r ", " resign", "认输", "認輸", "投了", "기권", " сда"}},
	{Forfeit, []string{" b f ", " w f ", " forfeit", "弃权", "不戦"}},
	{Agreement, []string{" agree", "議和", "议和", "合意", "합의", " соглас"}},
}

// HowOf returns the way of ending that text names, or zero.
func HowOf(text string) How {
	spaced := " " + scan.Words(text[:min(len(text), longestEnding)]) + " " // so two spaces mark the end
	for _, row := range howWords {
		for _, word := range row.words {
			if strings.Contains(spaced, word) {
				return row.how
			}
		}
	}
	return 0
}
