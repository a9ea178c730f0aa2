package message

import (
	"github.com/renjud/renjud/pkg/renju"
)

// A Ruling is a move, and all that the rules say of it.
type Ruling struct {
	Color renju.Color
	Point renju.Point
	renju.Verdict
	Shapes renju.Shapes
}

// movePhrases are one language's words for rulings. The comments name the slots.
type movePhrases struct {
	black, white string
	space        string // between sentences

	alreadyWon   phrase // winner
	alreadyDrawn phrase
	outOfTurn    phrase // player, opponent
	offBoard     phrase // player
	occupied     phrase // player, point
	forbidden    phrase // player, point, ban, shapes, rows
	passes       phrase // player
	wins         phrase // player, point, shapes
	plays        phrase // player, point
	makes        phrase // player, point, shapes

	idleOverline phrase // for an overline that neither wins nor is forbidden
	falseThree   phrase // row, causes
	wouldFoul    phrase // point, ban
	wouldWin     phrase // point

	drawnByPasses, drawnByFullBoard, drawnByLimit phrase

	overlineBan, doubleFour, doubleThree string

	fives, overlines, fours, openFour, threes counts
	shapes                                    phrase // count, rows
	rows, kinds, causes                       joiner
}

// Move tells a player what becomes of a move.
func (s Style) Move(r *Ruling) string { return string(s.AppendMove(nil, r)) }

// AppendMove is [Style.Move] for a buffer.
func (s Style) AppendMove(dst []byte, r *Ruling) []byte {
	w := moveWriter{dst, phrasebooks[s.Language].move, s.Notation, *r}
	w.verdict()
	if r.Applied && r.Status == renju.Draw {
		w.add(w.space)
		w.say(w.drawn(r.End), w.fill)
	}
	return w.page
}

// A moveWriter puts one ruling into one language and notation.
type moveWriter struct {
	page
	*movePhrases
	notation Notation
	Ruling
}

func (w *moveWriter) verdict() {
	switch {
	case w.Foul == renju.GameOver && w.Status == renju.Draw:
		w.say(w.alreadyDrawn, w.fill)
	case w.Foul == renju.GameOver:
		w.say(w.alreadyWon, w.fill)
	case w.Foul == renju.OutOfTurn:
		w.say(w.outOfTurn, w.fill)
	case w.Foul == renju.OffBoard:
		w.say(w.offBoard, w.fill)
	case w.Foul == renju.Occupied:
		w.say(w.occupied, w.fill)
	case w.Foul.IsBan():
		w.say(w.forbidden, w.fill)
	case w.Point == renju.Pass:
		w.say(w.passes, w.fill)
	case w.End == renju.EndFive || w.End == renju.EndOverline:
		w.say(w.wins, w.fill)
	case len(w.Shapes.Fours)+len(w.Shapes.Threes) > 0:
		w.say(w.makes, w.fill)
		w.remarks()
	default:
		w.say(w.plays, w.fill)
		w.remarks()
	}
}

// fill adds what stands in a slot of a sentence about the move.
func (w *moveWriter) fill(slot string) {
	switch slot {
	case "player":
		w.add(w.player(w.Color))
	case "opponent":
		w.add(w.player(w.Color.Opponent()))
	case "winner":
		w.add(w.player(w.Status.Winner()))
	case "point":
		w.add(w.notation.Name(w.Point))
	case "ban":
		w.add(w.ban(w.Foul))
	case "shapes":
		first, last := w.decisive()
		w.list(w.kinds, int(last-first+1), func(i int) { w.describe(first + kind(i)) })
	case "rows":
		only, _ := w.decisive()
		w.rowsOf(only)
	}
}

// remarks explains the shapes that count for nothing, since those are what players dispute.
func (w *moveWriter) remarks() {
	if len(w.Shapes.Overlines) > 0 {
		w.add(w.space)
		w.say(w.idleOverline, w.fill)
	}
	for _, three := range w.Shapes.FalseThrees {
		w.add(w.space)
		w.say(w.falseThree, func(slot string) {
			switch slot {
			case "row":
				w.row(three.Stones)
			case "causes":
				w.list(w.causes, len(three.Blocked), func(i int) { w.cause(three.Blocked[i]) })
			}
		})
	}
}

func (w *moveWriter) cause(blocked renju.Blocked) {
	cause := w.wouldFoul
	if blocked.Foul == renju.NoFoul {
		cause = w.wouldWin
	}
	w.say(cause, func(slot string) {
		switch slot {
		case "point":
			w.add(w.notation.Name(blocked.Point))
		case "ban":
			w.add(w.ban(blocked.Foul))
		}
	})
}

func (p *movePhrases) drawn(end renju.End) phrase {
	switch end {
	case renju.EndPasses:
		return p.drawnByPasses
	case renju.EndFullBoard:
		return p.drawnByFullBoard
	default:
		return p.drawnByLimit
	}
}

func (p *movePhrases) player(c renju.Color) string {
	if c == renju.White {
		return p.white
	}
	return p.black
}

func (p *movePhrases) ban(foul renju.Foul) string {
	switch foul {
	case renju.Overline:
		return p.overlineBan
	case renju.DoubleFour:
		return p.doubleFour
	default:
		return p.doubleThree
	}
}

// Player returns "Black" or "White".
func Player(c renju.Color) string { return english.player(c) }

// Ban names one of Black's bans in English, as in "a double three".
func Ban(foul renju.Foul) string { return english.ban(foul) }
