package wire

import (
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
)

// Message returns the sentences that tell a player what becomes of c's move p in the
// game. If c is NoColor, the move is the side to move's.
func Message(game renju.Game, c renju.Color, p renju.Point) string {
	var r ruling
	r.rule(&game, c, p, false)
	return r.message()
}

func (r *ruling) message() string {
	var w writer
	w.message(r)
	return string(w.buf)
}

// say appends words. Messages hold none of the caller's text, so they need no escapes.
func (w *writer) say(words ...string) {
	for _, word := range words {
		w.buf = append(w.buf, word...)
	}
}

func (w *writer) message(r *ruling) {
	player, point := playerName(r.color), w.notation.name(r.move)
	switch {
	case r.Foul == renju.GameOver:
		w.say("The game is over: ", resultName(r.Status), ".")
	case r.Foul == renju.OutOfTurn:
		w.say(player, " may not move: it is ", playerName(r.color.Opponent()), "'s turn.")
	case r.Foul == renju.OffBoard:
		w.say(player, " may not play there: the point is off the board.")
	case r.Foul == renju.Occupied:
		w.say(player, " may not play ", point, ": the point is taken.")
	case r.Foul.IsBan():
		w.say(player, " may not play ", point, ": it makes ")
		w.sayBan(r)
		w.say(".")
	case r.move == renju.Pass:
		w.say(player, " passes.")
	case r.Status.Winner() != renju.NoColor:
		w.say(player, " plays ", point, " and wins with ")
		w.sayWinningRow(r)
		w.say(".")
	default:
		w.say(player, " plays ", point)
		w.sayShapes(&r.shapes)
	}
	if r.Applied && r.Status == renju.Draw {
		w.say(" The game is drawn: ", drawCause(r.End), ".")
	}
}

func (w *writer) sayBan(r *ruling) {
	switch s := &r.shapes; r.Foul {
	case renju.Overline:
		w.sayOverlines(s.Overlines)
	case renju.DoubleFour:
		w.sayFours(s.Fours)
	default:
		w.sayThrees(s.Threes)
	}
}

func (w *writer) sayWinningRow(r *ruling) {
	if fives := r.shapes.Fives; r.End == renju.EndFive {
		w.sayList("a five", "fives", len(fives), func(i int) []renju.Point { return fives[i].Stones })
	} else {
		w.sayOverlines(r.shapes.Overlines)
	}
}

// sayShapes ends the sentence of a legal move, and adds one for each false three,
// since those are what players dispute.
func (w *writer) sayShapes(s *renju.Shapes) {
	link := ", making "
	if len(s.Fours) > 0 {
		w.say(link)
		w.sayFours(s.Fours)
		link = " and "
	}
	if len(s.Threes) > 0 {
		w.say(link)
		w.sayThrees(s.Threes)
	}
	w.say(".")
	if len(s.Overlines) > 0 {
		w.say(" An overline does not win under these rules.")
	}
	for _, three := range s.FalseThrees {
		w.say(" The line ")
		w.sayStones(three.Stones)
		link = " is no three: "
		for _, blocked := range three.Blocked {
			w.say(link, w.notation.name(blocked.Point), " would make ", banName(blocked.Foul))
			link = ", and "
		}
		w.say(".")
	}
}

func (w *writer) sayOverlines(rows []renju.Row) {
	w.sayList("an overline", "overlines", len(rows), func(i int) []renju.Point { return rows[i].Stones })
}

func (w *writer) sayFours(fours []renju.Four) {
	one := "a four"
	if fours[0].Open() {
		one = "an open four"
	}
	w.sayList(one, "fours", len(fours), func(i int) []renju.Point { return fours[i].Stones })
}

func (w *writer) sayThrees(threes []renju.Three) {
	w.sayList("a three", "threes", len(threes), func(i int) []renju.Point { return threes[i].Stones })
}

// sayList counts n shapes and names their stones: "two threes (f8-g8-h8 and h6-h7-h8)".
func (w *writer) sayList(one, many string, n int, stones func(i int) []renju.Point) {
	switch {
	case n == 1:
		w.say(one)
	case n <= 4:
		w.say([]string{"two", "three", "four"}[n-2], " ", many)
	default:
		w.say(strconv.Itoa(n), " ", many)
	}
	for i := range n {
		switch i {
		case 0:
			w.say(" (")
		case n - 1:
			w.say(" and ")
		default:
			w.say(", ")
		}
		w.sayStones(stones(i))
	}
	w.say(")")
}

func (w *writer) sayStones(stones []renju.Point) {
	for i, p := range stones {
		if i > 0 {
			w.say("-")
		}
		w.say(w.notation.name(p))
	}
}

func playerName(c renju.Color) string {
	if c == renju.White {
		return "White"
	}
	return "Black"
}

// banName names a ban. NoFoul is the other thing that can block an extension.
func banName(ban renju.Foul) string {
	switch ban {
	case renju.Overline:
		return "an overline"
	case renju.DoubleFour:
		return "a double four"
	case renju.DoubleThree:
		return "a double three"
	default:
		return "a winning row instead"
	}
}

func resultName(status renju.Status) string {
	if status == renju.Draw {
		return "it is a draw"
	}
	return playerName(status.Winner()) + " has won"
}

func drawCause(end renju.End) string {
	switch end {
	case renju.EndPasses:
		return "both players have passed"
	case renju.EndFullBoard:
		return "the board is full"
	default:
		return "the move limit is reached"
	}
}
