package renju

// Shapes lists one player's shapes, by direction and then along each line. Points
// inside a shape run from left to right, and upwards on a vertical.
type Shapes struct {
	Fives     []Row
	Overlines []Row
	Fours     []Four
	// Threes have at least one extension that is not blocked.
	Threes []Three
	// FalseThrees have extensions, all of them blocked. They count for nothing.
	FalseThrees []Three
}

// A Row is an unbroken row of stones: exactly five in a five, more in an overline.
type Row struct {
	Direction Direction
	Stones    []Point
}

// A Four is the stones that one more would join into a winning row. Where
// overlines win there can be more than four of them, as in ooo.oo.
type Four struct {
	Direction Direction
	Stones    []Point
	// Completions are the points that make the winning row.
	Completions []Point
}

// Open reports whether f is an open four, which has a completion at both ends.
func (f Four) Open() bool { return len(f.Completions) == 2 }

// A Three is three stones that one more would turn into an open four.
type Three struct {
	Direction Direction
	Stones    []Point
	// Extensions are the points that do so and are not blocked.
	Extensions []Point
	// Blocked are the others.
	Blocked []Blocked
	// Allowed has at least one of Extensions, with the evidence that it is allowed. Only
	// [Board.Prove] sets it, and only for a player who has bans.
	Allowed []Allowed
}

// Allowed is an extension that is not blocked.
type Allowed struct {
	Point Point
	// Proof has the shapes that the stone would make. It is nil past the cap of [Board.Prove].
	Proof *Shapes
}

// Blocked is a point that would extend a three, and the reason why it does not count.
type Blocked struct {
	Point Point
	// Foul is the ban that the stone would break. It is [NoFoul] where the stone is
	// blocked because it would win at once, on another line.
	Foul Foul
	// Proof has the shapes that the stone would make. Only [Board.Prove] sets it.
	Proof *Shapes
}

// Shapes returns all of c's shapes on the board, each once.
func (b Board) Shapes(c Color) Shapes {
	var shapes Shapes
	if !c.isPlayer() {
		return shapes
	}
	own := &b.stones[c.index()]
	for d := range directions {
		for p := range own.All() {
			// Take each line once, at its first stone.
			if m := own.lines(p)[d]; m.first() == 1<<d.place(p) && m.count() >= 3 {
				l := b.linesOf(c, p)[d]
				b.collect(&shapes, c, located{l, d, p}, l.own)
			}
		}
	}
	return shapes
}

// Explain returns the shapes that a stone of c on p would be part of, whether or
// not the move is forbidden. There are none where no stone can go.
func (b Board) Explain(c Color, p Point) Shapes {
	var shapes Shapes
	if !c.isPlayer() || b.obstacle(p) != NoFoul {
		return shapes
	}
	b.stones[c.index()].add(p)
	for i, l := range b.linesOf(c, p) {
		d := Direction(i)
		// Every shape has three stones within four places of any of its own.
		stone := mask(1) << d.place(p)
		if near := 0x1FF * stone >> 4; (l.own & near & (l.own | l.empty).runAt(stone)).count() >= 3 {
			b.collect(&shapes, c, located{l, d, p}, stone)
		}
	}
	return shapes
}

// linesOf returns the four lines through p as c sees them.
func (b *Board) linesOf(c Color, p Point) (lines [directions]line) {
	notEnemy := b.stones[c.Opponent().index()].complement()
	own, room := b.stones[c.index()].lines(p), notEnemy.lines(p)
	for d := range lines {
		lines[d] = line{own[d], room[d] &^ own[d], b.rules.overlineWins(c)}
	}
	return lines
}

// located is a line, and where on the board it lies.
type located struct {
	line
	direction Direction
	through   Point
}

func (l located) points(m mask) []Point { return l.direction.pointsOf(m, l.through) }

// collect adds the shapes of a line that hold any of the wanted stones.
func (b *Board) collect(shapes *Shapes, c Color, l located, wanted mask) {
	if l.own.count() > 3 {
		l.collectRowsAndFours(shapes, wanted)
	}
	for stones, extensions := range l.threes() {
		if stones&wanted == 0 {
			continue
		}
		three := Three{Direction: l.direction, Stones: l.points(stones)}
		three.Extensions, three.Blocked = b.sortExtensions(c, l.points(extensions))
		if len(three.Extensions) > 0 {
			shapes.Threes = append(shapes.Threes, three)
		} else {
			shapes.FalseThrees = append(shapes.FalseThrees, three)
		}
	}
}

func (l located) collectRowsAndFours(shapes *Shapes, wanted mask) {
	for run := range l.own.runs() {
		switch n := run.count(); {
		case run&wanted == 0:
		case n == 5:
			shapes.Fives = append(shapes.Fives, Row{l.direction, l.points(run)})
		case n > 5:
			shapes.Overlines = append(shapes.Overlines, Row{l.direction, l.points(run)})
		}
	}
	for stones, completions := range l.fours() {
		if stones&wanted != 0 {
			shapes.Fours = append(shapes.Fours, Four{l.direction, l.points(stones), l.points(completions)})
		}
	}
}

// sortExtensions parts the extensions that count from those that are blocked.
// It reuses the slice that it is given.
func (b *Board) sortExtensions(c Color, extensions []Point) (open []Point, blocked []Blocked) {
	open = extensions[:0]
	for _, p := range extensions {
		if win, foul := b.judge(c, p); b.blocksExtension(win, foul) {
			blocked = append(blocked, Blocked{Point: p, Foul: foul})
		} else {
			open = append(open, p)
		}
	}
	return open, blocked
}
