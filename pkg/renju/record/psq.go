package record

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A psqParser reads Piskvork's files, and several of them joined together:
//
//	Piskvorky 15x15, 11:11, 0
//	8,8,0       x and y from 1 at the top left, and milliseconds
//	9,7,1250
//	BLACK.zip   the footer, all of which may be missing
//	WHITE.zip
//	-1          a status
//	0,Renju     Gomocup's league, after a digit that is not the winning colour
type psqParser struct{ lines *lineReader }

const maxPSQFooter = 4

var (
	psqHeader = pattern(`(?i)^"?piskvorky[\s,;]*(\d{1,4})\s*[x×]\s*(\d{1,4})`)
	// psqCrowdedHeader has more numbers than a header's five, and one to spare.
	psqCrowdedHeader = pattern(`^(\D+\d+){7}`)
	psqLeague        = pattern(`^"?\d[\s,;|"]+(.+?)"?$`)
	psqLeagueName    = pattern(`^[A-Za-z]{4}[\w -]*$`)
	// psqDamagedMove matches what is more like a move than a name.
	psqDamagedMove = pattern(`^(-?\d+\s*[,;]|\S{0,3}[,;]\s*\d|[\d\s[:punct:]]+$)`)

	errPSQOnOneLine = errors.New("the moves are on the header's line, so the file has lost its line ends: with curl, use --data-binary and not -d")
	errNoPSQHeader  = errors.New(`a .psq game must start with a line like "Piskvorky 15x15, 11:11, 0"`)
)

func isPSQHeader(line string) bool {
	return hasPrefixFold(strings.TrimPrefix(line, `"`), "piskvorky") && psqHeader().MatchString(line)
}

func claimsPSQ(line string, _ []byte) bool { return isPSQHeader(line) }

func newPSQParser(lines *lineReader) parser { return &psqParser{lines} }

func (p *psqParser) next() (Game, error) {
	header, err := p.findHeader()
	if err != nil {
		return Game{}, err
	}
	game := newGame(header.at.line)
	game.setRules(unstatedRules)
	var fault firstFault
	if size := psqHeader().FindStringSubmatch(header.text); size[1] != "15" || size[2] != "15" {
		fault.note(header.at, boardSizeError(size[1]+"×"+size[2]))
	} else if psqCrowdedHeader().MatchString(header.text) {
		fault.note(header.at, errPSQOnOneLine)
	}
	var footer []textLine
	for line, ok := p.nextInGame(); ok; line, ok = p.nextInGame() {
		if fault.err != nil {
			continue
		}
		switch numbers, _ := parseNumbers(line.text); {
		case line.cut:
			fault.note(line.at, tooLongError("the line"))
		case len(numbers) < 2 && len(footer) < maxPSQFooter:
			footer = append(footer, line)
		case len(footer) > 0:
			fault.note(footer[0].at, notAPSQMoveError(footer[0]))
		default:
			fault.note(line.at, addPSQMove(&game, numbers[0], numbers[1]))
		}
	}
	if fault.err != nil {
		return Game{}, fault.err
	}
	err = readPSQFooter(&game, footer)
	return game, err
}

// findHeader passes over a title. Moves before the header are a game that has lost its own.
func (p *psqParser) findHeader() (textLine, error) {
	var fault firstFault
	for line, ok := p.nextInGame(); ok; line, ok = p.nextInGame() {
		if numbers, _ := parseNumbers(line.text); len(numbers) > 1 || holdsMoveList(line.text) {
			fault.note(line.at, errNoPSQHeader)
		}
	}
	if fault.err != nil {
		return textLine{}, fault.err
	}
	if header, ok := p.lines.next(); ok {
		return header, nil
	}
	return textLine{}, io.EOF
}

// nextInGame returns the next line, unless it is a header.
func (p *psqParser) nextInGame() (textLine, bool) {
	if line, ok := p.lines.peek(0); !ok || isPSQHeader(line.text) {
		return textLine{}, false
	}
	return p.lines.next()
}

