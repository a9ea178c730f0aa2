package typed

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/numbering"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A game is a List that is being put together from lines. This file has what holds in every layout.
type game struct {
	List
	fault       source.FirstFault
	first, last *line
	size        int // the number of moves, which counts on after a fault
	count       numbering.Count
	number      *mark[numbering.Number] // the last, if the moves are numbered
}

func (g *game) isClosed() bool {
	return g.last.closed || g.last.opener.kind == resultWord && g.last != g.first
}

// goesOnWith reports whether a line belongs to the game. A result on a line of its own always does.
func (g *game) goesOnWith(next *line, in layout) bool {
	if next.shape == loose && next.closed && next.Points == nil && next.numbers == nil && next.opener.kind == 0 {
		return true
	}
	if g.isClosed() && next.shape == loose {
		return false
	}
	if g.last.colors != nil && len(next.Points) == 1 && next.side() != renju.NoColor && next.heading == nil && !g.restartsWith(next) {
		next.takeWordForColor()
	}
	a := in.joins(g, next)
	if a == perhaps && g.fault.Err == nil && LooksCut(g.Points, next.Points) {
		next.MayContinue = &source.Doubt{Kind: source.MayContinue, Line: next.Line, Message: fmt.Sprintf(
			"the line was read as a game, but may be the rest of the one on line %d: "+
				"put a game on one line or number its moves, and end it with a result or an empty line", g.Line)}
	}
	return a == yes
}

// numbersOn reports whether the moves of the game and of a line are both numbered, and if so whether the numbers do not start again.
func (g *game) numbersOn(next *line) (goesOn, areNumbered bool) {
	if g.number == nil || next.numbers == nil || next.hasLoneNumber() && !next.isShort() {
		return false, false
	}
	n := next.numbers[0]
	return n.value.Value != 1 || n.before > 0 || g.size == 1 && len(next.Points) == 1 && (n.value.Half || next.heading == nil), true
}

// countsOnTo reports whether a line's first number is that of the game's next move or pair, and its moves are new.
func (g *game) countsOnTo(next *line) bool {
	n := next.numbers[0]
	before := g.size + n.before
	return n.value.Value > 1 && n.value.Follows(before) && (n.value.Value == before+1 || before%2 == 0) &&
		!opensGame(next.Points) && areApart(g.Points, next.Points)
}

// restartsWith reports whether a line starts with the same move as the game did.
func (g *game) restartsWith(next *line) bool { return g.size > 1 && g.first.first() == next.first() }

func (g *game) add(l *line) {
	at := source.Place{Line: l.Line}
	if l.heading != nil {
		g.addHeading(l.heading)
	}
	switch {
	case g.fault.Err != nil:
	case l.err != nil && l != g.first:
		g.fault.Note(at, fmt.Errorf("%w (counting on this line; the game starts on line %d)", l.err, g.Line))
	case l.err != nil:
		g.fault.Note(at, l.err)
	case g.size+len(l.Points) > source.MaxMoves:
		g.fault.Note(at, source.ErrTooManyMoves)
	default:
		g.fault.Note(at, cmp.Or(g.checkColors(l), g.checkNumbers(l), g.merge(&l.List)))
	}
	if g.Points == nil {
		g.Points = l.Points
	} else if g.fault.Err == nil {
		g.Points = append(g.Points, l.Points...)
	}
	if n := len(l.numbers); n > 0 {
		g.number = &mark[numbering.Number]{l.numbers[n-1].value, g.size + l.numbers[n-1].before}
	}
	g.last, g.size = l, g.size+len(l.Points)
}

func (g *game) checkColors(l *line) error {
	for _, c := range l.colors {
		if before := g.size + c.before; c.value != renju.Black+renju.Color(before%2) {
			return fmt.Errorf("move %d is marked as %v, but it is %v's turn: restore the missing move, or write pass", before+1, c.value, c.value.Opponent())
		}
	}
	return nil
}

func (g *game) checkNumbers(l *line) error {
	if l.hasLoneNumber() && len(l.Points) == 2 && g.size%2 == 1 {
		return fmt.Errorf("the pair numbered %d comes after %d moves: restore what is missing, or correct the number", l.numbers[0].value.Value, g.size)
	}
	for i, n := range l.numbers {
		before := g.size + n.before
		if i == 0 && g.number == nil {
			if err := n.value.CheckFirst(before); err != nil {
				return fmt.Errorf("%w: give the game from move 1", err)
			} else if before > 0 {
				g.count = numbering.FromOne()
			}
		}
		if err := g.count.Add(n.value, before); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) addHeading(h *heading) {
	g.fault.Err = cmp.Or(g.fault.Err, h.fault.Err)
	g.fault.Note(source.Place{Line: g.Line}, g.merge(&h.List))
}

// addFooter takes in the titles that end the file. Names there do not replace the game's own.
func (g *game) addFooter(h *heading, isDown bool) {
	for role := range g.Tags {
		if role != Rules {
			delete(h.Tags, role)
		}
	}
	if isDown {
		h.refuseOdd(g)
	}
	g.addHeading(h)
}

var center = renju.PointXY(renju.Size/2, renju.Size/2)

// opensGame reports whether a list starts on the centre, as nearly every game does.
func opensGame(points []renju.Point) bool { return len(points) > 2 && points[0] == center }

// LooksCut reports whether two lists could be the parts of one game. The second part of a wrapped line is never the longer.
func LooksCut(before, after []renju.Point) bool {
	return areApart(before, after) && (!opensGame(after) || len(after) < len(before))
}

// areApart reports whether the later moves use no point of the earlier ones. The last of
// several may, since a game can end on an occupied point.
func areApart(before, after []renju.Point) bool {
	if len(after) > 1 {
		after = after[:len(after)-1]
	}
	return len(before) > 0 && len(after) > 0 && !slices.ContainsFunc(after, func(p renju.Point) bool { return p != renju.Pass && slices.Contains(before, p) })
}
