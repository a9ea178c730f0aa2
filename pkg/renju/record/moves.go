package record

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A movesParser reads move lists. A line is a game, unless its move numbers go on
// from the line before, or the whole file is written down the page.
type movesParser struct {
	lines       lineReader
	ahead       []moveLine
	started     bool // whether the line that may be a title has been read
	downThePage bool
}

var errMixedLayout = errors.New("these lines hold one move each and others hold more, so it is unclear where a game ends: " +
	"write one game a line, or number the moves")

func newMovesParser(text *source) *movesParser {
	p := &movesParser{lines: lineReader{text: text}, downThePage: true}
	// No game has more lines than this, so looking further would settle nothing.
	for i := 0; i <= maxMoves && p.downThePage; i++ {
		line, ok := p.peek(i)
		if !ok {
			break
		}
		p.downThePage = line.short() && (!line.word || line.size == 0)
	}
	return p
}

// peek returns the line that is n after the next, if the file has one.
func (p *movesParser) peek(n int) (moveLine, bool) {
	for len(p.ahead) <= n {
		raw, ok := p.lines.next()
		if !ok {
			return moveLine{}, false
		}
		if strings.HasPrefix(raw.text, "#") || isRuledLine(raw.text) && !raw.cut {
			continue
		}
		line := parseMoveLine(raw.text)
		line.at = raw.at
		switch {
		case raw.cut && !strings.Contains(raw.text, "#"):
			line.points, line.err = nil, tooLongError("the line")
		case len(line.points) > maxMoves:
			line.points, line.err = nil, errTooManyMoves
		case !p.started && line.err != nil && isTitle(raw.text):
			p.started = true
			continue
		case !p.started && line.err != nil && isWordy(raw.text):
			line.err = fmt.Errorf("%w; if this line is a title, start it with #", line.err)
		}
		p.started = true
		p.ahead = append(p.ahead, line)
	}
	return p.ahead[n], true
}

func isTitle(text string) bool {
	text, _, _ = strings.Cut(text, "#")
	return !holdsMove(text) && !numberPair.MatchString(text)
}

// isWordy reports whether text starts with a word rather than a move.
func isWordy(text string) bool { return span(text, isLetter) > 2 }

func (p *movesParser) take() moveLine {
	line := p.ahead[0]
	p.ahead = p.ahead[1:]
	return line
}

func (p *movesParser) next() (Game, error) {
	first, ok := p.peek(0)
	if !ok {
		return Game{}, io.EOF
	}
	if p.skipUnclearLines() {
		return Game{}, first.at.wrap(errMixedLayout)
	}
	list := moveList{game: newGame(first.at.line), downThePage: p.downThePage}
	list.add(p.take())
	for line, ok := p.peek(0); ok && list.goesOnWith(line); line, ok = p.peek(0) {
		list.add(p.take())
	}
	return list.game, list.fault.err
}

// skipUnclearLines passes over what looks like a game written down the page in a
// file of one game a line, and reports whether there was one.
func (p *movesParser) skipUnclearLines() bool {
	first, _ := p.peek(0)
	if p.downThePage || !first.single() {
		return false
	}
	if second, _ := p.peek(1); !second.single() || first.points[0] == second.points[0] {
		return false
	}
	for line := first; line.single(); line, _ = p.peek(0) {
		p.take()
	}
	return true
}

// A moveList is a game being put together from lines.
type moveList struct {
	game        Game
	fault       firstFault
	lines       int
	downThePage bool
	numbered    bool // whether its moves are numbered
	bareNumber  bool // whether its last line ends in a move number
	hasWord     bool // whether it has had a result word
	closed      bool // whether a result has ended it
}

// goesOnWith reports whether line belongs to this game rather than starting the next.
func (l *moveList) goesOnWith(line moveLine) bool {
	switch {
	case l.closed:
		return false
	case line.word:
		return l.downThePage && line.size == 0 && !l.hasWord
	case line.score && line.size == 0:
		return true
	case line.numbersMoves() && l.numbered:
		return line.number != 1 || line.lead > 0 || len(l.game.Moves) == 1 && line.size == 1
	case line.numbers > 0:
		return l.downThePage && line.short() && (line.number != 1 || len(l.game.Moves) == 0)
	}
	return l.downThePage && line.short() || line.err == nil && line.size <= l.owed()
}

// owed returns how many more moves the last move number has room for.
func (l *moveList) owed() int {
	switch {
	case !l.numbered:
		return 0
	case l.bareNumber:
		return 2
	}
	return len(l.game.Moves) % 2
}

func (l *moveList) add(line moveLine) {
	if line.err != nil && l.lines > 0 {
		line.err = fmt.Errorf("in the game that starts on line %d, this line's %w", l.game.Line, line.err)
	}
	l.fault.note(line.at, line.err)
	if line.numbersMoves() {
		l.numbered = true
		l.fault.note(line.at, checkMoveNumber(line.number, len(l.game.Moves)+line.lead))
	}
	l.fault.note(line.at, l.game.addAll(line.points))
	if line.result != renju.Ongoing {
		if l.game.Result != renju.Ongoing && l.game.Result != line.result {
			l.fault.note(line.at, errTwoResults)
		}
		l.game.Result = line.result
	}
	l.closed = line.score || line.word && l.lines > 0
	l.hasWord = l.hasWord || line.word
	l.bareNumber = line.bareNumber
	l.lines++
}

// checkMoveNumber catches a lost line, which would give later stones the wrong colour.
// A number counts either moves or pairs of them.
func checkMoveNumber(number, movesBefore int) error {
	if movesBefore == 0 || number == movesBefore+1 || number == movesBefore/2+1 {
		return nil
	}
	return fmt.Errorf("the number %d comes after %d moves: restore what is missing, or correct the number", number, movesBefore)
}
