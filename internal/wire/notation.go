package wire

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A Notation is a way to write points in answers.
type Notation bool

const (
	renjuNotation Notation = false // h8
	xyNotation    Notation = true  // 7,7
)

// UnmarshalText reads "renju" or "xy".
func (n *Notation) UnmarshalText(text []byte) error {
	switch strings.ToLower(strings.TrimSpace(string(text))) {
	case "renju":
		*n = renjuNotation
	case "xy":
		*n = xyNotation
	default:
		return fmt.Errorf(`%q is not a notation: use renju for "h8" or xy for "7,7"`, clip(string(text)))
	}
	return nil
}

func (n Notation) name(p renju.Point) string {
	if n == xyNotation && p.OnBoard() {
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
