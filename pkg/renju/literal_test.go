package renju_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/sample"
)

var symbols = map[renju.Color]byte{renju.Black: literal.Black, renju.White: literal.White}

func slow(b renju.Board) *literal.Board { return literal.Parse(b.String(), b.Rules().String()) }

func cell(p renju.Point) literal.Cell {
	x, y := p.XY()
	return literal.Cell{X: x, Y: y}
}

func foulName(f renju.Foul, none string) string {
	if f == renju.NoFoul {
		return none
	}
	return f.String()
}

// describe spells shapes as the literal referee does.
func describe(s renju.Shapes) (lines []string) {
	add := func(kind string, d renju.Direction, stones, points []renju.Point, blocked []renju.Blocked) {
		var reasons []string
		for _, b := range blocked {
			reasons = append(reasons, b.Point.String()+":"+foulName(b.Foul, "five"))
		}
		lines = append(lines, fmt.Sprint(kind, " ", d.String(), stones, points, reasons))
	}
	for kind, rows := range map[string][]renju.Row{"five": s.Fives, "overline": s.Overlines} {
		for _, row := range rows {
			add(kind, row.Direction, row.Stones, nil, nil)
		}
	}
	for _, four := range s.Fours {
		add("four", four.Direction, four.Stones, four.Completions, nil)
	}
	for kind, threes := range map[string][]renju.Three{"three": s.Threes, "false_three": s.FalseThrees} {
		for _, three := range threes {
			add(kind, three.Direction, three.Stones, three.Extensions, three.Blocked)
		}
	}
	slices.Sort(lines)
	return lines
}

func describeSlow(shapes []literal.Shape) (lines []string) {
	for _, s := range shapes {
		lines = append(lines, s.String())
	}
	slices.Sort(lines)
	return lines
}

// agreeOnMove compares all that the two referees say of one move.
func agreeOnMove(t *testing.T, b renju.Board, reference *literal.Board, c renju.Color, p renju.Point) {
	t.Helper()
	type answer struct {
		foul   string
		wins   bool
		shapes []string
	}
	want := answer{
		reference.Foul(symbols[c], cell(p)), reference.Wins(symbols[c], cell(p)),
		describeSlow(reference.MoveShapes(symbols[c], cell(p))),
	}
	got := answer{foulName(b.Foul(c, p), ""), b.Wins(c, p), describe(b.Explain(c, p))}
	if want.foul != got.foul || want.wins != got.wins || !slices.Equal(want.shapes, got.shapes) {
		require.Equal(t, want, got, "%v %v under %v on %v", c, p, b.Rules(), b)
	}
}

// agreeOnScans compares the lists that rest on filters with a look at every point.
func agreeOnScans(t *testing.T, b renju.Board, c renju.Color) (forbidden int) {
	t.Helper()
	reference := slow(b)
	var wins []renju.Point
	fouls := map[renju.Point]string{}
	for p := range b.Stones(renju.NoColor).All() {
		if reference.Wins(symbols[c], cell(p)) {
			wins = append(wins, p)
		}
		if foul := reference.Foul(literal.Black, cell(p)); foul != "" {
			fouls[p] = foul
		}
	}
	got := map[renju.Point]string{}
	for p, foul := range b.Forbidden() {
		got[p] = foul.String()
	}
	require.Equal(t, fouls, got, "forbidden under %v on %v", b.Rules(), b)
	require.Equal(t, wins, slices.Collect(b.WinningPoints(c).All()), "%v under %v on %v", c, b.Rules(), b)
	return len(fouls)
}

// eachLinePattern lays every arrangement of own stones and empty points round p, out
// to a wall or to the given reach on each side. Nothing behind a wall can matter.
func eachLinePattern(c renju.Color, p renju.Point, dx, dy, reach int, visit func(renju.Board)) {
	x, y := p.XY()
	var lay func(b renju.Board, n int)
	lay = func(b renju.Board, n int) {
		q := renju.PointXY(x+n*dx, y+n*dy)
		next, otherSide := n+1, func(b renju.Board) { lay(b, -1) }
		if n < 0 {
			next, otherSide = n-1, visit
		}
		if max(n, -n) > reach || !q.OnBoard() {
			otherSide(b)
			return
		}
		otherSide(b.With(c.Opponent(), q))
		lay(b, next)
		lay(b.With(c, q), next)
	}
	lay(renju.Board{}, 1)
}

