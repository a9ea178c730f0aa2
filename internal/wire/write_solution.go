package wire

import (
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// Solution writes the answer of /v1/solve.
func (w *Writer) Solution(s referee.Solution) {
	w.Open()
	w.Key("result").Word(s.Result.String())
	w.Key("color").Color(s.Attacker)
	w.Key("rules").Word(s.Board.Rules().String())
	w.Key("mode").Word(s.Mode.String())
	if s.Result == solve.Win {
		w.Key("line").Points(s.Line)
		w.Key("shortest").Flag(s.Shortest)
	}
	w.Key("nodes").Number(s.Nodes)
	w.Close()
}
