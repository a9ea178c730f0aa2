// Package typed reads the lists of moves that people type, paste and export.
//
// It works in layers, and each has its grammar at the top of its file:
//
//	token.go                 the spellings of moves, numbers, colours and separators: start here to add one
//	line.go  link.go         what one line holds
//	heading.go  title.go     the lines that hold no moves
//	across.go                the layout of a game a line
//	down.go                  the layout of a game down the page
//	sheet.go  header.go      the layout of a sheet, and the names of its columns
//
// What is clear is read, what could swap the colours is a fault, and a guess is a doubt.
package typed

import (
	"io"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A List is the moves of one game, and what the text says about them.
type List struct {
	Line   int
	Points []renju.Point
	Ending phrase.Ending
	// Tags has all that is said of the game, and Heading the part that is said above it.
	Tags, Heading map[Role]string
	Doubts        []source.Doubt
	// MayContinue is the doubt, if there is one, that the list is the rest of the one before.
	MayContinue *source.Doubt
	// PlayOK is the text of a game in PlayOK's format, which a link holds in place of the moves.
	PlayOK string
}

func (l *List) tag(role Role, value string) {
	if value == "" {
		return
	} else if l.Tags == nil {
		l.Tags = map[Role]string{}
	}
	l.Tags[role] = value
}

func (l *List) doubt(d source.Doubt) {
	const most = 16 // which is more than are listed
	if len(l.Doubts) < most {
		l.Doubts = append(l.Doubts, d)
	}
}

// merge takes in all but the moves of a part of the list. A doubt with no line gets the part's.
func (l *List) merge(part *List) error {
	for role, value := range part.Tags {
		l.tag(role, value)
	}
	for _, d := range part.Doubts {
		if d.Line == 0 {
			d.Line = part.Line
		}
		l.doubt(d)
	}
	return l.Ending.Add(part.Ending)
}

// Claims reports whether a line is a list of moves, or the header of a sheet whose first row is below it.
func Claims(text, below string) bool {
	return IsMoveList(text) || scan.HasMoveList(below) && sheetOf(text, below, false) != nil
}

// A Reader reads the lists of a file.
type Reader struct {
	stream
	across across
	isDown bool // whether the whole file is written down the page
}

// A layout knows where the games of one arrangement start and end.
type layout interface {
	// begin settles what the first line of a game is, by the line below it, which may be empty.
	begin(first, below *line) error
	// joins says whether a line belongs to the game above it.
	joins(g *game, next *line) answer
}

type answer uint8

const (
	no answer = iota
	yes
	perhaps // it starts another game, but nothing in its form shows that
)

func answerIf(holds bool, a answer) answer {
	if holds {
		return a
	}
	return no
}

// NewReader looks at the start of the file to tell its layout.
func NewReader(lines *source.Lines) *Reader {
	r := &Reader{stream: stream{lines: lines}}
	r.across.stream, r.isDown = &r.stream, isDownThePage(&r.stream)
	return r
}

// Next returns the next list, a fault, or io.EOF.
func (r *Reader) Next() (List, error) {
	if r.peek(0) == nil {
		return List{}, io.EOF
	}
	r.idle = max(0, r.idle-idlePerGame)
	first, below := r.take(), r.peek(0)
	if below == nil {
		below = &nothing
	}
	layout := r.layoutOf(first, below)
	if err := layout.begin(first, below); err != nil {
		return List{}, source.Place{Line: first.Line}.Wrap(err)
	}
	g := game{List: List{Line: first.Line, MayContinue: first.MayContinue, PlayOK: first.PlayOK}, first: first}
	if g.add(first); first.heading != nil {
		g.Heading = first.heading.Tags
	}
	for next := r.peek(0); next != nil && g.goesOnWith(next, layout); next = r.peek(0) {
		g.add(r.take())
	}
	if r.peek(0) == nil && r.heading != nil {
		g.addFooter(r.heading, r.isDown && !g.isClosed())
	}
	if r.board > 0 {
		g.doubt(source.Doubt{Kind: source.TextSkipped, Line: r.board, Message: "a drawn board was passed over, " +
			"and the moves were read as a game from the empty board: if they go on from that one, give it as SGF"})
	}
	g.fault.Note(source.Place{Line: g.last.Line}, g.count.End(g.size))
	return g.List, g.fault.Err
}

// nothing is the line below the last.
var nothing line

func (r *Reader) layoutOf(first, below *line) layout {
	if len(first.Points) == 1 && len(below.Points) == 1 && areOpponents(first, below) {
		first.takeWordForColor()
	}
	switch {
	case first.shape == whole, first.shape == turn:
		return rows{}
	case first.isShort() && (r.isDown || first.colors != nil):
		return down{}
	}
	return &r.across
}
