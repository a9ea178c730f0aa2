package opening

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Symmetry is a test of whether two offered fifth moves are the same. It compares
// the two five-stone positions, with colours kept. The zero Symmetry is [ByShape].
type Symmetry uint8

const (
	// ByShape allows a rotation or mirror image plus a shift, and ignores the edges.
	// After h8 h9 h7 h6, the offers g8, g7, i8 and i7 are all the same.
	ByShape Symmetry = iota
	// ByBoard allows only the board's eight symmetries about h8. After h8 h9 h7 h6,
	// g8 is the same as i8, but not as g7.
	ByBoard
)

var symmetryNames = []string{"shape", "board"}

// String returns "shape" or "board".
func (s Symmetry) String() string { return words.Name(s, symmetryNames) }

// MarshalText returns the symmetry's name.
func (s Symmetry) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "shape" or "board", in any letter case.
func (s *Symmetry) UnmarshalText(text []byte) error {
	return words.Set(s, text, symmetryNames, ByShape, "a symmetry")
}

// repeats returns the groups of two or more offers that are the same after stones.
func (s Symmetry) repeats(stones, offers []renju.Point) [][]renju.Point {
	var groups [][]renju.Point
	groupOf := make(map[figure]int, len(offers))
	position := append(slices.Clone(stones), renju.NoPoint)
	for _, p := range offers {
		position[len(stones)] = p
		key := s.canonical(position)
		if i, seen := groupOf[key]; seen {
			groups[i] = append(groups[i], p)
			continue
		}
		groupOf[key] = len(groups)
		groups = append(groups, []renju.Point{p})
	}
	return slices.DeleteFunc(groups, func(group []renju.Point) bool { return len(group) == 1 })
}

// A figure is a position with the order of play forgotten: a number for each stone's
// colour and place, sorted.
type figure [maxStones]int

// canonical returns the least figure of a position in any orientation, which two
// positions share exactly when they are the same.
func (s Symmetry) canonical(stones []renju.Point) figure {
	least := s.figure(stones, 0)
	for orientation := range renju.Orientations {
		if f := s.figure(stones, orientation); slices.Compare(f[:], least[:]) < 0 {
			least = f
		}
	}
	return least
}

// figure measures the stones from the corner of the board or, to lose any shift, from
// the corner of the smallest box round them.
func (s Symmetry) figure(stones []renju.Point, orientation renju.Orientation) (f figure) {
	var places [maxStones]offset
	corner := offset{centre, centre}
	for i, p := range stones {
		places[i] = offsetOf(orientation.Point(p))
		corner = offset{min(corner.x, places[i].x), min(corner.y, places[i].y)}
	}
	if s == ByBoard {
		corner = offset{-centre, -centre}
	}
	for i, o := range places[:len(stones)] {
		f[i] = int(colorOfStone(i))<<8 | (o.x-corner.x)<<4 | (o.y - corner.y)
	}
	slices.Sort(f[:])
	return f
}
