package wire

import (
	"github.com/renjud/renjud/pkg/renju"
)

// board reads a board from one string, from a string a row, or from numbers.
func (v value) board() (renju.Board, error) {
	var text []byte
	switch {
	case v.isString():
		text = v.unquote()
	case v.isArray():
		var err error
		if text, err = v.joinRows(); err != nil {
			return renju.Board{}, err
		}
	default:
		return renju.Board{}, v.notA("a board: a string, 15 strings, or 15 arrays of 15 numbers")
	}
	board, err := renju.ParseBoard(string(text))
	if err != nil {
		return renju.Board{}, Problemf(BadBoard, "%v", err)
	}
	return board, nil
}

// joinRows turns an array of rows into lines of text.
func (v value) joinRows() (text []byte, err error) {
	text = make([]byte, 0, renju.Size*(renju.Size+1))
	for y, row := range v.elements() {
		switch {
		case row.isString():
			text = append(text, row.unquote()...)
		case row.isArray():
			if text, err = row.appendNumbers(text); err != nil {
				return nil, underIndex(y, err)
			}
		default:
			return nil, underIndex(y, Problemf(BadBoard,
				"found %s where there must be a row: a string of 15 points or an array of 15 numbers", clip(string(row))))
		}
		text = append(text, '\n')
	}
	return text, nil
}

func (v value) appendNumbers(text []byte) ([]byte, error) {
	start := len(text)
	for x, cell := range v.elements() {
		n := int(cell[0] - '0')
		if len(cell) > 1 && cell.integer(&n) != nil || n < 0 || n > 2 {
			return nil, underIndex(x, Problemf(BadBoard,
				"found %s in a row of numbers: use 0 for an empty point, 1 for Black and 2 for White", clip(string(cell))))
		}
		text = append(text, ".xo"[n])
	}
	if n := len(text) - start; n != renju.Size {
		return nil, Problemf(BadBoard, "a row has %d numbers, not 15", n)
	}
	return text, nil
}

// placeStones adds a list of one player's stones to a board.
func (v value) placeStones(board *renju.Board, c renju.Color) error {
	points, err := v.pointList()
	if err != nil {
		return err
	}
	for _, p := range points {
		switch {
		case p == renju.Pass:
			return Problemf(BadPoint, `a pass is not a stone: leave it out, or give the position as "moves"`)
		case board.At(p) != renju.NoColor:
			return Problemf(ImpossiblePosition, "%v is listed twice, but a point holds one stone", p)
		}
		*board = board.With(c, p)
	}
	return nil
}

// board writes 15 strings of ".xo", top row first.
func (w *writer) board(board renju.Board) {
	w.raw("[")
	for text := board.String(); text != ""; text = text[renju.Size:] {
		w.next().word(text[:renju.Size])
	}
	w.raw("]")
}
