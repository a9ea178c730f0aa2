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
	const reach = 6
	var noise [1 << 8]int
	for stone := range b.Stones(renju.Black).All() {
		for _, s := range steps {
			for n := 1; n <= reach; n++ {
				noise[s.from(stone, n)] += reach + 1 - n
				noise[s.from(stone, -n)] += reach + 1 - n
			}
		}
	}
	return slices.SortedStableFunc(b.Stones(renju.NoColor).All(), func(p, q renju.Point) int { return noise[p] - noise[q] })
}
