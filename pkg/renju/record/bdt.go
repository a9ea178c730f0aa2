package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A bdtParser reads ShowRenju's files, which hold a game a line:
//
//	EVENT=[BLACK,WHITE,RESULT,MOVES,OTHER_FIFTH,SWAP,COMMENT]
//	Club,2024=[Anna,Ivan,+,8899A6,?,-,]
//
// A move is two hex digits from 1: the column, and the row from the bottom.
type bdtParser struct{ lines *lineReader }

var (
	bdtGame    = pattern(`=\[([^,]*),([^,]*),\s*([-+=]?)\s*,([^,]*),.*\]$`)
	bdtResults = map[string]renju.Status{"+": renju.BlackWins, "-": renju.WhiteWins, "=": renju.Draw}

	errNotBDT = errors.New(`a .bdt game is one line like "Event=[Black,White,+,8899A6,?,-,]", with no comma in a name`)
)

func claimsBDT(line string, _ []byte) bool {
	_, fields, ok := strings.Cut(line, "=[")
	return ok && strings.Count(fields, ",") >= 6 && !strings.Contains(line, "(;") && (strings.HasSuffix(line, "]") || !holdsMove(fields))
}

func newBDTParser(lines *lineReader) parser { return bdtParser{lines} }

func (p bdtParser) next() (Game, error) {
	line, ok := p.lines.next()
	for ok && !line.cut && !strings.ContainsAny(line.text, "[]") && strings.Count(line.text, ",") < 3 && !holdsMoveList(line.text) {
		line, ok = p.lines.next() // a title
	}
	if !ok {
		return Game{}, io.EOF
	}
	game, err := readBDTGame(line)
	if err != nil {
		return Game{}, line.at.wrap(err)
	}
	return game, nil
}

func readBDTGame(line textLine) (Game, error) {
	fields := bdtGame().FindStringSubmatch(line.text)
	switch {
	case line.cut:
		return Game{}, tooLongError("the line")
	case fields == nil:
		return Game{}, errNotBDT
	case strings.Count(line.text, "=[") > 1:
		return Game{}, errors.New("the line holds more than one game, so the file has lost its line ends")
	}
	game := newGame(line.at.line)
	game.setNames(game.Line, strings.TrimSpace(fields[1]), strings.TrimSpace(fields[2]), charset.Hint{})
	game.Result = bdtResults[fields[3]]
	for moves := strings.TrimSpace(plainText(fields[4])); moves != ""; moves = moves[2:] {
		p, err := parseBDTMove(moves[:min(len(moves), 2)])
		if err != nil {
			return Game{}, fmt.Errorf("move %d: %w", len(game.Moves)+1, err)
		}
		if err := game.add(renju.NoColor, p); err != nil {
			return Game{}, err
		}
	}
	return game, nil
}

func parseBDTMove(digits string) (renju.Point, error) {
	code, err := strconv.ParseUint(digits, 16, 8)
	p := renju.PointXY(int(code>>4)-1, renju.Size-int(code&0x0F))
	switch {
	case err != nil || len(digits) < 2:
		return p, fmt.Errorf(`%s is not a move: write two hex digits, like "88"`, quote(digits))
	case code == 0:
		return renju.Pass, nil
	case p == renju.NoPoint:
		return p, fmt.Errorf("%s is %w: both digits run from 1 to F", quote(digits), renju.ErrOffBoard)
	}
	return p, nil
}
