package record

import (
	"errors"
	"fmt"
	"io"

	"github.com/renjud/renjud/pkg/renju"
)

// A savParser reads Yixin-Board's files, and several of them joined together: the
// height, the width and the number of moves, and then a row and a column for each
// move, from 0 at the top left.
type savParser struct{ lines *lineReader }

var errNoSAVHeader = errors.New("a .sav game must start with its height, width and number of moves, a line each, like 15, 15 and 3")

// isSAVHeader reports whether numbers start with the height and width of the board.
func isSAVHeader(numbers []int) bool {
	return len(numbers) > 1 && numbers[0] == renju.Size && numbers[1] == renju.Size
}

// claimsSAV wants the size of the board: on one line, or as a lone number above another.
func claimsSAV(line string, rest []byte) bool {
	numbers, _ := parseNumbers(line)
	if len(numbers) != 1 {
		return isSAVHeader(numbers)
	}
	_, rest = cutLine(rest)
	for line = ""; line == "" && len(rest) > 0; {
		line, rest = cutLine(rest)
	}
	numbers, _ = parseNumbers(line)
	return len(numbers) == 1
}

func newSAVParser(lines *lineReader) parser { return &savParser{lines} }

func (p *savParser) next() (Game, error) {
	first, ok := p.lines.peek(0)
	for ; ok && p.numbersAt(0) == nil; first, ok = p.lines.peek(0) {
		if p.lines.next(); holdsMoveList(first.text) { // else it is a title
			return Game{}, first.at.wrap(errNoSAVHeader)
		}
	}
	if !ok {
		return Game{}, io.EOF
	}
	game := newGame(first.at.line)
	game.setRules(unstatedRules)
	var fault firstFault
	count, err := p.readHeader()
	fault.note(first.at, err)
	for !p.atGameEnd() {
		line, _ := p.lines.next()
		if fault.err == nil {
			fault.note(line.at, addSAVMove(&game, line))
		}
	}
	if count != len(game.Moves) {
		fault.note(first.at, fmt.Errorf("the header says %d moves, but %d follow: correct the count, or restore the lines",
			count, len(game.Moves)))
	}
	return game, fault.err
}

// numbersAt returns the numbers that the line n after the next consists of.
func (p *savParser) numbersAt(n int) []int {
	line, _ := p.lines.peek(n)
	numbers, _ := parseNumbers(line.text)
	return numbers
}

// loneNumbers returns the numbers that come next, one to a line, up to one more than
// a header has.
func (p *savParser) loneNumbers() (lone []int) {
	for next := p.numbersAt(0); len(next) == 1 && len(lone) < 4; next = p.numbersAt(len(lone)) {
		lone = append(lone, next[0])
	}
	return lone
}

// isWholeHeader reports whether lone numbers are a good header and no more, so that
// reading can start afresh after a game that was cut short.
func isWholeHeader(lone []int) bool {
	return isSAVHeader(lone) && (len(lone) == 3 || len(lone) > 3 && lone[2] == 0)
}

// atGameEnd reports whether the file ends here, or another header starts.
func (p *savParser) atGameEnd() bool {
	_, more := p.lines.peek(0)
	return !more || len(p.loneNumbers()) > 1
}

// readHeader returns the number of moves that the header promises.
func (p *savParser) readHeader() (int, error) {
	var header []int
	for len(header) < 3 && p.numbersAt(0) != nil && (header == nil || !isWholeHeader(p.loneNumbers())) {
		line, _ := p.lines.next()
		if line.cut {
			return 0, tooLongError("the line")
		}
		numbers, _ := parseNumbers(line.text)
		header = append(header, numbers...)
	}
	switch {
	case len(header) != 3:
		return 0, errNoSAVHeader
	case !isSAVHeader(header):
		return 0, boardSizeError(fmt.Sprintf("%d×%d", header[1], header[0]))
	}
	return header[2], nil
}

func addSAVMove(game *Game, line textLine) error {
	if line.cut {
		return tooLongError("the line")
	}
	numbers, _ := parseNumbers(line.text)
	if len(numbers) != 2 {
		return fmt.Errorf(`%s is not a move: write a row and a column, like "7 7"`, quote(line.text))
	}
	p := renju.PointXY(numbers[1], numbers[0])
	if p == renju.NoPoint {
		return fmt.Errorf("move %d: %s is %w: rows and columns run from 0 to 14",
			len(game.Moves)+1, quote(line.text), renju.ErrOffBoard)
	}
	return game.add(renju.NoColor, p)
}

func appendSAV(dst []byte, game *Game) []byte {
	dst = fmt.Appendf(dst, "%d\n%d\n%d\n", renju.Size, renju.Size, len(game.Moves))
	for _, move := range game.Moves {
		x, y := move.Point.XY()
		dst = fmt.Appendf(dst, "%d %d\n", y, x)
	}
	return dst
}
