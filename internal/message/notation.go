package message

import (
	"fmt"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A Notation is a way to write points. The zero Notation is [RenjuNotation].
type Notation uint8

// The notations.
const (
	RenjuNotation Notation = iota // h8
	XYNotation                    // 7,7
)

// UnmarshalText reads "renju" or "xy".
func (n *Notation) UnmarshalText(name []byte) error {
	switch text.Fold(name) {
	case "renju":
		*n = RenjuNotation
	case "xy":
		*n = XYNotation
	default:
		return fmt.Errorf(`%q is not a notation: use renju for "h8" or xy for "7,7"`, text.Echo(string(name)))
	}
	return nil
}

// Name writes a point or a pass.
func (n Notation) Name(p renju.Point) string {
	if n == XYNotation && p.OnBoard() {
		return xyNames[p]
	}
	return p.String()
}

var xyNames = func() (names [256]string) {
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		x, y := p.XY()
		names[p] = fmt.Sprintf("%d,%d", x, y)
	}
	return names
}()
