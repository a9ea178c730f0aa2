package opening

import "github.com/renjud/renjud/pkg/renju"

// Repeats lets tests compare more offers at once than any procedure allows.
func (s Symmetry) Repeats(stones, offers []renju.Point) [][]renju.Point {
	return s.repeats(stones, offers)
}
