package suite

import (
	"fmt"
	"slices"
	"sync"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// A Game is commands that test one rule. They are fair to send under any rules and
// either policy for fouls, though the right answers differ.
type Game struct {
	// Group names the rule, and Name the game within it.
	Group, Name string
	// Commands are nil if the game cannot be made to begin with the opening.
	Commands []Command
}

// Title returns a name that no other game has.
func (g Game) Title() string { return g.Group + ": " + g.Name }

// Games returns the built-in games, group by group. Only the first does not begin with [New].
// The group that is likeliest to crash a program comes last.
//
// Each goes on with the opening, which must be legal and leave the game open. It may be empty.
func Games(opening []renju.Point) []Game {
	write, _ := written.LoadOrStore(fmt.Sprint(opening), sync.OnceValue(func() []Game { return writeGames(opening) }))
	return slices.Clone(write.(func() []Game)())
}

// written holds the games of each opening, which take up to seconds to make.
var written sync.Map

func writeGames(opening []renju.Point) []Game {
	b := &book{opening: opening, count: map[[2]string]int{}}
	b.opened, _ = renju.Replay(renju.Options{}, opening)
	for _, write := range []func(*book){
		theStart, fives, nearFives, overlines, wrappedRows, whitesFreedom, blacksBans, forcedFouls, lateMoves,
		takenPoints, afterFouls, afterTheEnd, fullBoards, undos, newGames, offTheBoard,
	} {
		write(b)
	}
	return b.games
}

// Sample returns an even sample of each group.
func Sample(all []Game) (games []Game) {
	const most = 15
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n].Group == all[0].Group {
			n++
		}
		for i := range min(n, most) {
			games = append(games, all[i*n/min(n, most)])
		}
		all = all[n:]
	}
	return games
}

// A book collects games, and numbers those that share a name.
type book struct {
	opening []renju.Point
	opened  renju.Game // after it
	games   []Game
	count   map[[2]string]int
}

// add adds a game that is written for the empty board.
func (b *book) add(group, name string, parts ...script) {
	b.addLed(group, name, b.afterOpening(slices.Concat(parts...)))
}

// addLed adds a game whose lead has the opening already, or is nil.
func (b *book) addLed(group, name string, lead script, rest ...script) {
	b.count[[2]string{group, name}]++
	b.games = append(b.games, Game{group, numbered(name, b.count[[2]string{group, name}]), goOn(lead, rest...)})
}

// goOn continues a script, unless that is nil.
func goOn(lead script, rest ...script) script {
	if lead == nil {
		return nil
	}
	return slices.Concat(lead, slices.Concat(rest...))
}

// addMove adds a game that leads to a board, where c then plays p.
func (b *book) addMove(group, name string, board renju.Board, c renju.Color, p renju.Point) {
	lead, p := b.lead(board, c, p)
	b.addLed(group, name, lead, plays(p))
}

// whitesFreedom has White make each shape that is forbidden to Black, and play where Black may not.
func whitesFreedom(b *book) {
	const group = "no bans for White"
	for i, c := range namedCases() {
		c = c.turned(renju.Orientation(i)%renju.Orientations, renju.Renju)
		if foul := c.Board.Foul(renju.Black, c.Move); foul.IsBan() && c.Board.Stones(renju.Black).Len() <= 8 {
			b.addMove(group, "the shape of Black's "+foul.String(), swapped(c.Board), renju.White, c.Move)
			if _, ok := reach(nil, c.Board, renju.White, c.Move); ok && i%3 == 0 {
				b.addMove(group, "a point that is forbidden to Black", c.Board, renju.White, c.Move)
			}
		}
	}
}

// blacksBans reaches each of the built-in boards by play, in four orientations to make
// its move and in a fifth to ask for its marks.
func blacksBans(b *book) {
	var asked []Game
	for i, c := range unturnedCases() {
		for n := range 5 {
			turned := c.turned(renju.Orientation(i+3*n)%renju.Orientations, renju.Renju)
			lead, p := b.lead(turned.Board, renju.Black, turned.Move)
			switch {
			case lead == nil && !isReachable(turned):
			case n == 0:
				asked = append(asked, Game{"forbidden marks", turned.Title(), goOn(lead, marks)})
			default:
				b.games = append(b.games, Game{"Black's bans", turned.Title(), goOn(lead, plays(p))})
			}
		}
	}
	b.games = append(b.games, asked...)
}

func isReachable(c Case) bool {
	_, ok := reach(nil, c.Board, renju.Black, c.Move)
	return ok
}

// forcedFouls has Black's only block of a four be forbidden, which is no excuse.
func forcedFouls(b *book) {
	down := steps[renju.Vertical]
	for _, foul := range []struct{ name, row, column string }{
		{"a double three", "xxX", "xxX"}, {"a double four", "xxxX", "xxxX"}, {"a double four on one line", "x.xXx.x", "X"}, {"an overline", "xxxXxx", "X"},
	} {
		for _, four := range []string{"xooooX", "ooXoo"} {
			board := lay(lay(lay(renju.Board{}, foul.row, place.Centre, right), foul.column, place.Centre, down), four, place.Centre, steps[renju.Falling])
			for _, o := range []renju.Orientation{0, 5} {
				b.addMove("a forbidden block", foul.name, o.Board(board), renju.Black, place.Centre)
			}
		}
	}
}

// lateMoves come on a board that is two thirds full.
func lateMoves(b *book) {
	focus := b.focus()
	empty := []renju.Point{right.from(focus, -2), right.from(focus, 2)}
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		if _, y := p.XY(); y < 3 || y > last-2 {
			empty = append(empty, p)
		}
	}
	b.addMove("late moves", "Black's five", b.crowded("oxxXxxo", renju.Black, empty...), renju.Black, focus)
	b.addMove("late moves", "White's five", b.crowded("xooXoox", renju.White, empty...), renju.White, focus)
	b.addMove("late moves", "an overline", b.crowded("oxxXxxxo", renju.Black, empty...), renju.Black, focus)
	b.addMove("late moves", "a double four", b.crowded("ox.xXx.xo", renju.Black, empty...), renju.Black, focus)
}
