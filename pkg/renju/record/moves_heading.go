package record

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A heading is what the lines with no moves say of the game below them.
type heading struct {
	facts    Game
	fault    firstFault
	afterGap bool // whether an empty line comes before it
	ofColor  bool // whether its last line starts with a colour, as "Black stones" does
	hasRules bool // whether it names the rules, or hints at them
	// odd is its first line that may be a mistyped move. Unless oddWarned, only its shortness says so.
	odd       *textLine
	oddWarned bool
}

var colorTitle = pattern(`(?i)^\s*((black|white|ч[её]рные|белые|[bwxo])( stones)?|[黑黒白흑백●○][方棋石子돌]?)[\s:]*$`)

// add takes in a title, and the text that it was read from.
func (h *heading) add(title *moveLine, text string) {
	if title.facts != nil {
		h.facts.absorb(title.facts, title.at.line)
	}
	h.hasRules = h.hasRules || title.hasRules
	h.fault.note(title.at, title.err)
	h.fault.note(title.at, h.facts.setResult(title.result))
	if title.score || title.labelled {
		return
	}
	text, _, _ = strings.Cut(plainText(text), "#")
	h.ofColor = colorTitle().MatchString(text)
	isDoubtful := mayHoldMoves(text) && !hasLink(text)
	if isDoubtful {
		h.facts.warn(skipped(title.at.line, text, "a title"))
	}
	if h.odd == nil && (isDoubtful || isMoveSized(text)) {
		h.odd, h.oddWarned = &textLine{at: title.at, text: strings.Clone(text[:min(len(text), 64)])}, isDoubtful
	}
	if hint := rulesHintedAt(text); h.facts.Rules == renju.Renju && hint.assumed != "" {
		h.facts.setRules(hint)
		h.hasRules = true
	}
}

// rulesHintedAt doubts the rules of a game whose title speaks of gomoku.
func rulesHintedAt(title string) ruling {
	if named, err := rulesNamed(title); err == nil && named.rules.HasBans() {
		return ruling{}
	}
	return ruling{assumed: fmt.Sprintf("the title %s may name other rules", quote(title))}
}

// readTag reads a title such as "Black: a name" or "Rules: freestyle", whose key could head a column.
func (l *moveLine) readTag(text string) {
	const separators = ":：=" + delimiters
	end := strings.IndexAny(text, separators)
	if end < 0 {
		return
	}
	value := strings.Trim(text[end:], separators+` "`)
	switch role := roleOf(text[:end]); {
	case value == "", strings.ContainsAny(value, ":：") && role != resultColumn:
	case role == resultColumn, role == winnerColumn:
		if result, ok := resultNamed(value); ok {
			l.result, l.score = result, true
		}
	case role == blackColumn, role == whiteColumn, role == rulesColumn:
		if l.labelled = !mayHoldMoves(plainText(value)); l.labelled {
			l.err = l.readFact(role, value)
		}
	}
}

// readFact reads a name, an id or the rules.
func (l *moveLine) readFact(role columnRole, value string) error {
	switch value = composed(oneLine(value)); role {
	case idColumn:
		l.notes().ID = value
	case blackColumn:
		l.notes().Black = value
	case whiteColumn:
		l.notes().White = value
	case rulesColumn:
		rules, err := rulesOf(value)
		l.notes().setRules(rules)
		l.hasRules = true
		return err
	}
	return nil
}
