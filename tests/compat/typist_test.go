package compat_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

// A typedGame is a game as a list of words, and what a file may say about it.
type typedGame struct {
	moves            []string
	id, black, white string
	result, rules    string
}

func (a author) typedGames() (games []typedGame) {
	capitals := a.IntN(4) == 0
	for i := range 1 + a.IntN(3) {
		game := typedGame{
			id: fmt.Sprint("G", i+1), black: pick(a, "Anna", "Li Ming", "Иван", "王小红"), white: pick(a, "Ivan", "O'Hara", "Sato (3d)"),
			result: pick(a, "1-0", "0-1", "1/2-1/2", "*", "White resigns", "黑胜", "B+R", "draw"),
			rules:  pick(a, "renju", "Gomoku", "freestyle", "Standard", "无禁手", "Taraguchi-10"),
		}
		points := sample.Game(a.Rand, 3+a.IntN(pick(a, 4, 60)))
		if a.IntN(10) == 0 {
			points[len(points)-2] = renju.Pass
		}
		for _, p := range points {
			game.moves = append(game.moves, map[bool]string{false: p.String(), true: strings.ToUpper(p.String())}[capitals])
		}
		games = append(games, game)
	}
	return games
}

// typedFile returns a file in one of the forms that docs/formats.md lists under "moves".
func (a author) typedFile() string {
	file := pick(a, a.gameALine, a.gameALine, a.downThePage, a.wrapped, a.sheetOfGames, a.sheetOfTurns, a.links)(a.typedGames())
	file = pick(a, "", "", "", "Club night\n", "# round 1\n", "Anna - Ivan\n2024-03-05\n\n") + file
	return strings.ReplaceAll(file, "\n", pick(a, "\n", "\n", "\r\n"))
}

// turns returns a function that writes each move, or each pair, with one style of number, colour and mark.
func (a author) turns(numbered bool) func(moves []string) []string {
	number := pick(a, "%d. ", "%d.", "%d) ", "%d:", "%d-", "%d、", "%d ", "#%d ", "(%d) ", "Move %d: ")
	colors := pick(a, [2]string{}, [2]string{}, [2]string{}, [2]string{"B ", "W "}, [2]string{"Black ", "White "}, [2]string{"黑", "白"}, [2]string{"●", "○"})
	marks, size := pick(a, []string{""}, []string{"", "", "!", "?", "+", " (good)"}), 1
	if numbered {
		size += a.IntN(2)
	}
	return func(moves []string) (turns []string) {
		for i, move := range moves {
			switch move = colors[i%2] + move + pick(a, marks...); {
			case i%size > 0:
				turns[len(turns)-1] += " " + move
			case numbered:
				turns = append(turns, fmt.Sprintf(number, i/size+1)+move)
			default:
				turns = append(turns, move)
			}
		}
		return turns
	}
}

func (a author) heading() func(int, typedGame) string {
	form := pick(a, "", "", "\n", "Game %[1]d\n", "\n%[2]s - %[3]s\n", "Black: %[2]s\nWhite: %[3]s\n", "\nRules: %[4]s\n", "# game %[1]d\n")
	return func(i int, g typedGame) string {
		if !strings.Contains(form, "%") {
			return form
		}
		return fmt.Sprintf(form, i+1, g.black, g.white, g.rules)
	}
}

func (a author) gameALine(games []typedGame) (file string) {
	heading, turns, separator := a.heading(), a.turns(a.IntN(3) == 0), pick(a, " ", " ", ",", ", ", ";", "\t", " | ", "/", "-", " -> ", " → ")
	label, ending := pick(a, "", "", "", "black ", "draw,", "Game %d: ", "%d. "), a.IntN(3)
	for i, g := range games {
		file += heading(i, g) + strings.ReplaceAll(label, "%d", fmt.Sprint(i+1)) + strings.Join(turns(g.moves), separator)
		file += []string{"", " " + g.result, "  # on time"}[ending] + "\n"
	}
	return file
}

func (a author) downThePage(games []typedGame) (file string) {
	heading, turns, ending := a.heading(), a.turns(a.IntN(2) == 0), pick(a, "", "%s\n", "Result: %s\n")
	for i, g := range games {
		file += heading(i, g) + strings.Join(turns(g.moves), "\n") + "\n" + strings.ReplaceAll(ending, "%s", g.result)
	}
	return file
}

func (a author) wrapped(games []typedGame) (file string) {
	numbered := a.IntN(2) == 0
	heading, turns, separator := a.heading(), a.turns(numbered), map[bool]string{true: " ", false: pick(a, ",", ", ")}[numbered]
	for i, g := range games {
		var lines []string
		for line := range slices.Chunk(turns(g.moves), 3+a.IntN(8)) {
			lines = append(lines, strings.Join(line, separator))
		}
		file += heading(i, g) + strings.Join(lines, strings.TrimSpace(separator)+"\n") + "\n"
	}
	return file
}

func (a author) links(games []typedGame) (file string) {
	for _, g := range games {
		file += pick(a, "https://www.gomocalc.com/#/", "https://renju-note.com/#g:", "https://www.playok.com/p/?g=gm+") + strings.Join(g.moves, "") + "\n"
	}
	return file
}

// table writes rows with one delimiter, and their columns in any order.
func (a author) table(rows [][]string) (file string) {
	delimiter, order := pick(a, ",", ";", "\t", "|"), a.Perm(len(rows[0]))
	if a.IntN(2) == 0 {
		slices.Sort(order)
	}
	for _, row := range rows {
		row = append(row, make([]string, len(order)-len(row))...)
		var cells []string
		for _, i := range order {
			cells = append(cells, row[i])
		}
		file += strings.Join(cells, delimiter) + "\n"
	}
	return file
}

func (a author) sheetOfGames(games []typedGame) string {
	header := pick(a, []string{"id", "black", "white", "result", "rules"}, []string{"Партия", "Чёрные", "Белые", "Результат", "Правила"},
		[]string{"对局", "黑方", "白方", "结果", "规则"})
	header, cellEach := header[:1+2*a.IntN(3)], a.IntN(3) == 0
	rows, longest := [][]string{nil}, 0
	for _, g := range games {
		moves := []string{strings.Join(g.moves, pick(a, " ", ""))}
		if cellEach {
			moves = g.moves
		}
		rows, longest = append(rows, append([]string{g.id, g.black, g.white, g.result, g.rules}[:len(header)], moves...)), max(longest, len(moves))
	}
	rows[0] = append(header, "moves")
	if byColor := a.IntN(2) == 0; cellEach {
		rows[0] = header
		for i := range longest {
			rows[0] = append(rows[0], map[bool]string{false: fmt.Sprint("m", i+1), true: fmt.Sprintf("%c%d", "BW"[i%2], i/2+1)}[byColor])
		}
	}
	return a.table(rows)
}

func (a author) sheetOfTurns(games []typedGame) string {
	rows := [][]string{pick(a, []string{"game", "no", "Black", "White"}, []string{"game", "no", "color", "move"})}
	for _, g := range games {
		for i, move := range g.moves {
			switch {
			case rows[0][2] == "color":
				rows = append(rows, []string{g.id, fmt.Sprint(i + 1), []string{"black", "white"}[i%2], move})
			case i%2 == 0:
				rows = append(rows, []string{g.id, fmt.Sprint(i/2 + 1), move})
			default:
				rows[len(rows)-1] = append(rows[len(rows)-1], move)
			}
		}
	}
	return a.table(rows)
}
