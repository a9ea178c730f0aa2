package typed

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// across is the layout of a game a line.
//
//	game = [ heading ] [ the game's number | its id ] line { more } [ result ]
//	more = a line whose move numbers go on, or one below a line that ends in a comma
type across struct {
	stream *stream
	// These are of the last game, if it had them.
	number, indent int
	id             renju.Point
}

var errMixedLayout = errors.New("these lines hold one move each, among longer lines or result words, so it is unclear where a game ends: " +
	"write one game a line, or number the moves")

func (a *across) begin(first, below *line) error {
	if areOpponents(first, below) && strings.HasSuffix(first.opener.text, ":") && strings.HasSuffix(below.opener.text, ":") {
		a.stream.take()
		return errByColor
	}
	if first.single() != renju.NoPoint && below.single() != renju.NoPoint && below.single() != first.single() {
		for l := below; l != nil && len(l.Points) == 1 && l.numbers == nil; l = a.stream.peek(0) {
			a.stream.take()
		}
		return errMixedLayout
	}
	doubtOwners(first, below)
	a.id, a.number = a.takeID(first, below), a.takeNumber(first)
	indent := first.gaps.indent()
	if indent > 0 && first.isPlain() && first.first() != center && indent != below.gaps.indent() && indent != a.indent {
		first.doubt(source.Doubt{Kind: source.TextSkipped, Message: "the empty cell that starts the line was passed over, but may stand for a lost first move"})
	}
	a.indent = indent
	return nil
}

func (a *across) joins(g *game, next *line) answer {
	switch goesOn, areNumbered := g.numbersOn(next); {
	case next.shape != loose, next.opener.kind != 0:
		return no
	case areNumbered:
		return answerIf(goesOn, yes)
	case next.heading != nil:
		return no
	case next.numbers != nil:
		return answerIf(a.number <= 1 && g.countsOnTo(next), yes)
	case g.owes(next), g.last.colors != nil && next.colors != nil && next.isShort() && !g.restartsWith(next), a.wraps(g, next):
		return answerIf(next.blanks == 0 || !g.restartsWith(next), yes)
	}
	return answerIf(next.blanks == 0 && g.last.gaps.padding() <= 1 && next.gaps.padding() <= 1, perhaps)
}

// owes reports whether the game's last move number has room for the moves of a line.
func (g *game) owes(next *line) bool {
	if g.number == nil || next.err != nil || next.Points == nil {
		return false
	}
	return len(next.Points) <= g.size%2 || len(next.Points) <= 2 && g.number.before == g.size
}

// wraps reports whether the game's last line ends in a comma or the like because the next
// goes on from it. The short rows of a sheet end in commas too, but are all equally wide.
func (a *across) wraps(g *game, next *line) bool {
	last := &g.last.gaps
	if last.last == "" || !last.dangle() || !areApart(g.Points, next.Points) {
		return false
	}
	if g.last != g.first || (last.areProse() || g.number != nil) && (next.gaps.cells() != last.cells() || !opensGame(next.Points)) {
		return true
	}
	points := slices.Clone(g.Points)
	for i := 0; len(points) <= renju.Size*renju.Size; i++ {
		l := a.stream.peek(i)
		if l == nil || !l.isPlain() || !areApart(points, l.Points) {
			break
		}
		if !l.gaps.dangle() {
			return l.gaps.padding() == 0 && l.gaps.cells() != last.cells()
		}
		points = append(points, l.Points...)
	}
	return false
}

// areOpponents reports whether two lines open with the two colours, and share no point.
func areOpponents(first, below *line) bool {
	return first.side() != renju.NoColor && below.side() == first.side().Opponent() && areApart(first.Points, below.Points)
}

// doubtOwners notes two lines that may be each player's stones.
func doubtOwners(first, below *line) {
	if (areOpponents(first, below) || first.mayNameOwner() && below.mayNameOwner()) && LooksCut(first.Points, below.Points) {
		below.MayContinue = &source.Doubt{Kind: source.MayContinue, Line: below.Line,
			Message: "this line and the one before were read as two games, but may be each colour's stones in one position"}
	}
}

// takeID removes a first point such as G1, if it names the game, and returns it. In a
// sheet with no header that shows by how it is set apart, or by the ids counting up.
func (a *across) takeID(l, below *line) renju.Point {
	id := l.first()
	if id == center || len(l.Points) < 2 || l.numbers != nil || l.colors != nil || l.opener.kind == resultWord || !l.startsWithCapital() && !l.gaps.followFirst() {
		return renju.NoPoint
	}
	counts := a.id != renju.NoPoint && id == nextID(a.id) || isFirstID(id) && len(below.Points) > 1 && below.first() == nextID(id)
	if !counts && (!l.gaps.setFirstApart() || !isFirstID(id) && a.id == renju.NoPoint && !l.hasOneCapital()) {
		return renju.NoPoint
	}
	l.skip(strings.ToUpper(id.String()), "the game's id")
	l.Points, l.opener.kind, l.MayContinue = l.Points[1:], label, nil
	return id
}

func isFirstID(p renju.Point) bool {
	_, y := p.XY()
	return p.OnBoard() && y == renju.Size-1
}

func nextID(p renju.Point) renju.Point {
	x, y := p.XY()
	return renju.PointXY(x, y-1)
}

var capitalPoint = scan.Pattern(`[A-Z]\d`)

func (l *line) startsWithCapital() bool {
	i := scan.Span(l.text, func(c byte) bool { return !scan.IsLetter(c) })
	return i < len(l.text) && l.text[i] < 'a'
}

func (l *line) hasOneCapital() bool {
	return l.startsWithCapital() && len(capitalPoint().FindAllStringIndex(l.text, 2)) == 1
}

// takeNumber removes a lone number, if it can be the game's, and returns it. That is a
// doubt unless the numbers count up from the start, or it stands in a cell of its own.
func (a *across) takeNumber(l *line) int {
	if !l.hasLoneNumber() {
		return 0
	}
	n := l.numbers[0].value.Value
	counts := n <= 1 || a.number > 0 && n == a.number+1
	if l.isShort() && (n <= 1 || !counts && l.first() != center) {
		return 0
	}
	afterDigits := strings.TrimLeft(l.text, `0123456789" `)
	isCell := strings.IndexAny(afterDigits, delimiters) == 0 && (l.first() == center || a.number > 0)
	if !counts && !isCell && l.opener.kind != label && n <= renju.Size*renju.Size {
		l.doubt(source.Doubt{Kind: source.MayContinue,
			Message: fmt.Sprintf("the number %d was taken for that of the game: if it is that of a move, the earlier moves are missing", n)})
	}
	l.numbers, l.opener.kind = nil, label
	return n
}
