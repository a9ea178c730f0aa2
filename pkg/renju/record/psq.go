package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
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
type psqParser struct{ lines *source.Lines }

const maxPSQFooter = 4

var (
	psqHeader = scan.Pattern(`(?i)^"?piskvorky[\s,;]*(\d{1,4})\s*[x×]\s*(\d{1,4})`)
	// psqCrowdedHeader has more numbers than a header's five, and one to spare.
	psqCrowdedHeader = scan.Pattern(`^(\D+\d+){7}`)
	psqLeague        = scan.Pattern(`^"?\d[\s,;|"]+(.+?)"?$`)
	psqLeagueName    = scan.Pattern(`^[A-Za-z]{4}[\w -]*$`)
	psqPairing       = scan.Pattern(`^([^'].*?) (?:-|vs?\.?) (.+)$`)
	psqVictory       = scan.Pattern(`(?i)^winner:? | (\(.*|(wins?|won|lost|loses|resign(s|ed))\b.*)$`)
	// psqDamagedMove matches what is more like a move than a name.
	psqDamagedMove = scan.Pattern(`^(-?\d+\s*[,;]|\S{0,3}[,;]\s*\d|[\d\s[:punct:]]+$)`)

	errPSQOnOneLine = errors.New("the moves are on the header's line, so the file has lost its line ends: with curl, use --data-binary and not -d")
	errNoPSQHeader  = errors.New(`a .psq game must start with a line like "Piskvorky 15x15, 11:11, 0"`)
)

func isPSQHeader(line string) bool {
	return scan.HasPrefixFold(strings.TrimPrefix(line, `"`), "piskvorky") && psqHeader().MatchString(line)
}

func claimsPSQ(line string, _ []byte) bool { return isPSQHeader(line) }

func newPSQParser(lines *source.Lines) parser { return &psqParser{lines} }

func (p *psqParser) next() (Game, error) {
	header, err := p.findHeader()
	if err != nil {
		return Game{}, err
	}
	game := newGame(header.At.Line)
	game.setRules(unstatedRules)
	var fault source.FirstFault
	if size := psqHeader().FindStringSubmatch(header.Text); size[1] != "15" || size[2] != "15" {
		fault.Note(header.At, boardSizeError(size[1]+"×"+size[2]))
	} else if psqCrowdedHeader().MatchString(header.Text) {
		fault.Note(header.At, errPSQOnOneLine)
	}
	var footer []source.Line
	for line, ok := p.nextInGame(); ok; line, ok = p.nextInGame() {
		if fault.Err != nil {
			continue
		}
		switch numbers, _ := parseNumbers(line.Text); {
		case line.Cut:
			fault.Note(line.At, source.TooLong("the line"))
		case len(numbers) < 2 && len(footer) < maxPSQFooter:
			footer = append(footer, line)
		case len(footer) > 0:
			fault.Note(footer[0].At, notAPSQMoveError(footer[0]))
		default:
			fault.Note(line.At, addPSQMove(&game, numbers[0], numbers[1]))
		}
	}
	if fault.Err != nil {
		return Game{}, fault.Err
	}
	err = readPSQFooter(&game, footer)
	return game, err
}

// findHeader passes over a title. Moves before the header are a game that has lost its own.
func (p *psqParser) findHeader() (source.Line, error) {
	var fault source.FirstFault
	for line, ok := p.nextInGame(); ok; line, ok = p.nextInGame() {
		if numbers, _ := parseNumbers(line.Text); len(numbers) > 1 || scan.HasMoveList(line.Text) {
			fault.Note(line.At, errNoPSQHeader)
		}
	}
	if fault.Err != nil {
		return source.Line{}, fault.Err
	}
	if header, ok := p.lines.Next(); ok {
		return header, nil
	}
	return source.Line{}, io.EOF
}

// nextInGame returns the next line, unless it is a header.
func (p *psqParser) nextInGame() (source.Line, bool) {
	if line, ok := p.lines.Peek(0); !ok || isPSQHeader(line.Text) {
		return source.Line{}, false
	}
	return p.lines.Next()
}

func addPSQMove(game *Game, x, y int) error {
	p := renju.PointXY(x-1, y-1)
	if p == renju.NoPoint {
		return fmt.Errorf("move %d: %d,%d is %w: x and y run from 1 to 15", len(game.Moves)+1, x, y, renju.ErrOffBoard)
	}
	return game.add(renju.NoColor, p)
}

