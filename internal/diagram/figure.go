package diagram

import (
	"image"

	"github.com/renjud/renjud/pkg/renju"
)

// A Figure is a board and the marks to draw on it.
type Figure struct {
	Board renju.Board
	// Title says in words what the picture shows, for those who cannot see it.
	Title string
	// Numbers are written on their stones.
	Numbers map[renju.Point]int
	// Forbidden points are marked with their ban, unless they hold a stone.
	Forbidden map[renju.Point]renju.Foul
	// Shapes are outlined, and their completions, extensions and blocked points marked.
	Shapes renju.Shapes
	// Move is ringed if it is on the board, and flagged if Foul makes it illegal.
	Move renju.Point
	Foul renju.Foul
	// CloseUp leaves out the empty parts of the board.
	CloseUp bool
	Theme   Theme
	// Width is in pixels. Zero leaves it to the back end.
	Width int
}

// closeUpMargin is how many empty lines a close-up keeps round the stones. Two show
// whether a three has room.
const closeUpMargin = 2

var wholeBoard = image.Rect(0, 0, renju.Size, renju.Size)

// window returns the points that the picture shows, as x and y from the top left.
func (f *Figure) window() image.Rectangle {
	var stones image.Rectangle
	for _, c := range []renju.Color{renju.Black, renju.White} {
		for p := range f.Board.Stones(c).All() {
			x, y := p.XY()
			stones = stones.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if !f.CloseUp || stones.Empty() {
		return wholeBoard
	}
	return stones.Inset(-closeUpMargin).Intersect(wholeBoard)
}
