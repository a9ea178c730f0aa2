package wire

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// decodeBoard reads a board from one string, from a string a row, or from numbers.
func decodeBoard(dec *jsontext.Decoder, into *renju.Board) (err error) {
	d := make(drawing, 0, renju.Size*(renju.Size+1))
	switch dec.PeekKind() {
	case '"':
		err = d.addText(dec)
	case '[':
		err = eachElement(dec, func() error { return d.addRow(dec) })
	default:
		err = refuse(dec, "a board: a string, 15 strings, or 15 arrays of 15 numbers")
	}
	if err != nil {
		return err
	}
	if *into, err = renju.ParseBoard(string(d)); err != nil {
		return referee.Problemf(referee.BadBoard, "%v", err)
	}
	return nil
}

// A drawing is a board as the text that [renju.ParseBoard] reads.
type drawing []byte

func (d *drawing) addRow(dec *jsontext.Decoder) (err error) {
	if dec.PeekKind() == '[' {
		err = d.addNumbers(dec)
	} else {
		err = d.addText(dec)
	}
	*d = append(*d, '\n')
	return err
}

func (d *drawing) addText(dec *jsontext.Decoder) error {
	value, err := dec.ReadValue()
	if err != nil {
		return err
	}
	if value.Kind() != '"' {
		return referee.Problemf(referee.BadBoard, "found %s where there must be a row: a string of 15 points or an array of 15 numbers", echo(value))
	}
	*d = append(*d, unquote(value)...)
	return nil
}

func (d *drawing) addNumbers(dec *jsontext.Decoder) error {
	start := len(*d)
	err := eachElement(dec, func() error {
		*d = append(*d, 0)
		return decodeBy(dec, &(*d)[len(*d)-1], readSymbol)
	})
	if n := len(*d) - start; err == nil && n != renju.Size {
		return referee.Problemf(referee.BadBoard, "a row has %d numbers, not 15", n)
	}
	return err
}

// readSymbol reads 0, 1 or 2 as the character that stands for it in a drawing.
func readSymbol(value jsontext.Value) (symbol byte, err error) {
	n := int(value[0] - '0')
	if len(value) > 1 {
		n, err = readInteger(value)
	}
	if err != nil || n < 0 || n > 2 {
		return 0, referee.Problemf(referee.BadBoard,
			"found %s in a row of numbers: use 0 for an empty point, 1 for Black and 2 for White", echo(value))
	}
	return ".xo"[n], nil
}
