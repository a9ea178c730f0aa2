package match

import (
	"cmp"
	"maps"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
)

// StandardOpenings returns the 26 openings as books draw them, from D1 to I13, and then their other orientations.
func StandardOpenings() (openings []Opening) {
	h8, h9, i9 := renju.MustParsePoint("h8"), renju.MustParsePoint("h9"), renju.MustParsePoint("i9")
	byCode := map[string]Opening{}
	for _, second := range []renju.Point{h9, i9} {
		// Of two mirror images, books have the one whose third stone lies further right.
		for i := range renju.Size * renju.Size {
			third := renju.PointXY(renju.Size-1-i/renju.Size, i%renju.Size)
			if o, ok := opening.Identify([]renju.Point{h8, second, third}); ok && byCode[o.Code] == nil {
				byCode[o.Code] = Opening{h8, second, third}
			}
		}
	}
	codes := slices.SortedFunc(maps.Keys(byCode), func(a, b string) int {
		return cmp.Or(cmp.Compare(a[0], b[0]), len(a)-len(b), cmp.Compare(a, b))
	})

	for o := range renju.Orientations {
		for _, code := range codes {
			turned := Opening{h8, o.Point(byCode[code][1]), o.Point(byCode[code][2])}
			if !slices.ContainsFunc(openings, func(seen Opening) bool { return slices.Equal(seen, turned) }) {
				openings = append(openings, turned)
			}
		}
	}
	return openings
}
