package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/numbering"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A playOKParser reads PlayOK's text, which looks like the PGN of chess:
//
//	[Black "anna"]
//	[White "ivan"]
//	[Result "0-1"]
//	[GameType "61,15"]
//
//	1. h8 i9 2. j6 black 3. i8 g7 0-1
//
// The tags name seats, not colours: [Black] is whoever opened, and 1-0 is that player's win.
// The seats take turns, and each turn is a stone, a choice of colour, or the filler "--".
type playOKParser struct {
	lines *source.Lines
	line  source.Line // what is left of the line being read
}

var (
	pgnTag = scan.Pattern(`^\[\s*(\w+)\s+"(.*?)"\s*\]\s*`)
	// playOKSign is what sets PlayOK's text apart from other PGN.
	playOKSign = scan.Pattern(`(?i)\[\s*(Site\s+"[^"]*(playok|kurnik)|GameType\s)|\d\s+(\d+\.\s*|--\s+)*(black|white)\s+(\d+\.|--|[a-o]\d)`)
)

func claimsPlayOK(line string, _ []byte) bool { return line[0] == '[' && pgnTag().MatchString(line) }

func hasPlayOKSign(text []byte) bool { return playOKSign().Match(text) }

// readPlayOKLink reads the text that a link on some line holds.
func readPlayOKLink(line int, text string) (Game, error) {
	game, err := newPlayOKParser(&source.Lines{Source: source.Text(strings.NewReader(text), nil)}).next()
	game.Line = line
	for i := range game.Warnings {
		game.Warnings[i].Line = line
	}
	if errors.Is(err, io.EOF) {
		return game, errors.New("the PlayOK link holds no game")
	} else if err != nil {
		return game, fmt.Errorf("in the PlayOK link: %w", errors.Unwrap(err))
	}
	return game, nil
}

func newPlayOKParser(lines *source.Lines) parser { return &playOKParser{lines: lines} }

// more reports whether there is text left, and reads the next line if need be.
func (p *playOKParser) more() (ok bool) {
	if p.line.Text = strings.TrimLeft(p.line.Text, " \t"); p.line.Text != "" {
		return true
	}
	p.line, ok = p.lines.Next()
	return ok
}

func (p *playOKParser) next() (Game, error) {
	var outside source.FirstFault
	for p.more() && p.line.Text[0] != '[' { // a title, unless it holds moves
		if scan.HasMoveList(p.line.Text) {
			outside.Note(p.line.At, errors.New(`there are moves outside any game: a PlayOK game starts with tags like [Black "name"]`))
		}
		p.line.Text = p.line.Text[scan.Span(p.line.Text, func(c byte) bool { return c != '[' }):]
	}
	if outside.Err != nil {
		return Game{}, outside.Err
	}
	if !p.more() {
		return Game{}, io.EOF
	}
	game := playOKGame{Game: newGame(p.line.At.Line), tags: map[string]string{}, numbers: numbering.OfPairs()}
	p.readTags(&game)
	for !game.ended && p.more() && p.line.Text[0] != '[' {
		word := p.nextWord()
		p.line.Text = p.line.Text[len(word):]
		if p.line.Cut {
			game.fault.Note(p.line.At, source.TooLong("the line"))
		}
		game.fault.Note(p.line.At, game.read(scan.Plain(word)))
	}
	game.fault.Note(source.Place{Line: game.Line}, game.finish())
	return game.Game, game.fault.Err
}

// nextWord returns the next word, or a move number up to its full stop.
func (p *playOKParser) nextWord() string {
	text := p.line.Text
	if n := scan.Span(text, scan.IsDigit); n > 0 && strings.HasPrefix(text[n:], ".") && !strings.HasPrefix(text, "0.5") {
		return text[:n+1]
	}
	return text[:max(1, scan.Span(text, func(c byte) bool { return !scan.IsSpace(c) && c != '[' }))]
}

var playOKTags = []string{"event", "site", "black", "white", "result", "gametype", "round", "date", "termination"}

// readTags reads up to the moves, or up to a tag that comes again and so starts the next game.
func (p *playOKParser) readTags(game *playOKGame) {
	for p.more() && p.line.Text[0] == '[' {
		tag := pgnTag().FindStringSubmatch(p.line.Text)
		if tag == nil {
			game.fault.Note(p.line.At, fmt.Errorf(`%s is not a tag: write one like [Black "name"]`, words.Quote(p.line.Text)))
			p.line.Text = ""
			continue
		}
		name := strings.ToLower(tag[1])
		if _, again := game.tags[name]; again {
			game.ended = true
			return
		}
		if slices.Contains(playOKTags, name) {
			game.tags[name] = strings.TrimSpace(tag[2])
		}
		p.line.Text = p.line.Text[len(tag[0]):]
	}
}

// A playOKGame is a game being put together. Until finish, Black stands for the opener in its result.
type playOKGame struct {
	Game
	fault       source.FirstFault
	tags        map[string]string
	ending      phrase.Ending
	numbers     numbering.Count
	turns       int
	chosenAt    int // how many stones there were when a colour was chosen
	openerWhite bool
	oldRenju    bool // whether it is in Kurnik's form for Renju, which lists the offered fifth moves
	ended       bool
}

