package renju

import "encoding/binary"

// String returns the stones as 225 characters, top row first: x for Black, o for
// White and . for an empty point.
func (b Board) String() string {
	var text [Size * Size]byte
	for i := range text {
		text[i] = '.'
	}
	for i, stones := range b.stones {
		for p := range stones.All() {
			x, y := p.XY()
			text[y*Size+x] = "xo"[i]
		}
	}
	return string(text[:])
}

// ParseBoard reads a board, top row first, and returns it under [Renju].
//
// The text is 225 points in one line, or 15 lines of 15. An empty point is one of
// . - _ + 0, or a corner or crossing of box drawing such as ┼. Black is one of x X ● 1, and
// White one of o O ○ 2. Full-width characters count as their ASCII forms. Spaces, empty
// lines, a frame, and row and column labels are passed over, unless the labels show that
// the text names its points in another way.
//
// The form that [Board.String] writes is the fastest, and allocates nothing.
func ParseBoard(text string) (Board, error) {
	var b Board
	if len(text) == Size*Size && b.readPlain(text) {
		return b, nil
	}
	return parseDrawing(text)
}

// MustParseBoard is [ParseBoard] for constants. It panics on an error.
func MustParseBoard(text string) Board {
	b, err := ParseBoard(text)
	if err != nil {
		panic("renju: " + err.Error())
	}
	return b
}

// readByWords fills an empty board from 225 characters, and reports whether they
// were all of ".xo". It takes a row as two words that overlap by one character.
func (b *Board) readByWords(text string) bool {
	all := []byte(text[:Size*Size]) // it is only read, so the compiler makes no copy
	var black, white, wrong uint64
	for start, row := 0, uint(Size); start <= Size*Size-Size; start, row = start+Size, row-1 {
		points := (*[Size]byte)(all[start:])
		isBlack, isWhite, differ := readEight(binary.LittleEndian.Uint64(points[7:]))
		black, white, wrong = black<<8|packBytes(isBlack), white<<8|packBytes(isWhite), wrong|differ
		isBlack, isWhite, differ = readEight(binary.LittleEndian.Uint64(points[:8]))
		black, white, wrong = black<<8|packBytes(isBlack)<<1, white<<8|packBytes(isWhite)<<1, wrong|differ
		b.stones[0].words[row/4%4], b.stones[1].words[row/4%4] = black, white
	}
	b.stones[0].words[0], b.stones[1].words[0] = black<<16, white<<16 // row 0 is the guard
	return wrong == 0 && !b.stones[0].asIs().and(b.stones[1].asIs()).any()
}

// readEight classifies eight characters at once. Each byte of black and white is 1
// where there is such a stone, which a single bit tells:
//
//	.   0010 1110
//	x   0111 1000     bit 4
//	o   0110 1111     bit 0
//
// It then spells the characters again from those bits; wrong is how they differ.
// A 9 has both bits and passes, so the caller looks for points of both colours.
func readEight(word uint64) (black, white, wrong uint64) {
	const eachByte = 0x0101_0101_0101_0101
	black, white = word>>4&eachByte, word&eachByte
	return black, white, word ^ '.'*eachByte ^ black*('x'^'.') ^ white*('o'^'.')
}

// packBytes moves the low bit of byte i to bit i. The multiplication adds eight
// shifted copies, which meet in the top byte:
//
//	.......h .......g  …  .......a   →   hgfedcba
func packBytes(word uint64) uint64 { return word * 0x0102_0408_1020_4080 >> 56 }
