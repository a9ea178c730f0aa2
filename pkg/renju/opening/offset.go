package opening

import "github.com/renjud/renjud/pkg/renju"

// centre is both coordinates of h8.
const centre = renju.Size / 2

// An offset is a place counted from h8.
type offset struct{ x, y int }

// offsetOf returns the offset of a point on the board.
func offsetOf(p renju.Point) offset {
	x, y := p.XY()
	return offset{x - centre, y - centre}
}

// distance returns the greater of the distances from h8 along the two axes.
func (o offset) distance() int { return max(o.x, -o.x, o.y, -o.y) }
