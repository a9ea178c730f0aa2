package conform_test

import (
	"bytes"
	"context"
	"math/bits"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A planted referee is written as another author might write one, with five-point
// windows on a grid, and has the bugs that are switched on. It shares no code with
// the models that diagnose it.
type planted struct {
	bugs
	grid  [225]byte
	cache map[[2]int]bool // of extends, for one point of an answer
}

type bugs struct {
	oneFourALine, openFourTwice, fourMayBeOverline, openMayBeOverline, noSplitThrees bool
	overlineBeforeFive, exactlySix, exactlyTwoThrees, fourExcuses                    bool
	winExtends, cleanWinExtends, firstExtensionOnly, foursExtend, liftsFirstStone    bool
	whiteIsEmpty, edgeIsEmpty, flatArray, shortWindow, noLastRow, noRising           bool
	edgeIsBlack, leavesTrialStones, keepsWhiteStones, noSplitThreesInColumns         bool
	needsStonePlaced, emptyEndsSuffice, anyLineExtends, cachesByPoint                bool
	topIsOpenWhenFalling, dropsMirroredStones                                        bool
	exactlyTwoCandidates, fallingTwice, deadFourCounts, noSplitFours, bansBeatFive   bool

	// blindTo, unless nil, says where an overline goes unseen.
	blindTo func(way [2]int, level int) bool

	maxLevels  int
	deepIsFoul bool

	// rewrite, unless nil, spoils a finished answer.
	rewrite func(board string, marks []byte)
}

func (r *planted) Finish(context.Context) error {
	r.grid = [225]byte{}
	return nil
}

func (r *planted) Ask(_ context.Context, boards []renju.Board) (answers []string, _ error) {
	for _, b := range boards {
		answers = append(answers, r.answer(b.String()))
	}
	return answers, nil
}

func (r *planted) answer(board string) string {
	for i := range 225 {
		if at := &r.grid[i]; !r.keepsWhiteStones || *at != 'o' || board[i] != '.' {
			*at = board[i]
		}
		if x, y := i%15, i/15; r.dropsMirroredStones && x < y && r.grid[x*15+y] != '.' {
			r.grid[i] = '.'
		}
	}
	marks, near := bytes.Repeat([]byte("."), 225), nearStones(board)
	r.cache = map[[2]int]bool{}
	least := 2
	if r.fallingTwice || r.edgeIsBlack {
		least = 1
	}
	for i := range marks {
		if near[i] < least || r.grid[i] != '.' || board[i] != '.' {
			continue
		}
		clear(r.cache)
		if verdict := r.judge(i%15, i/15, 1); verdict != '5' {
			marks[i] = verdict
		}
	}
	if r.rewrite != nil {
		r.rewrite(board, marks)
	}
	return string(marks)
}

// nearStones counts generously the black stones on each point's lines, but for the first of each line, to save judging most.
func nearStones(board string) (near [225]int) {
	for _, stride := range [...]int{1, 14, 15, 16} {
		var seen [225]bool
		for stone := range len(board) {
			for n := -4; n <= 4 && board[stone] == 'x'; n++ {
				if i := stone + n*stride; 0 <= i && i < 225 {
					if seen[i] {
						near[i]++
					}
					seen[i] = true
				}
			}
		}
	}
	return near
}

func (r *planted) ways() [4][2]int {
	if r.fallingTwice {
		return [4][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, -1}}
	}
	return [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}
}

// A strip is a line with the stone in question at index 6.
type strip [13]byte

// locate returns the cell that is read for x, y, or nil.
func (r *planted) locate(x, y int) *byte {
	if i := y*15 + x; 0 <= i && i < 225 && (0 <= x && x < 15 || r.flatArray) && (y < 14 || !r.noLastRow) {
		return &r.grid[i]
	}
	return nil
}

// read fills an empty strip, and counts its stones.
func (r *planted) read(s *strip, x, y int, way [2]int) (stones int) {
	readsRightly := !r.shortWindow && !r.whiteIsEmpty
	for i := 1; i < 12; i++ {
		switch at := r.locate(x+(i-6)*way[0], y+(i-6)*way[1]); {
		case at != nil && i != 6 && readsRightly:
			s[i] = *at
		case i == 6 && r.needsStonePlaced:
			s[i] = '.'
		case at == nil && r.topIsOpenWhenFalling && way == [2]int{1, 1} && y+(i-6)*way[1] == -1 && x+i-6 >= 0:
			s[i] = '.'
		case i == 6, at == nil && r.edgeIsBlack && (i == 5 || i == 7):
			s[i] = 'x'
		case r.shortWindow && (i == 1 || i == 11), at == nil && r.edgeIsEmpty, at != nil && *at == 'o' && r.whiteIsEmpty:
			s[i] = '.'
		case at != nil:
			s[i] = *at
		}
	}
	return bytes.Count(s[:], []byte("x"))
}

