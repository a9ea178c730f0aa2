package wire

import (
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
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
		w.Key("end").Word(s.End.String())
		w.Key("shortest").Flag(s.Shortest)
	}
	if s.Reply != renju.NoPoint {
		w.Key("reply").Point(s.Reply)
	}
	if s.Why != 0 {
		w.Key("why").Word(s.Why.String())
	}
	if s.Refutation != renju.NoPoint {
		w.Key("refutation").Point(s.Refutation)
	}
	w.Key("nodes").Number(s.Nodes)
	w.Close()
}

// Findings writes the answer of /v1/solve/moves.
func (w *Writer) Findings(f referee.Findings) {
	w.Open()
	w.Key("moves").PointSet(f.Moves)
	w.Key("forcing").PointSet(f.Forcing)
	w.Key("undecided").PointSet(f.Undecided)
	w.Key("nodes").Number(f.Nodes)
	w.Close()
}
