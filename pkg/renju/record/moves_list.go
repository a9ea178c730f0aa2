package record

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A moveList is a game being put together from lines.
type moveList struct {
	game        Game
	fault       firstFault
	points      []renju.Point // the moves of game
	lines, size int           // size counts on after a fault
	kind        lineKind
	last        layout      // of its last line
	gameNumber  int         // the number before its first line, if that counts games
	id          renju.Point // the word before its first line, if that looks like a point
	downThePage bool
	numbered    bool // whether its moves are numbered
	colored     bool // whether its lines start with the colour of their move
	bareNumber  bool // whether its last line ends in a move number
	hasWord     bool // whether it has had a result word
	hasGaps     bool // whether there are empty lines within it
	closed      bool // whether a result has ended it
}

// goesOnWith reports whether line belongs to this game rather than starting the next.
func (l *moveList) goesOnWith(line *moveLine) bool {
	switch {
	case line.kind == listLine && line.score && line.size+line.numbers == 0 && !line.word:
		return true
	case l.closed, line.kind != l.kind, line.labelled:
		return false
	case line.kind == turnLine && line.facts != nil && line.facts.ID != "" && line.facts.ID != l.game.ID:
		return false
	case line.word && (!l.colored || line.size != 1):
		return l.downThePage && line.size == 0 && !l.hasWord && line.heading == nil
	case line.numbersMoves() && l.numbered:
		return line.number != 1 || line.lead > 0 || l.size == 1 && line.size == 1 && (line.half || line.heading == nil)
	case line.heading != nil:
		return l.downThePage && line.heading.odd != nil && line.numbers == 0 && !l.restartsWith(line)
	case line.numbers > 0:
		return l.downThePage && line.short() && (line.number != 1 || l.size == 0) || l.countsOnTo(line)
	case line.afterGap && !l.hasGaps && (l.restartsWith(line) || l.size%2 == 1 && line.color == renju.Black):
		return false
	case l.colored && (line.word || line.color != renju.NoColor):
		return line.short() && !l.restartsWith(line)
	}
	return l.downThePage && line.short() || 0 < line.size && line.size <= l.owed() && line.err == nil
}

// restartsWith reports whether line starts with the same move as this game did.
func (l *moveList) restartsWith(line *moveLine) bool {
	return l.size > 1 && len(l.points) > 0 && l.points[0] == line.first()
}

