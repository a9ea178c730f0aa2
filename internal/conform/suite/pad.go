package suite

import (
	"maps"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// Pad adds stones of the scarcer colour until the counts are equal, as an engine
// needs them for Black to be on the move. The stones change no verdict, and lie as
// far out of play as they can. Pad reports false if there is no room for them.
func Pad(b renju.Board) (renju.Board, bool) {
	scarce, lack := renju.White, b.Stones(renju.Black).Len()-b.Stones(renju.White).Len()
	if lack < 0 {
		scarce, lack = renju.Black, -lack
	}
	verdicts := maps.Collect(b.Forbidden())
	for _, p := range quietestFirst(b) {
		if lack == 0 {
			break
		}
		if padded := add(b, scarce, p); padded != b && maps.Equal(maps.Collect(padded.Forbidden()), verdicts) {
			b, lack = padded, lack-1
		}
	}
	return b, lack == 0
}

// quietestFirst orders the empty points by how near black stones are on their lines.
func quietestFirst(b renju.Board) []renju.Point {
	var loud noise
	for stone := range b.Stones(renju.Black).All() {
		loud.add(stone)
	}
	return slices.SortedStableFunc(b.Stones(renju.NoColor).All(), loud.compare)
}

// noise says of each point how near some stones are on its lines.
type noise [1 << 8]int

func (loud *noise) add(stone renju.Point) {
	const reach = 6
	for _, s := range steps {
		for n := 1; n <= reach; n++ {
			loud[s.from(stone, n)] += reach + 1 - n
			loud[s.from(stone, -n)] += reach + 1 - n
		}
	}
}

func (loud *noise) compare(p, q renju.Point) int { return loud[p] - loud[q] }
