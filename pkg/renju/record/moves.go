package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A movesParser reads what people type. A line is a game, unless its move numbers go on
// from the line before, that line ends in a comma, or the whole file is written down the page.
type movesParser struct {
	source      moveSource
	ahead       []moveLine
	taken       int // how many of ahead are used up
	downThePage bool
	before      moveList // the last game
	rulesAbove  ruling   // those of the last heading that had any, as a guess for the games after its own
}

var errMixedLayout = errors.New("these lines hold one move each, among longer lines or result words, so it is unclear where a game ends: " +
	"write one game a line, or number the moves")

// claimsMoves wants a list of moves, or the header of a sheet that has one.
func claimsMoves(line string, rest []byte) bool {
	_, rest = cutLine(rest)
	below, _ := cutLine(rest)
	return isMoveList(line) || holdsMoveList(below) && sheetOf(charset.Decode(line), charset.Decode(below), false) != nil
}

func newMovesParser(lines *lineReader) parser {
	p := &movesParser{source: moveSource{lines: lines}, downThePage: true}
	// Looking further than the longest game would settle nothing.
	for i := 0; i <= maxMoves && p.downThePage; i++ {
		line := p.peek(i)
		if line == nil {
			break
		}
		p.downThePage = line.short() && line.kind != gameLine && (!line.word || line.size == 0 || line.side() != renju.NoColor)
	}
	return p
}

// peek returns the line that is n after the next, or nil. It is good until the next call of peek or take.
func (p *movesParser) peek(n int) *moveLine {
	for len(p.ahead) <= p.taken+n {
		line, ok := p.source.next()
		if !ok {
			return nil
		}
		p.ahead = append(p.ahead, line)
	}
	return &p.ahead[p.taken+n]
}

func (p *movesParser) take() moveLine {
	line := p.ahead[p.taken]
	if p.taken++; p.taken > len(p.ahead)/2 {
		p.ahead, p.taken = slices.Delete(p.ahead, 0, p.taken), 0
	}
	return line
}

func (p *movesParser) next() (Game, error) {
	if p.peek(0) == nil {
		return Game{}, io.EOF
	}
	p.source.idle = max(0, p.source.idle-idleLinesPerGame)
	first := p.take()
	list := moveList{game: newGame(first.at.line), downThePage: p.downThePage || first.kind == turnLine}
	if err := p.begin(&list, &first); err != nil {
		p.before = moveList{}
		return Game{}, first.at.wrap(err)
	}
	p.carryRules(&list.game, &first)
	list.add(&first)
	for p.peek(0) != nil && (list.goesOnWith(p.peek(0)) || p.wraps(&list)) {
		line := p.take()
		list.add(&line)
	}
	if footer := p.source.heading; p.peek(0) == nil && footer != nil {
		list.addFooter(footer)
	}
	p.before = list
	return list.game, list.fault.err
}

// carryRules gives a game that names no rules those of an earlier heading, which may have been meant for the whole file.
func (p *movesParser) carryRules(game *Game, first *moveLine) {
	switch h := first.heading; {
	case h != nil && h.hasRules:
		if p.rulesAbove = (ruling{h.facts.Rules, h.facts.RulesDoubt}); h.facts.Rules != renju.Renju {
			p.rulesAbove.assumed = "the rules are those named above an earlier game"
		}
	case !first.hasRules:
		game.setRules(p.rulesAbove)
	}
}

// begin settles what the first line of a game is, by the lines round it.
func (p *movesParser) begin(list *moveList, first *moveLine) error {
	second := p.peek(0)
	if second == nil {
		second = &moveLine{}
	}
	isOtherSide := first.side() != renju.NoColor && second.side() == first.side().Opponent() && areApart(first.points, second.points)
	switch {
	case isOtherSide && first.size == 1 && second.size == 1:
		list.colored = true
	case isOtherSide && first.colon && second.colon && !startsAfresh(second.points):
		p.take()
		return errByColor
	case (isOtherSide || first.owned && second.owned) && looksCut(first.points, second.points):
		second.warn(MayContinue, "this line and the one before were read as two games, but may be each colour's stones in one position")
	case !p.downThePage && first.single() != renju.NoPoint && second.single() != renju.NoPoint && second.single() != first.single():
		for line := second; line != nil && line.size == 1 && line.numbers == 0; line = p.peek(0) {
			p.take()
		}
		return errMixedLayout
	}
	if p.startsWithID(first, second) {
		list.id = first.first()
		first.skip(strings.ToUpper(list.id.String()), "the game's id")
		first.points, first.size, first.labelled = first.points[1:], first.size-1, true
	}
	p.readGameNumber(list, first)
	p.doubtStart(first, second)
	return nil
}

