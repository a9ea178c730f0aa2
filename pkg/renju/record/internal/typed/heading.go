package typed

import (
	"strings"

	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A heading is what the lines with no moves say of the game below them.
//
//	heading = { title | tag | result }
//	tag     = the name of a column ":" value
type heading struct {
	List
	fault  source.FirstFault
	blanks int    // how many empty lines are above it
	last   string // its last title
	// odd is its first title that may be a mistyped move.
	odd *source.Line
}

// add takes in a line with no moves, and the text that it was read from.
func (h *heading) add(l *line, text string) {
	at := source.Place{Line: l.Line}
	h.fault.Note(at, l.err)
	h.fault.Note(at, h.merge(&l.List))
	if l.closed || l.opener.kind == label {
		return
	}
	h.last, _, _ = strings.Cut(scan.Plain(text), "#")
	isDoubtful := mayHoldMoves(h.last) && !hasLink(h.last)
	if isDoubtful {
		h.doubt(source.Skipped(l.Line, h.last, "a title"))
	}
	if h.odd == nil && (isDoubtful || isMoveSized(h.last)) {
		h.odd = &source.Line{At: at, Text: h.last}
	}
	h.hintAtRules(h.last)
}

// hintAtRules notes a title that speaks of gomoku.
func (l *List) hintAtRules(title string) {
	if l.Tags[RulesHint] == "" && phrase.NamesGomoku(title) {
		l.tag(RulesHint, title)
	}
}

var colorTitle = scan.Pattern(`(?i)^\s*((black|white|ч[её]рные|белые|[bwxo])( stones)?|[黑黒白흑백●○][方棋石子돌]?)[\s:]*$`)

// mayNameOwner reports whether the line's label, or the title above it, may say whose stones it lists.
func (l *line) mayNameOwner() bool {
	name := l.opener.text
	return l.opener.kind == label && name != "" && !strings.ContainsAny(name, "0123456789-") && strings.Count(name, " ") < 2 ||
		l.heading != nil && colorTitle().MatchString(l.heading.last)
}

// readTag reads a title such as "Black: a name" or "Rules: freestyle".
func (l *line) readTag(text string) {
	const colons = ":：="
	end := strings.IndexAny(text, colons+delimiters)
	if end < 0 {
		return
	}
	value := strings.Trim(text[end:], colons+delimiters+` "`)
	switch role := roleOf(text[:end]); {
	case value == "", strings.ContainsAny(value, ":：") && (role == Black || role == White || role == winnerColumn):
	case role == resultColumn, role == winnerColumn:
		l.Ending, l.closed = phrase.EndingIn(value)
	case role == Black, role == White, role == Rules:
		if !mayHoldMoves(scan.Plain(value)) {
			l.opener.kind = label
			l.tag(role, value)
		}
	case role.isDetail() && !strings.Contains(delimiters, text[end:end+1]):
		l.opener.kind = label
		l.tag(role, value)
		l.hintAtRules(value)
	}
}
