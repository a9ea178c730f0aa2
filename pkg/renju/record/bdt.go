package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/typed"
)

// A bdtParser reads ShowRenju's files, which hold a game a line:
//
//	EVENT=[BLACK,WHITE,RESULT,MOVES,OTHER_FIFTH,SWAP,COMMENT]
//	Club,2024=[Anna,Ivan,+,8899A6,?,-,]
//
// A move is two hex digits from 1: the column, and the row from the bottom.
type bdtParser struct{ lines *source.Lines }

var (
	bdtGame    = scan.Pattern(`=\[([^,]*),([^,]*),\s*([-+=]?)\s*,([^,]*),(.*)\]$`)
	bdtResults = map[string]renju.Status{"+": renju.BlackWins, "-": renju.WhiteWins, "=": renju.Draw}

	errNotBDT = errors.New(`a .bdt game is one line like "Event=[Black,White,+,8899A6,?,-,]", with no comma in a name`)
)

func claimsBDT(line string, _ []byte) bool {
	_, fields, ok := strings.Cut(line, "=[")
	return ok && strings.Count(fields, ",") >= 6 && !strings.Contains(line, "(;") && (strings.HasSuffix(line, "]") || !typed.HoldsMove(fields))
}

func newBDTParser(lines *source.Lines) parser { return bdtParser{lines} }

func (p bdtParser) next() (Game, error) {
	line, ok := p.lines.Next()
	for ok && !line.Cut && !strings.ContainsAny(line.Text, "[]") && strings.Count(line.Text, ",") < 3 && !scan.HasMoveList(line.Text) {
		line, ok = p.lines.Next() // a title
	}
	if !ok {
		return Game{}, io.EOF
	}
	game, err := p.readGame(line)
	return game, line.At.Wrap(err)
}

func (p bdtParser) readGame(line source.Line) (Game, error) {
	fields := bdtGame().FindStringSubmatch(line.Text)
	switch {
	case line.Cut:
		return Game{}, source.TooLong("the line")
	case fields == nil:
		return Game{}, errNotBDT
	case strings.Count(line.Text, "=[") > 1:
		return Game{}, errors.New("the line holds more than one game, so the file has lost its line ends")
	}
	game := newGame(line.At.Line)
	game.Event, _, _ = strings.Cut(line.Text, "=[")
	game.Black, game.White, game.Result = fields[1], fields[2], bdtResults[fields[3]]
	tidy := func(text string) string { return strings.Clone(strings.TrimSpace(strings.Trim(text, ","))) } // an empty event is a lone comma
	decoder{}.decodeInto(&game, game.Line, tidy, &game.Black, &game.White)
	decoder{}.decodeInto(&game, game.Line, tidy, &game.Event)
	if rest := strings.SplitN(fields[5], ",", 3); len(rest) == 3 && strings.TrimSpace(rest[2]) != "" {
		p.lines.Source.HadComments = true
	}
	for moves := strings.TrimSpace(scan.Plain(fields[4])); moves != ""; moves = moves[2:] {
		point, err := parseBDTMove(moves[:min(len(moves), 2)])
		if err != nil {
			return Game{}, fmt.Errorf("move %d: %w", len(game.Moves)+1, err)
		}
		if err := game.add(renju.NoColor, point); err != nil {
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
		return p, fmt.Errorf(`%s is not a move: write two hex digits, like "88"`, words.Quote(digits))
	case code == 0:
		return renju.Pass, nil
	case p == renju.NoPoint:
		return p, fmt.Errorf("%s is %w: both digits run from 1 to F", words.Quote(digits), renju.ErrOffBoard)
	}
	return p, nil
}
