package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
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
	lines *lineReader
	line  textLine // what is left of the line being read
}

var (
	pgnTag = pattern(`^\[\s*(\w+)\s+"(.*?)"\s*\]\s*`)
	// playOKSign is what sets PlayOK's text apart from other PGN.
	playOKSign = pattern(`(?i)\[\s*(Site\s+"[^"]*(playok|kurnik)|GameType\s)|\d\s+(\d+\.\s*|--\s+)*(black|white)\s+(\d+\.|--|[a-o]\d)`)
)

func claimsPlayOK(line string, rest []byte) bool {
	return line[0] == '[' && pgnTag().MatchString(line) && playOKSign().Match(rest)
}

func newPlayOKParser(lines *lineReader) parser { return &playOKParser{lines: lines} }

// more reports whether there is text left, and reads the next line if need be.
func (p *playOKParser) more() (ok bool) {
	if p.line.text = strings.TrimLeft(p.line.text, " \t"); p.line.text != "" {
		return true
	}
	p.line, ok = p.lines.next()
	return ok
}

func (p *playOKParser) next() (Game, error) {
	var outside firstFault
	for p.more() && p.line.text[0] != '[' { // a title, unless it holds moves
		if holdsMoveList(p.line.text) {
			outside.note(p.line.at, errors.New(`there are moves outside any game: a PlayOK game starts with tags like [Black "name"]`))
		}
		p.line.text = p.line.text[span(p.line.text, func(c byte) bool { return c != '[' }):]
	}
	if outside.err != nil {
		return Game{}, outside.err
	}
	if !p.more() {
		return Game{}, io.EOF
	}
	game := playOKGame{Game: newGame(p.line.at.line), tags: map[string]string{}}
	p.readTags(&game)
	for !game.ended && p.more() && p.line.text[0] != '[' {
		word := p.nextWord()
		p.line.text = p.line.text[len(word):]
		if p.line.cut {
			game.fault.note(p.line.at, tooLongError("the line"))
		}
		game.fault.note(p.line.at, game.read(plainText(word)))
	}
	game.fault.note(place{line: game.Line}, game.finish())
	return game.Game, game.fault.err
}

// nextWord returns the next word, or a move number up to its full stop.
func (p *playOKParser) nextWord() string {
	text := p.line.text
	if n := span(text, isDigit); n > 0 && strings.HasPrefix(text[n:], ".") && !strings.HasPrefix(text, "0.5") {
		return text[:n+1]
	}
	return text[:max(1, span(text, func(c byte) bool { return !isSpace(c) && c != '[' }))]
}

var playOKTags = []string{"event", "site", "black", "white", "result", "gametype"}

// readTags reads up to the moves, or up to a tag that comes again and so starts the next game.
func (p *playOKParser) readTags(game *playOKGame) {
	for p.more() && p.line.text[0] == '[' {
		tag := pgnTag().FindStringSubmatch(p.line.text)
		if tag == nil {
			game.fault.note(p.line.at, fmt.Errorf(`%s is not a tag: write one like [Black "name"]`, quote(p.line.text)))
			p.line.text = ""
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
		p.line.text = p.line.text[len(tag[0]):]
	}
}

// A playOKGame is a game being put together. Until finish, Black stands for the opener in its result.
type playOKGame struct {
	Game
	fault       firstFault
	tags        map[string]string
	turns       int
	openerWhite bool
	oldRenju    bool // whether it is in Kurnik's form for Renju, which lists the offered fifth moves
	ended       bool
}

func (g *playOKGame) read(word string) error {
	if result, ok := scores[word]; ok {
		g.ended = true
		return g.setResult(result)
	}
	if number, err := strconv.Atoi(strings.TrimSuffix(word, ".")); err == nil && strings.HasSuffix(word, ".") {
		if g.turns != 2*(number-1) {
			return fmt.Errorf("the number %d comes after %d turns: restore what is missing, or correct the number", number, g.turns)
		}
		return nil
	}
	byOpener := g.turns%2 == 0
	g.turns++
	switch word = strings.ToLower(word); word {
	case "--":
		g.oldRenju = g.oldRenju || g.turns == 2
	case "black", "white":
		g.openerWhite = byOpener == (word == "white")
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
	result, ok := resultNamed(g.tags["result"])
	if !ok {
		return fmt.Errorf("%s is not a result: write 1-0, 0-1, 1/2-1/2 or *", quote(g.tags["result"]))
	}
	if err := cmp.Or(g.setResult(result), g.readGameType(), g.dropOffers()); err != nil {
		return err
	}
	g.setNames(g.Line, g.tags["black"], g.tags["white"], charset.Hint{})
	if g.openerWhite {
		g.Black, g.White = g.White, g.Black
		if g.Result.Winner() != renju.NoColor {
			g.Result = renju.BlackWins + renju.WhiteWins - g.Result
		}
	}
	return nil
}

// readGameType reads a kind of game and the size of the board. Kinds 60 and 61 are gomoku with one swap and with Swap2.
func (g *playOKGame) readGameType() error {
	fields := strings.Split(strings.ReplaceAll(g.tags["gametype"], " ", ""), ",")
	switch kind := fields[0]; {
	case len(fields) > 1 && fields[1] != "15":
		return boardSizeError(quote(fields[1]) + " points wide")
	case g.oldRenju:
	case kind == "60", kind == "61":
		g.Rules = renju.Standard
	case kind == "":
		g.setRules(ruling{renju.Standard, unstatedRules.assumed})
	default:
		g.setRules(unknownRules("GameType "+kind, renju.Standard))
	}
	return nil
}

// dropOffers removes the two fifth moves that were offered before the chosen one.
func (g *playOKGame) dropOffers() error {
	const first, chosen = 4, 6
	switch {
	case !g.oldRenju || len(g.Moves) <= first:
	case len(g.Moves) <= chosen:
		g.warn(skipped(g.Line, g.Moves[first].Point.String(), "an offered fifth move, as none was chosen"))
		g.Moves = g.Moves[:first]
	case !slices.Contains(g.Moves[first:chosen], g.Moves[chosen]):
		return fmt.Errorf("move 5: %v is not one of the two that were offered before it", g.Moves[chosen].Point)
	default:
		g.Moves = slices.Delete(g.Moves, first, chosen)
	}
	return nil
}
