// Package mistake models referees that are wrong in known ways, and finds the
// mistakes that account for a program's answers. It never says what is right.
package mistake

import "github.com/renjud/renjud/pkg/renju"

// Marks, as in the line protocol.
const (
	legal       = '.'
	doubleThree = '3'
	doubleFour  = '4'
	overline    = '6'
)

// A model is a referee that makes the given mistakes and no others.
type model struct {
	flaws     flaw
	lines     [directions]lineReader
	levels    int                               // of recursion; 0 is no limit
	source    func(x, y int) (fromX, fromY int) // of the mark that is shown at x, y
	load      func(*grid) *grid                 // nil unless the board is misread
	skipped   sideSet
	winBlocks bool
}

func newModel(rules renju.Rules, mistakes ...*Mistake) *model {
	m := &model{}
	var byDirection [directions]flaw
	var lost sideSet
	var open [directions]sideSet
	for _, mistake := range mistakes {
		m.flaws |= mistake.flaws
		m.levels = max(m.levels, mistake.levels)
		lost, m.skipped = lost|mistake.lost, m.skipped|mistake.skipped
		if mistake.load != nil {
			m.load = mistake.load
		}
		if mistake.source != nil {
			m.source = mistake.source
		}
		for d := range byDirection {
			if mistake.only == 0 || mistake.only&(1<<d) != 0 {
				byDirection[d] |= mistake.flaws
				open[d] |= mistake.open
			}
			if mistake.backwards&(1<<d) != 0 {
				byDirection[d] |= fromFarEnd
			}
		}
	}
	for d, flaws := range byDirection {
		m.lines[d].init(renju.Direction(d), flaws, lost, open[d])
	}
	m.winBlocks = m.flaws.has(winBlocks) || rules == renju.Renju && !m.flaws.has(winExtends|cleanWinExtends)
	return m
}

// forbids reports whether the model can forbid place i of a grid, and allows whether it can let it pass.
func (m *model) forbids(g *grid, i int) bool { return m.marks(g, i) != [2]byte{legal, legal} }
func (m *model) allows(g *grid, i int) bool {
	marks := m.marks(g, i)
	return marks[0] == legal || marks[1] == legal
}

// marks returns the answers that the model can give for place i of a grid. The two differ
// only where a cache is at fault, whose effect depends on the order of the program's loops.
func (m *model) marks(g *grid, i int) [2]byte {
	x, y := i%size, i/size
	if m.source != nil {
		x, y = m.source(x, y)
	}
	judged := empty
	if m.flaws.has(judgesStones) {
		judged = black
	}
	if i = y*size + x; !onBoard(x, y) || sidesAt(x, y, 0)&m.skipped != 0 || g[i] != judged {
		return [2]byte{legal, legal}
	}
	if m.load != nil {
		g = m.load(g)
	}
	if !m.flaws.has(cachesByPoint) {
		mark := inquiry{model: m, grid: g}.mark(i)
		return [2]byte{mark, mark}
	}
	var seen verdicts
	inquiry{model: m, grid: g, notes: &seen}.mark(i)
	return [2]byte{inquiry{model: m, grid: g, doubts: &seen}.mark(i), inquiry{model: m, grid: g, doubts: &seen, lean: 1}.mark(i)}
}

// An inquiry is the judging of one point. Some flaws make the recursion endless, so
// it has a budget, after which all extensions are allowed.
type inquiry struct {
	*model
	grid  *grid
	spent int

	// With notes, every extension is judged, and its verdict noted there.
	notes *verdicts
	// With doubts, an extension that has had both verdicts is allowed on the odd levels
	// if lean is 1, and else on the even. Those are the extremes of what a cache could do.
	doubts *verdicts
	lean   int
}

// verdicts has, for each place, whether it has been blocked and whether it has been allowed.
type verdicts [points][2]bool

func (q inquiry) mark(i int) byte {
	ban, wins := q.judge(i, 1)
	if wins && !q.flaws.has(beatsFive[ban]) {
		return legal
	}
	return ban
}

// An extension costs as much as its level. The budget is enough for the deepest of the built-in boards.
const budget = 800

var beatsFive = [...]flaw{overline: overlineBeatsFive, doubleFour: foursBeatFive, doubleThree: threesBeatFive}

