package record

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A c5Parser reads the records of the Chinese computer-games competition:
//
//	{[C5][first team B][second team W][先手胜][time and place][event];B(H,8);W(I,9)MARK[1];B(J,6)}
//
// Every team writes its own exporter, so little but the fields and the moves can be counted on.
// A game runs up to the next mark of a game, as joined files need have no line end between them.
type c5Parser struct {
	lines *lineReader
	// The line being read: what is left of it, decoded, and whether its encoding is sure.
	line textLine
	sure bool
}

var (
	c5Mark  = pattern(`(?i)\{?\s*\[(C5|C6|HEX|NG)\]|\{+\s*(C5|C6|HEX|NG)\s*[};]`)
	c5Field = pattern(`\[([^\]]*)\]`)
	c5Move  = pattern(`(?i)\b([BW])\s*\(\s*([A-Z])\s*,\s*(\d+)\s*\)`)
	// c5FirstMove ends the header, which is not narrowed, and so takes full-width characters too.
	c5FirstMove = pattern(`(?i)[BWＢＷ]\s*[(（]\s*[A-ZＡ-Ｚ]\s*[,，]\s*[\d０-９]`)
	// c5Filler is what may stand between moves.
	c5Filler = pattern(`(?i)^([\s;,'"\[\]{}]|MARK\s*\[\s*[-+]?\d\s*\])*`)

	c5Encoding   = charset.Declared("gbk")
	otherC5Games = map[string]string{"C6": "Connect6", "HEX": "Hex", "NG": "NoGo"}
)

func claimsC5(line string, _ []byte) bool {
	if line[0] != '{' && line[0] != '[' {
		return false
	}
	mark := c5Mark().FindStringIndex(line[:min(len(line), 16)])
	return mark != nil && mark[0] == 0 && !isMoveList(line)
}

func newC5Parser(lines *lineReader) parser { return &c5Parser{lines: lines} }

func (p *c5Parser) next() (Game, error) {
	var before token
	start := p.line.at
	mark := p.readToMark(&before, &start)
	if c5Move().Match(before.text) {
		return Game{}, start.wrap(errors.New(`there are moves outside any game: start the record with "{[C5]"`))
	}
	if mark == nil {
		return Game{}, io.EOF
	}
	at, sure := p.line.at, p.sure
	p.line.text = p.line.text[len(mark[0]):]
	var body token
	p.readToMark(&body, new(place))

	game := newGame(at.line)
	var err error
	switch other := otherC5Games[strings.ToUpper(mark[1]+mark[2])]; {
	case other != "":
		err = fmt.Errorf("the record is of %s (%s), not of Renju (C5)", other, mark[1]+mark[2])
	case body.cut:
		err = tooLongError("the record")
	default:
		err = readC5Game(&game, string(body.text))
	}
	if err != nil {
		return Game{}, at.wrap(err)
	}
	if !sure && game.Black+game.White != "" {
		game.warn(guessedEncoding(at.line, game.Black+" "+game.White))
	}
	return game, nil
}

// readToMark collects text up to the next mark of a game, and returns that mark's match, if there is one.
// It sets start to where the text starts, unless that is known.
func (p *c5Parser) readToMark(text *token, start *place) (mark []string) {
	for {
		if where := c5Mark().FindStringIndex(p.line.text); where != nil {
			text.write([]byte(p.line.text[:where[0]]))
			p.line.text = p.line.text[where[0]:]
			return c5Mark().FindStringSubmatch(p.line.text)
		}
		text.write([]byte(p.line.text + "\n"))
		text.cut = text.cut || p.line.cut
		var ok bool
		if p.line, ok = p.lines.next(); !ok {
			return nil
		}
		if start.line == 0 {
			*start = p.line.at
		}
		// In GBK the second byte of a character can be a bracket, so decoding comes first.
		p.line.text, p.sure = c5Encoding.Decode(p.line.text)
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
	return fmt.Errorf(`move %d: %s is not a move: write it like "B(H,8)"`, movesBefore+1, quote(text))
}

// c5DamagedMove matches what is left of a move in a header, outside its fields.
var c5DamagedMove = pattern(`(?i)\b[BW]\s*[(（].*|[A-O]\s*[,，]\s*\d.*`)

// readC5Header reads the two teams and the result. "First" means the black stones, even after a swap.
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
	for _, result := range c5Result().FindAllString(header, -1) {
		status, _ := resultNamed(result)
		if err := game.setResult(status); err != nil {
			return err
		}
	}
	return nil
}

var c5Result = pattern(`([先后後]手|[黑白][方棋]?)[胜勝]|平局|和棋`)

// blankC5Field removes a field, but not a Python list of moves, which has the same brackets.
func blankC5Field(field string) string {
	if strings.HasPrefix(field, "['") {
		return field
	}
	return ""
}

func c5Team(field string) string {
	return composed(strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(" "+field, " B"), " W")))
}