// doubtStart warns if a game's first line may be something else.
func (p *movesParser) doubtStart(first, second *moveLine) {
	switch {
	case p.before.seemsToGoOnWith(first):
		first.warn(MayContinue, fmt.Sprintf("the line was read as a game, but may be the rest of the one on line %d: "+
			"put a game on one line or number its moves, and end it with a result or an empty line", p.before.game.Line))
	case first.indent > 0 && first.isPlain() && first.first() != center && first.indent != second.indent && first.indent != p.before.last.indent:
		first.warn(TextSkipped, "the empty cell that starts the line was passed over, but may stand for a lost first move")
	case p.downThePage && first.size == 0 && first.side() != renju.NoColor && second.single() != renju.NoPoint:
		first.warn(TextSkipped, fmt.Sprintf("%q was taken for the winner, but may head a column of only that colour's moves", first.side()))
	case first.heading != nil && first.capital && isNumberOne(first.single()) && second.single() == pointAbove(first.single()):
		first.warn(TextSkipped, "the title was passed over, but may head a column of ids, which were read as moves")
	}
}

// startsWithID reports whether a line's first point, such as G1, names its game. In a sheet
// with no header that shows by how it is set apart, or by the ids counting up.
func (p *movesParser) startsWithID(line, below *moveLine) bool {
	if line.kind != listLine || len(line.points) < 2 || line.numbers > 0 || line.word || !line.capital && !line.firstDelimited {
		return false
	}
	switch {
	case p.before.id != renju.NoPoint && line.first() == pointAbove(p.before.id):
		return true
	case isNumberOne(line.first()) && len(below.points) > 1 && below.first() == pointAbove(line.first()):
		return true
	}
	return line.setApart && line.first() != center && (isNumberOne(line.first()) || p.before.id != renju.NoPoint || line.capital && !line.laterCapital)
}

func isNumberOne(p renju.Point) bool {
	_, y := p.XY()
	return p.OnBoard() && y == renju.Size-1
}

func pointAbove(p renju.Point) renju.Point {
	x, y := p.XY()
	return renju.PointXY(x, y-1)
}

// readGameNumber takes a single number before a line for that of the game, if it can be.
func (p *movesParser) readGameNumber(list *moveList, line *moveLine) {
	if line.numbers != 1 || line.lead > 0 || line.half || line.kind == turnLine {
		return
	}
	counts := p.before.gameNumber > 0 && line.number == p.before.gameNumber+1
	if line.short() && (line.number <= 1 || p.downThePage || !counts && line.first() != center) {
		return
	}
	if !counts && !line.labelled && 1 < line.number && line.number <= renju.Size*renju.Size && line.first() != center && p.before.gameNumber == 0 {
		line.warn(MayContinue, fmt.Sprintf("the number %d was taken for that of the game: "+
			"if it is that of a move, the earlier moves are missing", line.number))
	}
	list.gameNumber, line.numbers, line.labelled = line.number, 0, true
}

// wraps reports whether the list's last line ends in a comma or the like because the next
// goes on from it. The short rows of a sheet end in commas too, but are all equally wide.
func (p *movesParser) wraps(list *moveList) bool {
	last, next := list.last, p.peek(0)
	if !last.dangles || list.closed || !next.isPlain() || !areApart(list.points, next.points) {
		return false
	}
	if list.lines > 1 || last.prose && (next.cells != last.cells || !startsAfresh(next.points)) {
		return true
	}
	points := slices.Clone(list.points)
	for i := 0; len(points) <= renju.Size*renju.Size; i++ {
		line := p.peek(i)
		if line == nil || !line.isPlain() || !areApart(points, line.points) {
			break
		}
		if !line.dangles {
			return line.padding == 0 && line.cells != last.cells
		}
		points = append(points, line.points...)
	}
	return false
}
