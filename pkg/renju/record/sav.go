package record

import (
	"errors"
	"fmt"
	"io"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A savParser reads Yixin-Board's files, and several of them joined together: the
// height, the width and the number of moves, and then a row and a column for each
// move, from 0 at the top left.
type savParser struct{ lines *source.Lines }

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

func newSAVParser(lines *source.Lines) parser { return &savParser{lines} }

func (p *savParser) next() (Game, error) {
	first, ok := p.lines.Peek(0)
	for ; ok && p.numbersAt(0) == nil; first, ok = p.lines.Peek(0) {
		if p.lines.Next(); scan.HasMoveList(first.Text) { // else it is a title
			return Game{}, first.At.Wrap(errNoSAVHeader)
		}
	}
	if !ok {
		return Game{}, io.EOF
	}
	game := newGame(first.At.Line)
	game.setRules(unstatedRules)
	var fault source.FirstFault
	count, err := p.readHeader()
	fault.Note(first.At, err)
	for !p.atGameEnd() {
		line, _ := p.lines.Next()
		if fault.Err == nil {
			fault.Note(line.At, addSAVMove(&game, line))
		}
	}
	if count != len(game.Moves) {
		fault.Note(first.At, fmt.Errorf("the header says %d moves, but %d follow: correct the count, or restore the lines",
			count, len(game.Moves)))
	}
	return game, fault.Err
}

// numbersAt returns the numbers that the line n after the next consists of.
func (p *savParser) numbersAt(n int) []int {
	line, _ := p.lines.Peek(n)
	numbers, _ := parseNumbers(line.Text)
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
	_, more := p.lines.Peek(0)
	return !more || len(p.loneNumbers()) > 1
}

// readHeader returns the number of moves that the header promises.
func (p *savParser) readHeader() (int, error) {
	var header []int
	for len(header) < 3 && p.numbersAt(0) != nil && (header == nil || !isWholeHeader(p.loneNumbers())) {
		line, _ := p.lines.Next()
		if line.Cut {
			return 0, source.TooLong("the line")
		}
		numbers, _ := parseNumbers(line.Text)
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

func addSAVMove(game *Game, line source.Line) error {
	if line.Cut {
		return source.TooLong("the line")
	}
	numbers, _ := parseNumbers(line.Text)
	if len(numbers) != 2 {
		return fmt.Errorf(`%s is not a move: write a row and a column, like "7 7"`, words.Quote(line.Text))
	}
	p := renju.PointXY(numbers[1], numbers[0])
	if p == renju.NoPoint {
		return fmt.Errorf("move %d: %s is %w: rows and columns run from 0 to 14",
			len(game.Moves)+1, words.Quote(line.Text), renju.ErrOffBoard)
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
