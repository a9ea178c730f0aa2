//go:build !purego

package renju

// Reading a board and finding its suspects have twins in AVX2, where a whole [PointSet]
// fits one register. The portable functions are the definition: the twins give the same
// bits, and the tests hold them to it. The build tag purego leaves them out.

var useAVX2 = hasAVX2()

// readPlain is [Board.readByWords], for text of exactly 225 bytes.
func (b *Board) readPlain(text string) bool {
	if useAVX2 {
		return readAVX2(&b.stones, text)
	}
	return b.readByWords(text)
}

// suspects is [Board.scanSuspects].
func (b *Board) suspects() (points PointSet) {
	if useAVX2 {
		suspectsAVX2(&points, &b.stones)
		return points
	}
	return b.scanSuspects()
}

// hasAVX2 asks whether the processor has it, and the system saves its registers.
func hasAVX2() bool

//go:noescape
func readAVX2(stones *[2]PointSet, text string) bool

//go:noescape
func suspectsAVX2(points *PointSet, stones *[2]PointSet)