func (s *strip) length() int {
	low, high := 6, 6
	for s[low-1] == 'x' {
		low--
	}
	for s[high+1] == 'x' {
		high++
	}
	return high - low + 1
}

// gaps counts the empty places that lie in a window of five with four stones.
func (s *strip) gaps(mayBeOverline bool) int {
	var places uint
	for from := 2; from <= 6; from++ {
		gap, others := 0, 0
		for i := from; i < from+5 && others < 2; i++ {
			if s[i] != 'x' {
				gap, others = i, others+1
			}
		}
		if others == 1 && s[gap] == '.' && (mayBeOverline || s[from-1] != 'x' && s[from+5] != 'x') {
			places |= 1 << gap
		}
	}
	return bits.OnesCount(places)
}

func (s *strip) isOpenFour(mayBeOverline bool) bool {
	return s.length() == 4 && s.gaps(mayBeOverline) == 2
}

func (r *planted) fours(s *strip) int {
	if s.length() > 4 {
		return 0
	}
	n := s.gaps(r.fourMayBeOverline)
	if s.length() == 4 && r.deadFourCounts {
		return 1
	} else if s.length() < 4 && r.noSplitFours {
		return 0
	}
	if r.oneFourALine || s.isOpenFour(r.fourMayBeOverline) && !r.openFourTwice {
		return min(n, 1)
	}
	return n
}

func (r *planted) extensions(s strip, way [2]int) (steps []int) {
	if r.anyLineExtends && bytes.Count(s[2:11], []byte("x")) >= 3 {
		return slices.DeleteFunc([]int{-4, -3, -2, -1, 1, 2, 3, 4}, func(step int) bool { return s[6+step] != '.' })
	}
	if s.length() < 3 && (r.noSplitThrees || r.noSplitThreesInColumns && way[0] == 0) {
		return nil
	}
	for i := 3; i <= 9; i++ {
		if s[i] == '.' {
			if s[i] = 'x'; s.isOpenFour(r.openMayBeOverline || r.emptyEndsSuffice) {
				steps = append(steps, i-6)
			}
			s[i] = '.'
		}
	}
	if r.firstExtensionOnly {
		return steps[:min(1, len(steps))]
	}
	return steps
}

// judge returns a mark, or '5' for a win.
func (r *planted) judge(x, y, level int) byte {
	var five, overline bool
	var fours, threes int
	var extensions [4][]int
	for d, way := range r.ways() {
		var s strip
		stones := r.read(&s, x, y, way)
		if stones < 3 || d == 3 && r.noRising || r.blindTo != nil && s.length() > 5 && r.blindTo(way, level) {
			continue
		}
		n, length := 0, s.length()
		if stones > 3 {
			n = r.fours(&s)
		}
		five, overline, fours = five || length == 5, overline || length == 6 || length > 6 && !r.exactlySix, fours+n
		if (n == 0 || r.emptyEndsSuffice) && length < 4 {
			extensions[d] = r.extensions(s, way)
			threes += min(1, len(extensions[d]))
		}
	}
	switch {
	case five && !r.bansBeatFive && (!overline || !r.overlineBeforeFive) && (level == 1 || !r.cleanWinExtends):
		return '5'
	case overline:
		return '6'
	case fours > 1:
		return '4'
	case threes < 2, threes > 2 && r.exactlyTwoCandidates, fours > 0 && r.fourExcuses:
		return '.'
	}
	if n := r.soundThrees(x, y, level, extensions); n == 2 || n > 2 && !r.exactlyTwoThrees {
		return '3'
	}
	return '.'
}

func (r *planted) soundThrees(x, y, level int, extensions [4][]int) (n int) {
	if at := r.locate(x, y); at != nil && (level > 1 || !r.liftsFirstStone) {
		if !r.leavesTrialStones {
			defer func(was byte) { *at = was }(*at)
		}
		*at = 'x'
	}
	for d, way := range r.ways() {
		if slices.ContainsFunc(extensions[d], func(step int) bool { return r.extends(x+step*way[0], y+step*way[1], level+1) }) {
			n++
		}
	}
	return n
}

func (r *planted) extends(x, y, level int) bool {
	if ways := r.ways(); r.anyLineExtends && !slices.ContainsFunc(ways[:], func(way [2]int) bool {
		var s strip
		r.read(&s, x, y, way)
		return s.length() < 5 && s.gaps(false) > 1
	}) {
		return false
	}
	if r.maxLevels > 0 && level > r.maxLevels {
		return !r.deepIsFoul
	}
	if r.locate(x, y) == nil {
		return true
	}
	if cached, ok := r.cache[[2]int{x, y}]; ok && r.cachesByPoint {
		return cached
	}
	verdict := r.judge(x, y, level)
	allowed := verdict == '.' || verdict == '5' && r.winExtends || verdict == '4' && r.foursExtend
	if r.cachesByPoint {
		r.cache[[2]int{x, y}] = allowed
	}
	return allowed
}
