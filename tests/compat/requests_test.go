package compat_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/tests/sample"
)

// An author writes seeded requests that the release understands, in all the forms that it takes.
type author struct{ *rand.Rand }

func pick[T any](a author, choices ...T) T { return choices[a.IntN(len(choices))] }

// object has all the required members and some of the optional ones, in any order.
func (a author) object(required object, optional ...member) object {
	o := slices.Clone(required)
	for _, m := range optional {
		if roll := a.IntN(12); roll == 0 {
			o = append(o, member{m.name, nil})
		} else if roll < 5 {
			o = append(o, m)
		}
	}
	a.Shuffle(len(o), func(i, j int) { o[i], o[j] = o[j], o[i] })
	return o
}

func (a author) rules() member {
	return member{"rules", pick(a, "renju", "renju-plain", "standard", " Freestyle")}
}
func (a author) policy() member   { return member{"on_forbidden", pick(a, "lose", "REJECT", "ignore")} }
func (a author) notation() member { return member{"notation", pick(a, "renju", "xy", "XY")} }
func (a author) drawAfter() member {
	return member{"draw_after", pick[any](a, 200, 90, raw("1e3"), raw("61.0"))}
}

func (a author) point(p renju.Point) string {
	if x, y := p.XY(); p.OnBoard() && a.IntN(4) == 0 {
		return fmt.Sprintf("%d,%d", x, y)
	}
	return pick(a, p.String(), strings.ToUpper(p.String()))
}

func joined(points []renju.Point, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(points), "[]"), " ", separator)
}

func (a author) points(points []renju.Point) any {
	if a.IntN(2) == 0 {
		return joined(points, pick(a, "", " ", ", "))
	}
	list := []any{}
	for _, p := range points {
		list = append(list, a.point(p))
	}
	return list
}

func (a author) board(b renju.Board) any {
	var rows, numbers []any
	for row := range slices.Chunk([]byte(b.String()), renju.Size) {
		var cells []any
		for _, symbol := range row {
			cells = append(cells, strings.IndexByte(".xo", symbol))
		}
		rows, numbers = append(rows, string(row)), append(numbers, cells)
	}
	return pick[any](a, b.String(), rows, numbers)
}

func (a author) game() []renju.Point {
	moves := sample.Game(a.Rand, 1+a.IntN(60))
	if a.IntN(8) == 0 {
		moves = slices.Insert(moves, a.IntN(len(moves)), renju.Pass)
	}
	return moves
}

// position returns a position, and a move that is often worth judging in it.
func (a author) position() (position object, move string) {
	board := sample.Dense(a.Rand, renju.Black)
	stones := func(c renju.Color) any { return a.points(slices.Collect(board.Stones(c).All())) }
	turn := member{"to_move", pick(a, "black", "black", "White")}
	switch a.IntN(4) {
	case 0:
		position = a.object(object{{"board", a.board(board)}, turn})
	case 1:
		position = a.object(object{{"black", stones(renju.Black)}, turn}, member{"white", stones(renju.White)})
	default:
		moves := a.game()
		game, _ := renju.Replay(renju.Options{}, moves)
		board = game.Board()
		position = a.object(object{{"moves", a.points(moves)}}, member{"to_move", []string{"black", "white"}[len(moves)%2]})
	}
	candidates := []string{"pass", "p3", "15,0", a.point(renju.PointXY(4+a.IntN(7), 4+a.IntN(7)))}
	for p := range board.Stones(renju.NoColor).All() {
		if s := board.Explain(renju.Black, p); len(s.Fives)+len(s.Fours)+len(s.Threes)+len(s.FalseThrees) > 0 {
			candidates = append(candidates, a.point(p))
		}
	}
	return position, pick(a, candidates...)
}

func (a author) moveOptions() []member {
	include := []any{"forbidden", "Board", "proof"}[a.IntN(4):]
	return []member{a.rules(), a.policy(), a.notation(), {"color", pick(a, "black", "black", "WHITE")}, {"include", include}}
}

// withLimit adds draw_after to some of the requests whose position has moves.
func (a author) withLimit(position object, options ...member) []member {
	if slices.ContainsFunc(position, func(m member) bool { return m.name == "moves" }) {
		return append(options, a.drawAfter())
	}
	return options
}

func (a author) moveRequest() object {
	position, move := a.position()
	return a.object(object{{"position", position}, {"move", move}}, a.withLimit(position, a.moveOptions()...)...)
}

