package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A movesParser reads move lists. A line is a game, unless its move numbers go on
// from the line before, or the whole file is written down the page.
type movesParser struct {
	lines       *lineReader
	ahead       []moveLine
	taken       int  // how many of ahead are used up
	started     bool // whether the line that may be a title has been read
	downThePage bool
}

var errMixedLayout = errors.New("these lines hold one move each, among longer lines or result words, so it is unclear where a game ends: " +
	"write one game a line, or number the moves")

func newMovesParser(lines *lineReader) *movesParser {
	p := &movesParser{lines: lines, downThePage: true}
	// Looking further than the longest game would settle nothing.
	for i, held := 0, 0; i <= maxMoves && held <= maxToken && p.downThePage; i++ {
		line, ok := p.peek(i)
		if !ok {
			break
		}
		held += len(line.moves)
		p.downThePage = line.short() && (!line.word || line.size == 0)
	}
	return p
}

// peek returns the line that is n after the next, if the file has one.
func (p *movesParser) peek(n int) (moveLine, bool) {
	for len(p.ahead) <= p.taken+n {
		raw, ok := p.lines.next()
		if !ok {
			return moveLine{}, false
		}
		if strings.HasPrefix(raw.text, "#") || isRuledLine(raw.text) && !raw.cut {
			continue
		}
		line := parseMoveLine(raw.text)
		line.at, line.moves = raw.at, strings.Clone(line.moves) // a long comment need not be kept
		if raw.cut && !strings.Contains(raw.text, "#") {
			line.err = tooLongError("the line")
		} else if !p.started && !line.readable() {
			if p.started = true; isTitle(raw.text) {
				continue
			}
			if _, err := line.points(); isWordy(line.moves) {
				line.err = fmt.Errorf("%w; if this line is a title, start it with #", err)
			}
		}
		p.started = true
		p.ahead = append(p.ahead, line)
	}
	return p.ahead[p.taken+n], true
}

func isTitle(text string) bool {
	text, _, _ = strings.Cut(text, "#")
	return !holdsMove(text) && !numberPair.MatchString(text)
}

// isWordy reports whether text starts with a word rather than a move.
func isWordy(text string) bool { return span(text, isLetter) > 2 }

func (p *movesParser) take() moveLine {
	line := p.ahead[p.taken]
	if p.taken++; p.taken > len(p.ahead)/2 {
		p.ahead, p.taken = slices.Delete(p.ahead, 0, p.taken), 0
	}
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
	if p.downThePage || first.single() == renju.NoPoint {
		return false
	}
	if second, _ := p.peek(1); second.single() == renju.NoPoint || second.single() == first.single() {
		return false
	}
	for line := first; line.size == 1 && line.numbers == 0; line, _ = p.peek(0) {
		p.take()
	}
	return true
}

// A moveList is a game being put together from lines.
type moveList struct {
	game        Game
	fault       firstFault
	lines, size int // size counts on after a fault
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
		return line.number != 1 || line.lead > 0 || l.size == 1 && line.size == 1
	case line.numbers > 0:
		return l.downThePage && line.short() && (line.number != 1 || l.size == 0)
	}
	return l.downThePage && line.short() || 0 < line.size && line.size <= l.owed() && line.readable()
}

// owed returns how many more moves the last move number has room for.
func (l *moveList) owed() int {
	switch {
	case !l.numbered:
		return 0
	case l.bareNumber:
		return 2
	}
	return l.size % 2
}

func (l *moveList) add(line moveLine) {
	if l.fault.err == nil {
		l.fault.note(line.at, l.read(line))
	}
	l.closed = line.score || line.word && l.lines > 0
	l.numbered = l.numbered || line.numbersMoves()
	l.hasWord = l.hasWord || line.word
	l.bareNumber = line.bareNumber
	l.size += line.size
	l.lines++
}

func (l *moveList) read(line moveLine) error {
	points, err := line.points()
	switch {
	case err != nil && l.lines > 0:
		return fmt.Errorf("%w (counting on this line; the game starts on line %d)", err, l.game.Line)
	case err != nil:
		return err
	case line.result == renju.Ongoing:
	case l.game.Result == renju.Ongoing:
		l.game.Result = line.result
	case l.game.Result != line.result:
		return errTwoResults
	}
	if line.numbersMoves() {
		if err := checkMoveNumber(line.number, l.size+line.lead); err != nil {
			return err
		}
	}
	return l.game.addAll(points)
}

// checkMoveNumber catches a lost line, which would give later stones the wrong colour.
// A number counts either moves or pairs of them.
func checkMoveNumber(number, movesBefore int) error {
	if movesBefore == 0 || number == movesBefore+1 || number == movesBefore/2+1 {
		return nil
	}
	return fmt.Errorf("the number %d comes after %d moves: restore what is missing, or correct the number", number, movesBefore)
}