// judge returns the ban that a stone on place i would break, and whether it makes a
// five. The move itself is level 1.
func (q *inquiry) judge(i, level int) (ban byte, wins bool) {
	var lines [directions]line
	var overlines, fours, threes, candidates int
	for d := range lines {
		l := &lines[d]
		q.lines[d].read(l, q.grid, i)
		wins = wins || l.five
		overlines, fours, threes = overlines+l.overlines, fours+l.fours, threes+l.extensionCount
		candidates += min(l.extensionCount, 1)
	}
	switch {
	case wins && !q.flaws.has(anyBeatsFive|cleanWinExtends):
	case overlines > 0 && !q.flaws.has(noOverline) && (!wins || level > 1 || q.flaws.has(overlineBeatsFive)):
		return overline, wins
	case fours >= 2 && !q.flaws.has(noDoubleFour) && (fours == 2 || !q.flaws.has(exactlyTwoFours)):
		return doubleFour, wins
	case q.flaws.has(noDoubleThree), fours > 0 && q.flaws.has(fourExcuses), candidates > 2 && q.flaws.has(exactlyTwoCandidates):
	case q.flaws.has(fourIsThree) && fours > 0 && threes > 0:
		if q.soundThrees(i, &lines, level) > 0 {
			return doubleThree, wins
		}
	case threes >= 2, threes > 0 && q.notes != nil && level <= 2:
		if n := q.soundThrees(i, &lines, level); n == 2 || n > 2 && !q.flaws.has(exactlyTwoThrees) {
			return doubleThree, wins
		}
	}
	return legal, wins
}

// soundThrees counts the threes through place i that can be extended.
func (q *inquiry) soundThrees(i int, lines *[directions]line, level int) (threes int) {
	if !q.flaws.has(noTrialStones) && (level > 1 || !q.flaws.has(noFirstTrialStone)) {
		defer func(was cell) { q.grid[i] = was }(q.grid[i])
		q.grid[i] = q.lines[0].black
	}
	for d := range lines {
		open, l, flaws := 0, &lines[d], q.lines[d].flaws
		for _, extension := range l.extensions[:l.extensionCount] {
			if open > 0 && q.notes == nil && !flaws.has(threePerExtension|needsBothExtensions) {
				break
			}
			if extension >= points || q.extends(int(extension), level+1) {
				open++
			}
		}
		switch {
		case flaws.has(threePerExtension):
			threes += open
		case open > 0 && (open == l.extensionCount || !flaws.has(needsBothExtensions)):
			threes++
		}
	}
	return threes
}

// extends reports whether the model lets a stone on place i extend a three.
func (q *inquiry) extends(i, level int) bool {
	if q.flaws.has(anyLineExtends) && !q.hasTwoCompletions(i) {
		return false
	}
	if q.doubts != nil && q.doubts[i] == [2]bool{true, true} {
		return level%2 == q.lean
	}
	allowed := q.allowsExtension(i, level)
	if q.notes != nil {
		q.notes[i][count(allowed)] = true
	}
	return allowed
}

func (q *inquiry) hasTwoCompletions(i int) bool {
	for d := range q.lines {
		if r := &q.lines[d]; r.completions(r.windowAt(q.grid, i), i) >= 2 {
			return true
		}
	}
	return false
}

func (q *inquiry) allowsExtension(i, level int) bool {
	if q.spent += level; q.spent > budget {
		return true
	}
	if q.levels > 0 && level > q.levels {
		return q.flaws.has(thenAllows) || q.flaws.has(thenAllowsAllButWins) && (!q.winBlocks || !q.wins(i))
	}
	switch ban, wins := q.judge(i, level); {
	case wins:
		return !q.winBlocks && (ban == legal || !q.flaws.has(cleanWinExtends|beatsFive[ban]))
	case ban == overline:
		return q.flaws.has(overlineExtends)
	case ban == doubleFour:
		return q.flaws.has(doubleFourExtends)
	default:
		return ban == legal
	}
}

func (q *inquiry) wins(i int) bool {
	for d := range q.lines {
		var l line
		if q.lines[d].read(&l, q.grid, i); l.five {
			return true
		}
	}
	return false
}
