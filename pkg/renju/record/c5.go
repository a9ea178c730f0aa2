package record

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/typed"
)

// A c5Parser reads the records of the Chinese computer-games competition:
//
//	{[C5][first team B][second team W][先手胜][time and place][event];B(H,8);W(I,9)MARK[1];B(J,6)}
//
// Every team writes its own exporter, so little but the fields and the moves can be counted on.
// A game runs up to the next mark of a game, as joined files need have no line end between them.
type c5Parser struct {
	lines *source.Lines
	line  source.Line // what is left of the one being read
}

var (
	c5Mark  = scan.Pattern(`(?i)\{?\s*\[(C5|C6|HEX|NG)\]|\{+\s*(C5|C6|HEX|NG)\s*[};]`)
	c5Field = scan.Pattern(`\[([^\]]*)\]`)
	c5Move  = scan.Pattern(`(?i)\b([BW])\s*\(\s*([A-Z])\s*,\s*(\d+)\s*\)`)
	// c5FirstMove ends the header, which is not narrowed, and so takes full-width characters too.
	c5FirstMove = scan.Pattern(`(?i)[BWＢＷ]\s*[(（]\s*[A-ZＡ-Ｚ]\s*[,，]\s*[\d０-９]`)
	// c5Filler is what may stand between moves.
	c5Filler = scan.Pattern(`(?i)^([\s;,'"\[\]{}]|MARK\s*\[\s*[-+]?\d\s*\])*`)

	otherC5Games = map[string]string{"C6": "Connect6", "HEX": "Hex", "NG": "NoGo"}
)

func claimsC5(line string, _ []byte) bool {
	if line[0] != '{' && line[0] != '[' {
		return false
	}
	mark := c5Mark().FindStringIndex(line[:min(len(line), 16)])
	return mark != nil && mark[0] == 0 && !typed.IsMoveList(line)
}

func newC5Parser(lines *source.Lines) parser {
	lines.Decode = decoder{charset.Declared("gbk")}.decodeLine // first, since in GBK the second byte of a character can be a bracket
	return &c5Parser{lines: lines}
}

func (p *c5Parser) next() (Game, error) {
	var before source.Token
	start := p.line.At
	mark := p.readToMark(&before, &start)
	if c5Move().Match(before.Text) {
		return Game{}, start.Wrap(errors.New(`there are moves outside any game: start the record with "{[C5]"`))
	}
	if mark == nil {
		return Game{}, io.EOF
	}
	at, guessed := p.line.At, p.line.Guessed
	p.line.Text = p.line.Text[len(mark[0]):]
	var body source.Token
	p.readToMark(&body, new(source.Place))

	game := newGame(at.Line)
	var err error
	switch other := otherC5Games[strings.ToUpper(mark[1]+mark[2])]; {
	case other != "":
		err = fmt.Errorf("the record is of %s (%s), not of Renju (C5)", other, mark[1]+mark[2])
	case body.Cut:
		err = source.TooLong("the record")
	default:
		err = readC5Game(&game, string(body.Text))
	}
	if err != nil {
		return Game{}, at.Wrap(err)
	}
	if guessed && game.Black+game.White != "" {
		game.warn(source.Guessed(at.Line, game.Black+" "+game.White))
	}
	return game, nil
}

// readToMark collects text up to the next mark of a game, and returns that mark's match, if there is one.
// It sets start to where the text starts, unless that is known.
func (p *c5Parser) readToMark(text *source.Token, start *source.Place) (mark []string) {
	for {
		if where := c5Mark().FindStringIndex(p.line.Text); where != nil {
			text.Write([]byte(p.line.Text[:where[0]]))
			p.line.Text = p.line.Text[where[0]:]
			return c5Mark().FindStringSubmatch(p.line.Text)
		}
		text.Write([]byte(p.line.Text + "\n"))
		text.Cut = text.Cut || p.line.Cut
		var ok bool
		if p.line, ok = p.lines.Next(); !ok {
			return nil
		}
		if start.Line == 0 {
			*start = p.line.At
		}
	}
}

func readC5Game(game *Game, body string) error {
	header := body
	if first := c5FirstMove().FindStringIndex(body); first != nil {
		header = body[:first[0]]
	}
	if err := readC5Header(game, header); err != nil {
		return err
	}
	for rest := words.Narrow(body[len(header):]); ; {
		if rest = rest[len(c5Filler().FindString(rest)):]; rest == "" {
			return nil
		}
		move := c5Move().FindStringSubmatch(rest)
		if move == nil || !strings.HasPrefix(rest, move[0]) {
			return notAC5MoveError(rest, len(game.Moves))
		}
		p, err := renju.ParsePoint(move[2] + move[3])
		if err != nil {
			return fmt.Errorf("move %d: %w", len(game.Moves)+1, err)
		}
		if err := game.add(sgfColors[strings.ToUpper(move[1])], p); err != nil {
			return err
		}
		rest = rest[len(move[0]):]
	}
}

func notAC5MoveError(text string, movesBefore int) error {
	return fmt.Errorf(`move %d: %s is not a move: write it like "B(H,8)"`, movesBefore+1, words.Quote(text))
}

// c5DamagedMove matches what is left of a move in a header, outside its fields.
var c5DamagedMove = scan.Pattern(`(?i)\b[BW]\s*[(（].*|[A-O]\s*[,，]\s*\d.*`)

// readC5Header reads the two teams, the result, the date and the event. "First" means the black stones, even after a swap.
func readC5Header(game *Game, header string) error {
	var fields []string
	for _, field := range c5Field().FindAllStringSubmatch(header, 5) {
		fields = append(fields, strings.TrimSpace(field[1]))
	}
	if damaged := c5DamagedMove().FindString(c5Field().ReplaceAllStringFunc(header, blankC5Field)); damaged != "" {
		return notAC5MoveError(damaged, 0)
	}
	if fields == nil {
		fields = strings.Split(strings.Trim(header, "; \n}"), ";")
	}
	if len(fields) >= 2 {
		game.Black, game.White = c5Team(fields[0]), c5Team(fields[1])
		header = strings.Replace(strings.Replace(header, fields[0], "", 1), fields[1], "", 1)
	}
	// The last two fields are the time and place, and the event. The result before them may have no brackets.
	if n := len(fields); n >= 5 || n == 4 && fields[2] != "" && !c5Result().MatchString(fields[2]) && !strings.HasPrefix(fields[2], "未知") {
		game.Date, game.Event = c5Text(fields[min(n, 5)-2]), c5Text(fields[min(n, 5)-1])
	} else if n == 4 {
		game.Date = c5Text(fields[3])
	}
	var ending phrase.Ending
	for _, result := range c5Result().FindAllString(header, -1) {
		named, _ := phrase.EndingIn(result)
		if err := ending.Add(named); err != nil {
			return err
		}
	}
	game.setEnding(ending)
	return nil
}

var c5Result = scan.Pattern(`([先后後]手|[黑白][方棋]?)[胜勝]|平局|和棋`)

// blankC5Field removes a field, but not a Python list of moves, which has the same brackets.
func blankC5Field(field string) string {
	if strings.HasPrefix(field, "['") {
		return field
	}
	return ""
}

func c5Team(field string) string {
	return c5Text(strings.TrimSuffix(strings.TrimSuffix(" "+field, " B"), " W"))
}

func c5Text(field string) string { return strings.Clone(composed(strings.TrimSpace(field))) }