func addPSQMove(game *Game, x, y int) error {
	p := renju.PointXY(x-1, y-1)
	if p == renju.NoPoint {
		return fmt.Errorf("move %d: %d,%d is %w: x and y run from 1 to 15", len(game.Moves)+1, x, y, renju.ErrOffBoard)
	}
	return game.add(renju.NoColor, p)
}

func notAPSQMoveError(line textLine) error {
	return fmt.Errorf(`%s is not a move: write x,y,milliseconds, like "8,8,0"; only two names and a status may follow the moves`,
		quote(line.text))
}

// readPSQFooter reads the lines after the moves, from the last. It is strict, because
// a damaged last move would otherwise pass for a name.
func readPSQFooter(game *Game, footer []textLine) error {
	if league, ok := psqLeagueOf(footer); ok {
		rules, err := rulesNamed(league)
		if err != nil {
			return footer[len(footer)-1].at.wrap(err)
		}
		game.setRules(rules)
		footer = footer[:len(footer)-1]
	}
	hasStatus := false
	if n := len(footer) - 1; n >= 0 {
		// With no names before it, a larger number is a move that was cut short.
		if status, ok := parseNumbers(footer[n].text); ok && (n > 0 || status[0] < 1) {
			footer, hasStatus = footer[:n], true
		}
	}
	switch {
	case len(footer) == 2 && isPSQName(footer[0].text, hasStatus):
		game.setNames(footer[0].at.line, unquotePSQName(footer[0].text), unquotePSQName(footer[1].text), charset.Hint{})
	case len(footer) == 1 && hasStatus && !psqDamagedMove().MatchString(footer[0].text):
		// One player has no name, and nothing says which.
	case len(footer) > 0:
		return footer[0].at.wrap(notAPSQMoveError(footer[0]))
	}
	return nil
}

// isPSQName tells the first of two names from a damaged last move.
func isPSQName(line string, hasStatus bool) bool {
	return hasStatus && (!strings.ContainsAny(line, ",;") || unquotePSQName(line) != line) || !psqDamagedMove().MatchString(line)
}

// psqLeagueOf returns the league on a footer's last line. After a status it may be any name.
func psqLeagueOf(footer []textLine) (name string, ok bool) {
	n := len(footer)
	if n == 0 {
		return "", false
	}
	league := psqLeague().FindStringSubmatch(footer[n-1].text)
	if league == nil {
		return "", false
	}
	if n > 1 {
		_, ok = parseNumbers(footer[n-2].text)
	}
	return league[1], ok || psqLeagueName().MatchString(league[1])
}

func appendPSQ(dst []byte, game *Game) []byte {
	dst = append(dst, "Piskvorky 15x15, 11:11, 0\n"...)
	for _, move := range game.Moves {
		x, y := move.Point.XY()
		dst = fmt.Appendf(dst, "%d,%d,0\n", x+1, y+1)
	}
	if black, white := game.writtenNames(); black != "" || white != "" {
		dst = fmt.Appendf(dst, "%s\n%s\n", quotePSQName(black), quotePSQName(white))
	}
	dst = append(dst, "-1\n"...)
	if rules, ok := game.statedRules(); ok {
		dst = fmt.Appendf(dst, "0,%s\n", rules)
	}
	return dst
}

// quotePSQName puts a name in apostrophes if its line would be taken for anything else, or trimmed.
func quotePSQName(name string) string {
	numbers, _ := parseNumbers(name)
	if name == "" || len(numbers) > 1 || !isPSQName(name, true) || isComment(name) || isPSQHeader(name) ||
		trimLine(name) != name || unquotePSQName(name) != name {
		return "'" + name + "'"
	}
	return name
}

func unquotePSQName(line string) string {
	if len(line) >= 2 && line[0] == '\'' && line[len(line)-1] == '\'' {
		return line[1 : len(line)-1]
	}
	return line
}
