package record

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/typed"
)

// A movesParser gives meaning to the lists that package typed reads.
type movesParser struct {
	lists  *typed.Reader
	before []renju.Point // the moves of the last game
	// standing are the rules of the last heading that had any, for the games after its own.
	standing    phrase.Ruling
	standingErr error
}

func claimsMoves(line string, rest []byte) bool {
	_, rest = cutLine(rest)
	below, _ := cutLine(rest)
	return typed.Claims(line, below)
}

func newMovesParser(lines *source.Lines) parser {
	lines.Decode = decoder{}.decodeLine
	return &movesParser{lists: typed.NewReader(lines), standing: phrase.Ruling{Rules: noRules}}
}

func (p *movesParser) next() (Game, error) {
	list, err := p.lists.Next()
	rules, rulesErr := p.rulesOf(&list)
	before := p.before
	if p.before = list.Points; err != nil {
		return Game{}, err
	}
	game := newGame(list.Line)
	game.setRules(rules)
	if list.PlayOK != "" {
		game, err = readPlayOKLink(list.Line, list.PlayOK)
	}
	err = cmp.Or(err, rulesErr, game.addAll(list.Points), list.Ending.Add(phrase.Ending{Result: game.Result}))
	game.warn(list.Doubts...)
	if list.MayContinue != nil && mayGoOn(before, list.Points) {
		game.warn(*list.MayContinue)
	}
	if how := list.Tags[typed.Termination]; how != "" {
		list.Ending.How = phrase.HowOf(how)
	}
	game.setEnding(list.Ending)
	game.setTags(list.Tags)
	return game, source.Place{Line: list.Line}.Wrap(err)
}

// rulesOf returns the rules that a list names, or else those that stand. A heading of nothing but rules
// holds for the games below it. One that says more may be meant for its own game alone.
func (p *movesParser) rulesOf(list *typed.List) (phrase.Ruling, error) {
	if list.Heading[typed.Rules] != "" || list.Heading[typed.RulesHint] != "" {
		if p.standing, p.standingErr = rulesTagged(list.Heading); len(list.Heading) > 1 && p.othersStand() {
			p.standing.Doubt = "the rules are those named above an earlier game"
		}
	}
	if list.Tags[typed.Rules] != "" || list.Tags[typed.RulesHint] != "" && !p.othersStand() {
		return rulesTagged(list.Tags)
	}
	return p.standing, p.standingErr
}

// othersStand reports whether a heading has named rules other than Renju.
func (p *movesParser) othersStand() bool {
	return p.standing.Rules != renju.Renju && p.standing.Rules != noRules
}

func rulesTagged(tags map[typed.Role]string) (phrase.Ruling, error) {
	if name := tags[typed.Rules]; name != "" {
		return phrase.RulesOfCell(name)
	}
	return phrase.Ruling{Rules: noRules, Doubt: fmt.Sprintf("the title %s may name other rules", words.Quote(tags[typed.RulesHint]))}, nil
}

func (g *Game) setTags(tags map[typed.Role]string) {
	for role, value := range tags {
		switch value = strings.Clone(composed(oneLine(value))); role { // a copy does not keep its whole line alive
		case typed.ID:
			g.ID = value
		case typed.Black:
			g.Black = value
		case typed.White:
			g.White = value
		case typed.Event:
			g.Event = value
		case typed.Round:
			g.Round = value
		case typed.Date:
			g.Date = value
		case typed.Procedure:
			g.Procedure = cmp.Or(phrase.ProcedureIn(value), g.Procedure)
		default:
		}
	}
}

// mayGoOn reports whether the board leaves room for more moves: the game is not over, and will not be sooner.
func mayGoOn(moves, more []renju.Point) bool {
	const toTheEnd = 2 // a block, and the five
	game, err := renju.Replay(renju.Options{OnForbidden: renju.Ignore}, moves)
	return err == nil && game.Status() == renju.Ongoing && (len(more) <= toTheEnd || game.Unstoppable() == renju.Stoppable)
}

// A movesEncoder writes a game a line. A line with no result ends in "*" only where the
// next could be taken for the rest of it, so its end is held back until that one is known.
type movesEncoder struct {
	open  []renju.Point // the moves of the line that is not ended
	rules renju.Rules   // of the last game
}

var writtenScores = map[renju.Status]string{renju.Ongoing: "*", renju.BlackWins: "1-0", renju.WhiteWins: "0-1", renju.Draw: "1/2-1/2"}

func newMovesEncoder() encoder { return &movesEncoder{} }

func (e *movesEncoder) appendGame(dst []byte, game *Game) []byte {
	points := game.points()
	if e.open != nil {
		if len(points) <= 1 || typed.LooksCut(e.open, points) && mayGoOn(e.open, points) {
			dst = append(dst, " *"...)
		}
		dst = append(dst, '\n')
	}
	if game.Rules != e.rules {
		dst, e.rules = fmt.Appendf(dst, "Rules: %v\n", game.Rules), game.Rules
	}
	if len(points) == 0 {
		dst = append(dst, "1."...)
	}
	for i, p := range points {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = append(dst, p.String()...)
	}
	if e.open = points; game.Result != renju.Ongoing || len(points) <= 1 {
		e.open, dst = nil, append(dst, " "+writtenScores[game.Result]+"\n"...)
	}
	return dst
}

func (e *movesEncoder) finish(output io.Writer) (err error) {
	if e.open != nil {
		_, err = io.WriteString(output, "\n")
	}
	return err
}
