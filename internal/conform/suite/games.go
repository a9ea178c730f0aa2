package suite

import (
	"slices"
	"sync"

	"github.com/renjud/renjud/pkg/renju"
)

// A Game is commands that test one rule. They are fair to send under any rules and
// either policy for fouls, though the right answers differ.
type Game struct {
	// Group names the rule, and Name the game within it.
	Group, Name string
	Commands    []Command
}

// Title returns a name that no other game has.
func (g Game) Title() string { return g.Group + ": " + g.Name }

// Games returns the built-in games, group by group. Only the first does not begin with [New].
// The group that is likeliest to crash a program comes last.
func Games() []Game { return slices.Clone(builtInGames()) }

var builtInGames = sync.OnceValue(func() []Game {
	b := &book{}
	for _, write := range []func(*book){
		theStart, fives, nearFives, overlines, wrappedRows, whitesFreedom, blacksBans, forcedFouls, lateMoves,
		takenPoints, afterFouls, afterTheEnd, fullBoards, undos, newGames, offTheBoard,
	} {
		write(b)
	}
	return b.games
})

// QuickGames returns an even sample of each group.
func QuickGames() (games []Game) {
	const most = 15
	all := Games()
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
	games []Game
	count map[[2]string]int
}

func (b *book) add(group, name string, parts ...script) {
	if b.count == nil {
		b.count = map[[2]string]int{}
	}
	b.count[[2]string{group, name}]++
	b.games = append(b.games, Game{group, numbered(name, b.count[[2]string{group, name}]), slices.Concat(parts...)})
}

// addMove adds a game that leads to a board, where c then plays p.
func (b *book) addMove(group, name string, board renju.Board, c renju.Color, p renju.Point) {
	b.add(group, name, leadTo(board, c, p), plays(p))
}

// whitesFreedom has White make each shape that is forbidden to Black, and play where Black may not.
func whitesFreedom(b *book) {
	const group = "no bans for White"
	for i, c := range namedCases() {
		c = c.turned(renju.Orientation(i)%renju.Orientations, renju.Renju)
		if foul := c.Board.Foul(renju.Black, c.Move); foul.IsBan() && c.Board.Stones(renju.Black).Len() <= 8 {
			b.addMove(group, "the shape of Black's "+foul.String(), swapped(c.Board), renju.White, c.Move)
			if _, ok := reach(c.Board, renju.White, c.Move); ok && i%3 == 0 {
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
			switch order, ok := reach(turned.Board, renju.Black, turned.Move); {
			case !ok:
			case n == 0:
				asked = append(asked, Game{"forbidden marks", turned.Title(), slices.Concat(start, plays(order...), marks)})
			default:
				b.games = append(b.games, Game{"Black's bans", turned.Title(), slices.Concat(start, plays(order...), plays(turned.Move))})
			}
		}
	}
	b.games = append(b.games, asked...)
}

// forcedFouls has Black's only block of a four be forbidden, which is no excuse.
func forcedFouls(b *book) {
	down := steps[renju.Vertical]
	for _, foul := range []struct{ name, row, column string }{
		{"a double three", "xxX", "xxX"}, {"a double four", "xxxX", "xxxX"}, {"a double four on one line", "x.xXx.x", "X"}, {"an overline", "xxxXxx", "X"},
	} {
		for _, four := range []string{"xooooX", "ooXoo"} {
			board := lay(lay(lay(renju.Board{}, foul.row, middle, right), foul.column, middle, down), four, middle, steps[renju.Falling])
			for _, o := range []renju.Orientation{0, 5} {
				b.addMove("a forbidden block", foul.name, o.Board(board), renju.Black, middle)
			}
		}
	}
}

// lateMoves come on a board that is two thirds full.
func lateMoves(b *book) {
	var empty []renju.Point
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		if x, y := p.XY(); y < 3 || y > last-2 || y == last/2 && (x == last/2-2 || x == last/2+2) {
			empty = append(empty, p)
		}
	}
	b.addMove("late moves", "Black's five", crowded("oxxXxxo", renju.Black, empty...), renju.Black, middle)
	b.addMove("late moves", "White's five", crowded("xooXoox", renju.White, empty...), renju.White, middle)
	b.addMove("late moves", "an overline", crowded("oxxXxxxo", renju.Black, empty...), renju.Black, middle)
	b.addMove("late moves", "a double four", crowded("ox.xXx.xo", renju.Black, empty...), renju.Black, middle)
}
