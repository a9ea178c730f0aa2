package mistake

import "github.com/renjud/renjud/pkg/renju"

// The mistakes here are about where things are: the edges, and the places of stones and marks.

func atSides() (all []*Mistake) {
	add := func(lost, skipped sideSet, title string) {
		m := known(0, "edge_off_by_one", title, "Look for a bound that is off by one.")
		m.lost, m.skipped = lost, skipped
		all = append(all, m)
	}
	for _, s := range []struct {
		sides sideSet
		name  string
	}{
		{left, "column a"}, {right, "column o"}, {top, "row 15"}, {bottom, "row 1"},
		{left | top, "column a and row 15"}, {right | bottom, "column o and row 1"},
		{left | bottom, "column a and row 1"}, {right | top, "column o and row 15"}, {left | right | top | bottom, "the outermost lines"},
	} {
		add(0, s.sides, "never forbids a point on "+s.name)
		add(s.sides, 0, "stops reading lines short of "+s.name)
		add(s.sides, s.sides, "leaves "+s.name+" off the board")
	}
	return all
}

func misplaced() (all []*Mistake) {
	const last = size - 1
	add := func(how string, source func(x, y int) (int, int)) {
		m := known(0, "misplaced_answer", "gives its answer "+how,
			"The verdicts are right but in the wrong places. Both protocols count from the top left, from zero, along each row first.")
		m.source = source
		all = append(all, m)
	}
	add("transposed, with rows for columns", func(x, y int) (int, int) { return y, x })
	add("flipped top to bottom", func(x, y int) (int, int) { return x, last - y })
	add("flipped left to right", func(x, y int) (int, int) { return last - x, y })
	add("in reverse order", func(x, y int) (int, int) { return last - x, last - y })
	add("turned a quarter clockwise", func(x, y int) (int, int) { return y, last - x })
	add("turned a quarter anticlockwise", func(x, y int) (int, int) { return last - y, x })
	add("transposed about the rising diagonal", func(x, y int) (int, int) { return last - y, last - x })
	for _, s := range []struct {
		dx, dy int
		way    string
	}{{1, 0, "right"}, {-1, 0, "left"}, {0, 1, "down"}, {0, -1, "up"}, {1, 1, "right and down"}, {-1, -1, "left and up"}} {
		add("shifted one point "+s.way, func(x, y int) (int, int) { return x - s.dx, y - s.dy })
	}
	for by, way := range []string{"early", "late"} {
		add("shifted one character "+way, func(x, y int) (int, int) {
			i := y*size + x + 1 - 2*by
			return i % size, i / size
		})
	}
	return all
}

// withAnOpenSide has a variant for each side, on each line that meets it and on all of them.
func withAnOpenSide() (all []*Mistake) {
	for i, name := range []string{"left", "right", "top", "bottom"} {
		side, along := sideSet(1)<<i, renju.Vertical
		if side >= top {
			along = renju.Horizontal
		}
		for _, lines := range append([]lineKind{{}}, lineKinds[:directions]...) {
			for _, flaws := range []flaw{edgeOpensFour | edgeOpensThree, edgeOpensFour, edgeIsEmpty} {
				m := known(flaws, "edge_is_open_end", "takes the "+name+" edge for an open end",
					"A row that reaches the edge is closed there. Look for a loop that runs out at the edge without saying so.")
				if m.open, m.only = side, lines.only; lines.only != 0 {
					m.Title += ", on " + lines.name
				}
				if lines.only != 1<<along {
					all = append(all, m)
				}
			}
		}
	}
	return all
}

// droppingStones has a variant for each diagonal, and for each order in which a board may be loaded.
func droppingStones() (all []*Mistake) {
	for _, twin := range []func(x, y int) (int, int){
		func(x, y int) (int, int) { return y, x },
		func(x, y int) (int, int) { return size - 1 - y, size - 1 - x },
	} {
		for _, byColour := range []int{0, points, -points} {
			for _, byPlace := range []int{1, -1} {
				m := known(0, "stone_dropped", "drops a stone at x,y when y,x is taken",
					"Where stones are put on the board, the test for an empty point has its row and column exchanged.")
				rank := func(place int, c cell) int { return int(c)*byColour + place*byPlace }
				m.load = func(g *grid) *grid { return g.without(twin, rank) }
				all = append(all, m)
			}
		}
	}
	return all
}