func TestEveryPatternOnOneLine(t *testing.T) {
	t.Parallel()
	// The whole of a row, for each way of winning. Only where overlines win can a
	// stone more than five places away matter.
	for _, side := range []struct {
		rules renju.Rules
		color renju.Color
		reach int
	}{{renju.Renju, renju.Black, 6}, {renju.Renju, renju.White, 7}, {renju.Standard, renju.White, 5}} {
		t.Run(fmt.Sprint(side.rules, "/", side.color), func(t *testing.T) {
			t.Parallel()
			p := renju.MustParsePoint("h8")
			eachLinePattern(side.color, p, 1, 0, side.reach, func(b renju.Board) {
				b = b.WithRules(side.rules)
				agreeOnMove(t, b, slow(b), side.color, p)
			})
		})
	}
}

// A line alone shows a three only when another crosses it, and likewise a four. This
// also puts every pattern to the filter of Forbidden, in every direction and by the edge.
func TestEveryPatternAcrossAThreeAndAFour(t *testing.T) {
	t.Parallel()
	steps := [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}
	for i, step := range steps {
		t.Run(fmt.Sprint(step), func(t *testing.T) {
			t.Parallel()
			cross := steps[(i+1)%len(steps)]
			for _, name := range []string{"h8", "c5", "n12"} {
				p := renju.MustParsePoint(name)
				x, y := p.XY()
				eachLinePattern(renju.Black, p, step[0], step[1], 5, func(b renju.Board) {
					for _, added := range [][]int{{}, {-1, 1}, {2}} {
						for _, n := range added {
							b = b.With(renju.Black, renju.PointXY(x+n*cross[0], y+n*cross[1]))
						}
						if want, got := slow(b).Foul(literal.Black, cell(p)), maps.Collect(b.Forbidden())[p]; want != foulName(got, "") {
							require.Equal(t, want, got.String(), "%v on %v", p, b)
						}
					}
				})
			}
		})
	}
}

func TestRandomBoardsAgreeWithTheLiteralReferee(t *testing.T) {
	t.Parallel()
	for _, rules := range renju.AllRules() {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			r := sample.Seeded(uint64(rules))
			for i := range 60 {
				c := renju.Black + renju.Color(i%2)
				b := sample.Dense(r, c).WithRules(rules)
				reference := slow(b)
				for p := range b.Stones(renju.NoColor).All() {
					agreeOnMove(t, b, reference, c, p)
				}
				agreeOnScans(t, b, c)
				require.Equal(t, describeSlow(reference.Shapes(symbols[c])), describe(b.Shapes(c)), "%v on %v", c, b)
			}
		})
	}
}

func TestFiltersMissNothing(t *testing.T) {
	t.Parallel()
	r, forbidden := sample.Seeded(7), 0
	for i := range 600 {
		forbidden += agreeOnScans(t, sample.Dense(r, renju.Black).WithRules(renju.Rules(i%2)), renju.Black)
	}
	require.Greater(t, forbidden, 3000, "the boards are too quiet to test anything")

	// Many more boards, against the exact check that the tests above vouch for.
	for range 10_000 {
		b := sample.Dense(r, renju.Black)
		listed := maps.Collect(b.Forbidden())
		for p := range b.Stones(renju.NoColor).All() {
			if foul := b.Foul(renju.Black, p); foul != listed[p] {
				require.Equal(t, foul, listed[p], "%v on %v", p, b)
			}
		}
	}
}

func TestDeepRecursionAgreesInEveryOrientation(t *testing.T) {
	t.Parallel()
	for _, v := range sample.Vectors(t, "deep") {
		b, c, p := v.Position(t)
		for symmetry := range 8 {
			turned, q := sample.TurnBoard(b, symmetry), sample.Turn(p, symmetry)
			agreeOnMove(t, turned, slow(turned), c, q)
			require.Equal(t, v.Expect["legal"], turned.Foul(c, q) == renju.NoFoul, v.Name)
		}
	}
}

func TestVerdictsAreTheSameUnderSymmetry(t *testing.T) {
	t.Parallel()
	r := sample.Seeded(8)
	for i := range 200 {
		c := renju.Black + renju.Color(i%5/4)
		b := sample.Dense(r, c).WithRules(renju.AllRules()[i%4])
		for symmetry := 1; symmetry < 8; symmetry++ {
			turned := sample.TurnBoard(b, symmetry)
			for p := range b.Stones(renju.NoColor).All() {
				q := sample.Turn(p, symmetry)
				if b.Foul(c, p) != turned.Foul(c, q) || b.Wins(c, p) != turned.Wins(c, q) {
					require.Fail(t, "verdicts differ", "%v %v, symmetry %d, on %v", c, p, symmetry, b)
				}
			}
			require.Len(t, describe(turned.Shapes(c)), len(describe(b.Shapes(c))))
		}
	}
}

func TestTheCostliestBoardAgrees(t *testing.T) {
	t.Parallel()
	agreeOnScans(t, costliestBoard, renju.Black)
}