func (g *playOKGame) read(word string) error {
	if result, ok := phrase.Scores[word]; ok {
		g.ended = true
		return g.ending.Add(phrase.Ending{Result: result})
	}
	if number, rest, ok := numbering.Cut(word); ok && rest == "" {
		return cmp.Or(number.CheckFirst(g.turns), g.numbers.Add(number, g.turns))
	}
	byOpener := g.turns%2 == 0
	g.turns++
	switch word = strings.ToLower(word); word {
	case "--":
		g.oldRenju = g.oldRenju || g.turns == 2
	case "black", "white":
		g.openerWhite, g.chosenAt = byOpener == (word == "white"), len(g.Moves)
	default:
		p, err := renju.ParsePoint(word)
		if err != nil {
			return fmt.Errorf("move %d: %w", len(g.Moves)+1, err)
		}
		return g.add(renju.NoColor, p)
	}
	return nil
}

func (g *playOKGame) finish() error {
	tagged, ok := phrase.EndingIn(g.tags["result"])
	if !ok {
		return fmt.Errorf("%s is not a result: write 1-0, 0-1, 1/2-1/2 or *", words.Quote(g.tags["result"]))
	}
	tagged.How = cmp.Or(tagged.How, phrase.HowOf(g.tags["termination"]))
	if err := cmp.Or(g.numbers.End(g.turns), g.ending.Add(tagged), g.readGameType()); err != nil {
		return err
	}
	g.setEnding(g.ending)
	g.Black, g.White, g.Event, g.Round, g.Date = g.tags["black"], g.tags["white"], g.stated("event"), g.stated("round"), g.stated("date")
	decoder{}.decodeInto(&g.Game, g.Line, strings.Clone, &g.Black, &g.White)
	decoder{}.decodeInto(&g.Game, g.Line, strings.Clone, &g.Event, &g.Round, &g.Date)
	if g.openerWhite {
		g.Black, g.White = g.White, g.Black
		if g.Result.Winner() != renju.NoColor {
			g.Result = renju.BlackWins + renju.WhiteWins - g.Result
		}
	}
	g.findActions()
	return g.dropOffers()
}

// stated returns a tag, unless it has only PGN's marks for what is not known.
func (g *playOKGame) stated(name string) string {
	if strings.Trim(g.tags[name], "?-.") == "" {
		return ""
	}
	return g.tags[name]
}

// readGameType reads a kind of game and the size of the board. Kinds 60 and 61 are gomoku with one swap and with Swap2.
func (g *playOKGame) readGameType() error {
	fields := strings.Split(strings.ReplaceAll(g.tags["gametype"], " ", ""), ",")
	switch kind := fields[0]; {
	case len(fields) > 1 && fields[1] != "15":
		return boardSizeError(words.Quote(fields[1]) + " points wide")
	case g.oldRenju:
	case kind == "60":
		g.Rules, g.Procedure = renju.Standard, new(opening.SwapOnce)
	case kind == "61":
		g.Rules, g.Procedure = renju.Standard, new(opening.Swap2)
	case kind == "":
		g.setRules(phrase.Ruling{Rules: renju.Standard, Doubt: unstatedRules.Doubt})
	default:
		g.setRules(phrase.Unknown("GameType "+kind, renju.Standard))
	}
	return nil
}

// findActions sets them if the turns are a whole opening of the game's procedure. Kurnik's Renju names none, but is RIF's if they fit that.
func (g *playOKGame) findActions() {
	const three, five, withOffers = 3, 5, 7
	p := g.points()
	if g.chosenAt < three || g.Procedure == nil && (!g.oldRenju || len(p) < withOffers) {
		return
	}
	actions := []opening.Action{{Point: p[0]}, {Point: p[1]}, {Point: p[2]}}
	if g.chosenAt == five {
		actions = append(actions, opening.Action{Type: opening.Add, Points: p[three:five]})
	}
	if actions = append(actions, opening.Action{Type: opening.Swap, Swap: g.openerWhite}); g.oldRenju {
		actions = append(actions, opening.Action{Point: p[3]}, opening.Action{Type: opening.Offer, Points: p[4:6]}, opening.Action{Type: opening.Choose, Point: p[6]})
	}
	procedure := cmp.Or(g.Procedure, new(opening.RIF))
	state := opening.New(*procedure, opening.ByBoard)
	if (g.chosenAt == three || g.chosenAt == five) && !slices.ContainsFunc(actions, func(a opening.Action) bool { return state.Apply(a) != nil }) && state.Done() {
		g.Procedure, g.Actions = procedure, actions
	}
}

// dropOffers removes the two fifth moves that were offered before the chosen one.
func (g *playOKGame) dropOffers() error {
	const first, chosen = 4, 6
	switch {
	case !g.oldRenju || len(g.Moves) <= first:
	case len(g.Moves) <= chosen:
		g.warn(source.Skipped(g.Line, g.Moves[first].Point.String(), "an offered fifth move, as none was chosen"))
		g.Moves = g.Moves[:first]
	case !slices.Contains(g.Moves[first:chosen], g.Moves[chosen]):
		return fmt.Errorf("move 5: %v is not one of the two that were offered before it", g.Moves[chosen].Point)
	default:
		g.Moves = slices.Delete(g.Moves, first, chosen)
	}
	return nil
}