func notAPSQMoveError(line source.Line) error {
	return fmt.Errorf(`%s is not a move: write x,y,milliseconds, like "8,8,0"; only two names and a status may follow the moves`,
		words.Quote(line.Text))
}

// readPSQFooter reads the lines after the moves, from the last. It is strict, because
// a damaged last move would otherwise pass for a name.
func readPSQFooter(game *Game, footer []source.Line) error {
	if league, ok := psqLeagueOf(footer); ok {
		rules, err := phrase.RulesNamed(league)
		if err != nil {
			return footer[len(footer)-1].At.Wrap(err)
		}
		game.setRules(rules)
		footer = footer[:len(footer)-1]
	}
	hasStatus := false
	if n := len(footer) - 1; n >= 0 {
		// With no names before it, a larger number is a move that was cut short.
		if status, ok := parseNumbers(footer[n].Text); ok && (n > 0 || status[0] < 1) {
			footer, hasStatus = footer[:n], true
		}
	}
	switch footer = withoutPSQResult(footer); {
	case len(footer) == 2 && !hasStatus && slices.ContainsFunc(footer, isPSQRemark):
		// Someone's notes stand in place of the names.
	case len(footer) == 2 && isPSQName(footer[0].Text, hasStatus):
		game.Black, game.White = unquotePSQName(footer[0].Text), unquotePSQName(footer[1].Text)
		decoder{}.decodeInto(game, footer[0].At.Line, strings.Clone, &game.Black, &game.White)
	case len(footer) == 1 && hasStatus && !psqDamagedMove().MatchString(footer[0].Text):
		// One player has no name, and nothing says which.
	case len(footer) > 0:
		return footer[0].At.Wrap(notAPSQMoveError(footer[0]))
	}
	return nil
}

// withoutPSQResult removes a line such as "anna (five)" from below the names, which may then share one: "anna - ivan".
func withoutPSQResult(footer []source.Line) []source.Line {
	if len(footer) < 2 {
		return footer
	}
	players, last := footer[:len(footer)-1], footer[len(footer)-1].Text
	if pair := psqPairing().FindStringSubmatch(players[0].Text); len(players) == 1 && pair != nil {
		players = []source.Line{{At: players[0].At, Text: pair[1]}, {Text: pair[2]}}
	}
	_, isResult := phrase.EndingOf(last)
	winner := psqVictory().ReplaceAllString(last, "")
	if len(players) == 2 && (isResult || winner == players[0].Text || winner == players[1].Text) {
		return players
	}
	return footer
}

// isPSQRemark reports whether a line is a result, or a tag such as "Date: today".
func isPSQRemark(line source.Line) bool {
	_, isResult := phrase.EndingOf(line.Text)
	return isResult || strings.Contains(line.Text, ": ")
}

// isPSQName tells the first of two names from a damaged last move.
func isPSQName(line string, hasStatus bool) bool {
	return hasStatus && (!strings.ContainsAny(line, ",;") || unquotePSQName(line) != line) || !psqDamagedMove().MatchString(line)
}

// psqLeagueOf returns the league on a footer's last line. After a status it may be any name.
func psqLeagueOf(footer []source.Line) (name string, ok bool) {
	n := len(footer)
	if n == 0 {
		return "", false
	}
	league := psqLeague().FindStringSubmatch(footer[n-1].Text)
	if league == nil {
		return "", false
	}
	if n > 1 {
		_, ok = parseNumbers(footer[n-2].Text)
	}
	return league[1], ok || psqLeagueName().MatchString(league[1])
}

func appendPSQ(dst []byte, game *Game) []byte {
	dst = append(dst, "Piskvorky 15x15, 0:0, 0\n"...) // 0:0 is two people, and not engines
	for _, move := range game.Moves {
		x, y := move.Point.XY()
		dst = fmt.Appendf(dst, "%d,%d,0\n", x+1, y+1)
	}
	if black, white := written(game.Black), written(game.White); black != "" || white != "" {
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
	if name == "" || len(numbers) > 1 || !isPSQName(name, true) || source.IsComment(name) || isPSQHeader(name) ||
		source.Trim(name) != name || unquotePSQName(name) != name || psqPairing().MatchString(name) {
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