// countsOnTo reports whether the line's first number is that of this game's next move or pair.
func (l *moveList) countsOnTo(line *moveLine) bool {
	before := l.size + line.lead
	return line.number > 1 && l.gameNumber <= 1 && (line.number == before+1 || 2*(line.number-1) == before) &&
		!startsAfresh(line.points) && areApart(l.points, line.points)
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

func (l *moveList) add(line *moveLine) {
	if l.colored && line.size == 1 && line.side() != renju.NoColor {
		line.color, line.word, line.result = line.side(), false, renju.Ongoing
	}
	if line.heading != nil {
		l.addHeading(line.heading, line.numbers > 0)
	}
	if line.facts != nil {
		l.game.absorb(line.facts, line.at.line)
	}
	if l.fault.err == nil {
		l.fault.note(line.at, l.read(line))
	}
	if l.lines == 0 {
		l.kind = line.kind
	}
	l.closed = line.score || line.kind == gameLine || line.word && l.lines > 0
	l.numbered = l.numbered || line.numbersMoves()
	l.colored = l.colored || line.color != renju.NoColor
	l.hasWord = l.hasWord || line.word
	l.hasGaps = l.hasGaps || line.afterGap && l.lines > 0
	l.last, l.bareNumber = line.layout, line.bareNumber
	l.size += line.size
	l.lines++
}

// addHeading takes in the titles above a line. Among single moves, an odd one is likelier to be a damaged move.
func (l *moveList) addHeading(h *heading, isNumbered bool) {
	if l.fault.err == nil {
		l.fault = h.fault
	}
	l.game.absorb(&h.facts, 0)
	l.fault.note(place{line: l.game.Line}, l.game.setResult(h.facts.Result))
	switch {
	case h.odd == nil, !l.downThePage, isNumbered:
	case l.lines > 0:
		l.fault.note(h.odd.at, fmt.Errorf(`%s is not a move: write a column and a row, like "h8" (the game starts on line %d)`, quote(h.odd.text), l.game.Line))
	case !h.oddWarned:
		l.game.warn(skipped(h.odd.at.line, h.odd.text, "a title"))
	}
}

// addFooter takes in the titles that end the file.
func (l *moveList) addFooter(h *heading) {
	l.downThePage = l.downThePage && !l.closed
	h.facts.Black, h.facts.White = cmp.Or(l.game.Black, h.facts.Black), cmp.Or(l.game.White, h.facts.White)
	l.addHeading(h, false)
}

func (l *moveList) read(line *moveLine) error {
	turn := renju.Black + renju.Color(l.size%2)
	switch {
	case line.err != nil && l.lines > 0:
		return fmt.Errorf("%w (counting on this line; the game starts on line %d)", line.err, l.game.Line)
	case line.err != nil:
		return line.err
	case line.color != renju.NoColor && line.color != turn:
		return wrongColorError(l.size+1, line.color)
	case line.numbersMoves():
		if err := line.checkNumber(l.size); err != nil {
			return err
		}
	}
	if err := l.game.setResult(line.result); err != nil {
		return err
	}
	if l.points == nil {
		l.points = line.points
	} else {
		l.points = append(l.points, line.points...)
	}
	return l.game.addAll(line.points)
}

// isPlain reports whether a line has moves, and nothing that marks it as the start of a game.
func (l *moveLine) isPlain() bool {
	return l.kind == listLine && l.size > 0 && l.heading == nil && !l.word && !l.labelled && l.numbers == 0
}

// seemsToGoOnWith reports whether a line that starts a game looks like the rest of this one.
func (l *moveList) seemsToGoOnWith(line *moveLine) bool {
	switch {
	case l.size == 0, l.fault.err != nil:
		return false
	case line.kind == gameLine, line.kind == turnLine: // rows of a sheet, whose ids may number the moves
		if line.kind != l.kind || l.size > 2 || line.size > 2 {
			return false
		}
	case l.closed:
		return false
	case line.word:
		return line.size == 0 && !l.hasWord && !line.afterGap
	case l.downThePage: // a title came between
		if line.first() == center || line.heading != nil && line.heading.afterGap {
			return false
		}
	case !line.isPlain(), line.afterGap, l.last.padding > 1, line.padding > 1:
		return false
	}
	return looksCut(l.points, line.points)
}

var center = renju.PointXY(renju.Size/2, renju.Size/2)

// looksCut reports whether two lists of moves look more like the parts of one game than like two.
func looksCut(before, after []renju.Point) bool {
	if len(after) == 0 || startsAfresh(after) || after[0] == center && len(after) > len(before) || !areApart(before, after) {
		return false
	}
	game, err := renju.Replay(renju.Options{OnForbidden: renju.Ignore}, before)
	const toTheEnd = 2 // a block, and the five
	return err == nil && game.Status() == renju.Ongoing && (len(after) <= toTheEnd || game.Unstoppable() == renju.Stoppable)
}

// startsAfresh reports whether moves open as a game of Renju does: in the centre, and then beside it.
func startsAfresh(moves []renju.Point) bool {
	if len(moves) < 3 || moves[0] != center {
		return false
	}
	x, y := moves[1].XY()
	return max(x, y) <= renju.Size/2+1 && min(x, y) >= renju.Size/2-1
}

// areApart reports whether the later moves use no point of the earlier ones. The last of
// several may, since a game can end on an occupied point.
func areApart(before, after []renju.Point) bool {
	if len(after) > 1 {
		after = after[:len(after)-1]
	}
	var taken [256]bool
	for _, p := range before {
		taken[p] = p != renju.Pass
	}
	return len(before) > 0 && len(after) > 0 && !slices.ContainsFunc(after, func(p renju.Point) bool { return taken[p] })
}
