package typed

import (
	"fmt"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// down is the layout of a game down the page.
//
//	game = [ heading ] [ result word ] turn { turn } [ result ]
//	turn = a line of one move, or of a pair that is numbered or coloured
//
// The next game starts after a result, at a heading, at the number 1, or at an empty line and the same first move.
type down struct{}

// isDownThePage reports whether every line is a turn. Looking further than the longest game would settle nothing.
func isDownThePage(s *stream) bool {
	for i := range source.MaxMoves {
		l := s.peek(i)
		if l == nil {
			break
		}
		if !l.isShort() || l.shape == whole || l.opener.kind == resultWord && l.Points != nil && l.side() == renju.NoColor {
			return false
		}
	}
	return true
}

func (down) begin(first, below *line) error {
	h, top := first.heading, first.single()
	switch {
	case first.Points == nil && first.side() != renju.NoColor && below.single() != renju.NoPoint:
		first.doubt(source.Doubt{Kind: source.TextSkipped, Message: fmt.Sprintf("%q was taken for the winner, but may head a column of only that colour's moves", first.side())})
	case h != nil && isFirstID(top) && below.single() == nextID(top) && first.startsWithCapital():
		first.doubt(source.Doubt{Kind: source.TextSkipped, Message: "the title was passed over, but may head a column of ids, which were read as moves"})
	}
	if h != nil && h.odd != nil && first.numbers == nil && !mayHoldMoves(h.odd.Text) { // or the heading has the doubt already
		h.doubt(source.Skipped(h.odd.At.Line, h.odd.Text, "a title"))
	}
	doubtOwners(first, below)
	return nil
}

func (d down) joins(g *game, next *line) answer {
	switch h := next.heading; {
	case next.shape != g.first.shape:
		return no
	case d.continues(g, next):
		if h != nil && next.numbers == nil {
			h.refuseOdd(g)
		}
		return yes
	}
	return answerIf(next.opener.kind != resultWord && next.first() != center && (next.heading == nil || next.heading.blanks == 0), perhaps)
}

func (down) continues(g *game, next *line) bool {
	switch goesOn, areNumbered := g.numbersOn(next); {
	case next.opener.kind == label:
		return false
	case next.opener.kind == resultWord:
		return next.Points == nil && g.first.opener.kind != resultWord && next.heading == nil
	case areNumbered:
		return goesOn
	case next.heading != nil:
		return next.heading.odd != nil && next.numbers == nil && !g.restartsWith(next)
	case next.numbers != nil:
		return next.isShort() && (next.numbers[0].value.Value != 1 || g.size == 0) || g.countsOnTo(next)
	case next.colors != nil && g.restartsWith(next):
		return false
	case next.blanks > 0 && (g.last == g.first || g.last.blanks == 0): // so the file is not double-spaced
		isBlackAgain := g.size%2 == 1 && next.colors != nil && next.colors[0].value == renju.Black
		return next.isShort() && !g.restartsWith(next) && !isBlackAgain
	}
	return next.isShort() || g.owes(next)
}

// refuseOdd makes a fault of an odd title among single moves, where it is likelier to be a damaged one.
func (h *heading) refuseOdd(g *game) {
	if h.odd != nil {
		h.fault.Note(h.odd.At, fmt.Errorf(`%s is not a move: write a column and a row, like "h8" (the game starts on line %d)`, words.Quote(h.odd.Text), g.Line))
	}
}

// takeWordForColor reads the line's "black" or "white" as the colour of its move, and not as the winner.
func (l *line) takeWordForColor() {
	l.colors, l.opener, l.Ending = []mark[renju.Color]{{value: l.side()}}, opener{}, phrase.Ending{}
}
