package opening_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/tests/sample"
)

// same follows the rule to the letter. It tries each orientation with every shift that
// could do, since stone 1 has to land on some stone, and looks for each stone's image.
func same(symmetry opening.Symmetry, four []renju.Point, a, b renju.Point) bool {
	from := [5]renju.Point{four[0], four[1], four[2], four[3], a}
	to := [5]renju.Point{four[0], four[1], four[2], four[3], b}
	for orientation := range 8 {
		x, y := sample.Turn(from[0], orientation).XY()
		for _, target := range to {
			tx, ty := target.XY()
			if (symmetry == opening.ByShape || tx == x && ty == y) && lands(from, to, orientation, tx-x, ty-y) {
				return true
			}
		}
	}
	return false
}

func lands(from, to [5]renju.Point, orientation, dx, dy int) bool {
	for i, p := range from {
		x, y := sample.Turn(p, orientation).XY()
		if j := slices.Index(to[:], renju.PointXY(x+dx, y+dy)); j < 0 || j%2 != i%2 {
			return false
		}
	}
	return true
}

// literalRepeats groups offers by comparing them in pairs.
func literalRepeats(symmetry opening.Symmetry, four, offers []renju.Point) (repeats [][]renju.Point) {
	for len(offers) > 0 {
		var group, others []renju.Point
		for _, p := range offers {
			if same(symmetry, four, offers[0], p) {
				group = append(group, p)
			} else {
				others = append(others, p)
			}
		}
		if len(group) > 1 {
			repeats = append(repeats, group)
		}
		offers = others
	}
	return repeats
}

func emptyPoints(stones []renju.Point) []renju.Point {
	all := slices.Collect(renju.Board{}.Stones(renju.NoColor).All())
	return slices.DeleteFunc(all, func(p renju.Point) bool { return slices.Contains(stones, p) })
}

// fourStones returns each of the 26 openings with every possible stone 4. Up to
// orientation, these are all the positions in which an offer can be made.
func fourStones(tb testing.TB) (positions [][]renju.Point) {
	tb.Helper()
	for _, named := range namedOpenings {
		three := points(tb, named.moves)
		for _, p := range emptyPoints(three) {
			positions = append(positions, append(slices.Clone(three), p))
		}
	}
	return positions
}

func TestSymmetryAgreesWithBruteForce(t *testing.T) {
	r := sample.Seeded(1)
	for _, symmetry := range symmetries {
		symmetric := 0
		for _, position := range fourStones(t) {
			var four []renju.Point
			orientation := r.IntN(8)
			for _, p := range position {
				four = append(four, sample.Turn(p, orientation))
			}
			// Few positions have a symmetry, so all that do are tried, and a sample of the rest.
			if !hasSymmetry(four) && r.IntN(200) > 0 {
				continue
			}
			offers := emptyPoints(four)
			got := symmetry.Repeats(four, offers)
			require.Equal(t, literalRepeats(symmetry, four, offers), append([][]renju.Point(nil), got...), "%v by %v", four, symmetry)
			symmetric += min(len(got), 1)
		}
		assert.Greater(t, symmetric, 50)
	}
}

// hasSymmetry reports whether some rotation or mirror image and a shift turn four stones into themselves.
func hasSymmetry(four []renju.Point) bool {
	stones := [5]renju.Point{four[0], four[1], four[2], four[3], four[0]}
	for orientation := 1; orientation < 8; orientation++ {
		x, y := sample.Turn(four[0], orientation).XY()
		for _, target := range four {
			if tx, ty := target.XY(); lands(stones, stones, orientation, tx-x, ty-y) {
				return true
			}
		}
	}
	return false
}

// A Yamaguchi opening could never end if Black had fewer different offers than were declared.
// ByBoard tells more offers apart than ByShape, so it needs no count of its own.
func TestSixtyDifferentOffersAlwaysExist(t *testing.T) {
	fewest := renju.Size * renju.Size
	for _, four := range fourStones(t) {
		offers := emptyPoints(four)
		different := len(offers)
		for _, group := range opening.ByShape.Repeats(four, offers) {
			different -= len(group) - 1
		}
		require.Equal(t, hasSymmetry(four), different < len(offers), four)
		fewest = min(fewest, different)
	}
	assert.Equal(t, 62, fewest)
}
