package record

import (
	"errors"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

var errTwoResults = errors.New("the game has two results that disagree: remove one")

// setResult records a result, which may be none, unless the game has another.
func (g *Game) setResult(result renju.Status) error {
	if g.Result != renju.Ongoing && result != renju.Ongoing && g.Result != result {
		return errTwoResults
	}
	g.Result = max(g.Result, result)
	return nil
}

// scores give Black's points first.
var scores = map[string]renju.Status{
	"1-0": renju.BlackWins, "1:0": renju.BlackWins,
	"0-1": renju.WhiteWins, "0:1": renju.WhiteWins,
	"1/2-1/2": renju.Draw, "1/2": renju.Draw, "½-½": renju.Draw, "0.5-0.5": renju.Draw, "0.5:0.5": renju.Draw,
	"*": renju.Ongoing,
}

// blackScores are results given as Black's points alone.
var blackScores = map[string]renju.Status{
	"1": renju.BlackWins, "1.0": renju.BlackWins, "1,0": renju.BlackWins, "1.00": renju.BlackWins,
	"0": renju.WhiteWins, "0.0": renju.WhiteWins, "0,0": renju.WhiteWins, "0.00": renju.WhiteWins,
	"0.5": renju.Draw, "0,5": renju.Draw, "0.50": renju.Draw, ".5": renju.Draw, "1/2": renju.Draw, "½": renju.Draw,
	"": renju.Ongoing,
}

// winPhrase matches the ways to say that one side won, given both sides' names in
// English, in Chinese and Japanese, in Korean, and as a Russian stem.
func winPhrase(winner, loser [4]string, score string) string {
	return score + `|(` + winner[0] + `)(\s*\+\s*[\w.]*|[ _](wins?|won))|(` + loser[0] + `) (resign(s|ed)?|loses|lost|forfeits)` +
		`|(` + winner[1] + `)[方棋]?の?(中[盘盤押]し?)?[获獲]?[胜勝][ち利]?|(` + loser[1] + `)[方棋]?の?(认输|認輸|投了|[负負]け?)` +
		`|` + winner[2] + ` ?승리?|` + loser[2] + ` ?(기권|패)` +
		`|победа ` + winner[3] + `х|` + winner[3] + `е (выиграли|победили)|` + loser[3] + `е (сдались|проиграли)`
}

var (
	blackNames = [4]string{"black|b", "[黑黒]|先手", "흑", "ч[её]рны"}
	whiteNames = [4]string{"white|w", "白|[后後]手", "백", "белы"}
)

// endings are the phrases that close a game. Some do not say who won.
var endings = []struct {
	phrase lazyPattern
	result renju.Status
}{
	{atStart(`([bw]\s*\+\s*)?drawn?|tie\b|jigo|(1/2|½|0[.,]5)\s*[-:]\s*(1/2|½|0[.,]5)|1/2|和[棋局]?|平局?|持碁|満局|引き?分け?|ничья|무승부`), renju.Draw},
	{atStart(winPhrase(blackNames, whiteNames, `1\s*[-:]\s*0`)), renju.BlackWins},
	{atStart(winPhrase(whiteNames, blackNames, `0\s*[-:]\s*1`)), renju.WhiteWins},
	{atStart(`\*|resign(s|ed|ation)?|time ?out|on time|time\b|forfeit|unfinished|投了|认输|認輸|超时|まで|기권|сда(лся|лась|юсь|лись)`), renju.Ongoing},
}

func atStart(expression string) lazyPattern { return pattern(`^(?:` + expression + `)`) }

// cutEnding reads the phrase at the start of text, which is in lower case.
func cutEnding(text string) (result renju.Status, rest string, ok bool) {
	for _, ending := range endings {
		if match := ending.phrase().FindStringIndex(text); match != nil {
			return ending.result, text[match[1]:], true
		}
	}
	return renju.Ongoing, text, false
}

var endingReason = pattern(`^(by|on|in|after|with|at) `)

// endingOf reads text that says how a game ended and no more, such as "1-0 (time)" or "White wins by a foul".
func endingOf(text string) (result renju.Status, ok bool) {
	const longest, marks = 80, " \t,;|\"'.!()[]{}"
	if result, ok := scores[text]; ok || len(text) > longest || hasPoint(text) {
		return result, ok
	}
	var game Game
	for rest := strings.Trim(strings.ToLower(text), marks); rest != ""; rest = strings.TrimLeft(rest, marks) {
		if ok && endingReason().MatchString(rest) {
			break
		}
		if result, rest, ok = cutEnding(rest); !ok || game.setResult(result) != nil {
			return renju.Ongoing, false
		}
	}
	return game.Result, ok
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

// resultNamed reads a field that is meant for a result. A remark may follow it there.
func resultNamed(value string) (result renju.Status, ok bool) {
	if result, ok := scores[value]; ok {
		return result, true
	}
	value = strings.ToLower(plainText(value))
	if result, ok := shortResults[strings.TrimRight(value, "?.")]; ok {
		return result, true
	}
	if len(value) >= 2 && value[1] == '+' && !strings.Contains(value, "draw") { // SGF's own form needs no search
		result, ok = shortResults[value[:1]]
		return result, ok
	}
	result, _, ok = cutEnding(value)
	return result, ok
}