func (a author) batchRequest() object {
	items := []any{a.moveRequest()}
	if a.IntN(3) == 0 {
		return object{{"requests", items}}
	}
	for range a.IntN(5) {
		position, move := a.position()
		items = append(items, a.object(nil, append(a.moveOptions(), member{"position", position}, member{"move", move})...))
	}
	return a.object(object{{"requests", items}, {"defaults", a.moveRequest()}})
}

func (a author) positionRequest() object {
	position, _ := a.position()
	return a.object(object{{"position", position}}, a.withLimit(position, a.rules(), a.policy(), a.notation())...)
}

func (a author) solveRequest() object {
	position, _ := a.position()
	return a.object(object{{"position", position}, {"max_moves", 1 + a.IntN(3)}},
		a.rules(), a.notation(), member{"mode", pick(a, "vcf", "VCT")}, member{"max_nodes", 100_000})
}

func (a author) openingRequest() object {
	procedure := opening.Procedure(a.IntN(int(opening.Swap2) + 1))
	state, actions := opening.New(procedure, opening.ByShape), []any{}
	for steps := a.IntN(14); steps > 0 && !state.Done(); steps-- {
		action, written := a.action(pick(a, state.Turn().Choices...))
		if state.Apply(action) == nil || steps == 1 {
			actions = append(actions, a.object(written, member{"player", pick(a, "first", "first", "second")}))
		}
	}
	return a.object(object{{"procedure", procedure.String()}, {"actions", actions}},
		a.notation(), member{"symmetry", pick(a, "shape", "board")})
}

func (a author) action(choice opening.Choice) (opening.Action, object) {
	reach := min(choice.Within, 3)
	near := func() renju.Point { return renju.PointXY(7-reach+a.IntN(2*reach+1), 7-reach+a.IntN(2*reach+1)) }
	action := opening.Action{Type: choice.Type, Point: near(), Swap: a.IntN(2) == 0, Count: a.IntN(4)}
	if choice.Type == opening.Choose {
		action.Point = pick(a, choice.Points...)
	}
	for range choice.Count {
		action.Points = append(action.Points, near())
	}
	payload := member{"point", a.point(action.Point)}
	switch choice.Type {
	case opening.Swap:
		payload = member{"swap", action.Swap}
	case opening.Declare:
		payload = member{"count", action.Count}
	case opening.Offer, opening.Add:
		payload = member{"points", a.points(action.Points)}
	default:
	}
	return action, object{{"type", choice.Type.String()}, payload}
}

// file returns the text of a game file, whose games may end in a foul.
func (a author) file() string {
	moves := append(sample.Game(a.Rand, 5+a.IntN(60)), renju.PointXY(5+a.IntN(5), 5+a.IntN(5)))
	var sgf, psq strings.Builder
	for i, p := range moves {
		x, y := p.XY()
		fmt.Fprintf(&sgf, ";%c[%c%c]", "BW"[i%2], 'a'+x, 'a'+y)
		fmt.Fprintf(&psq, "%d,%d,0\n", x+1, y+1)
	}
	return pick(a,
		joined(moves, " ")+"\n"+joined(moves[:3], "")+"\n",
		"(;SZ[15]PB[東光]RE[B+R]"+pick(a, "", "RU[1]", "AB[aa][ab]AW[oo]")+sgf.String()+")(;B[zz])",
		"Piskvorky 15x15, 11:11, 0\n"+psq.String()+"A.zip\nB.zip\n-1\n1,Renju\n",
		`<database><games><game id="7" bresult="0.5"><move>`+joined(moves, " ")+`</move></game></games></database>`)
}

func (a author) gameOptions() []member {
	return []member{a.rules(), a.policy(), a.notation(), {"draw_after", 40}, {"format", "auto"}}
}

func (a author) gameRequest() object {
	return a.object(object{{"record", a.file()}}, a.gameOptions()...)
}

func (a author) gameQuery() object { return a.object(nil, a.gameOptions()...) }

func (a author) diagramQuery() object {
	moves := a.game()
	position := pick(a, object{{"moves", joined(moves, "")}}, object{{"black", "f8g8h6h7"}, {"white", "a1"}, {"to_move", "black"}})
	return a.object(position, a.rules(), a.policy(), member{"move", pick(a, "h8", "6,6", "pass")}, member{"show", pick(a, "", "shapes,Numbers")})
}

// asQuery writes the members that are not null as a URL's query.
func asQuery(o object) string {
	query := url.Values{}
	for _, m := range o {
		if m.value != nil {
			query.Add(m.name, fmt.Sprint(m.value))
		}
	}
	return "?" + query.Encode()
}
