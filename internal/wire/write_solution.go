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
	w.reliesOnBans(s.ReliesOnBans)
	w.Key("nodes").Number(s.Nodes)
	w.Close()
}

func (w *Writer) reliesOnBans(relies bool) {
	if relies {
		w.Key("relies_on_bans").Flag(true)
	}
}

// Findings writes the answer of /v1/solve/moves.
func (w *Writer) Findings(f referee.Findings) {
	w.Open()
	w.Key("moves").PointSet(f.Moves)
	w.Key("forcing").PointSet(f.Forcing)
	w.Key("undecided").PointSet(f.Undecided)
	w.reliesOnBans(f.ReliesOnBans)
	w.Key("nodes").Number(f.Nodes)
	w.Close()
}

// Review writes the answer of /v1/review.
func (w *Writer) Review(r referee.Review) {
	w.Open()
	w.Key("plies").Objects(len(r.Plies), func(i int) { w.reviewedPly(i+1, &r.Plies[i]) })
	if r.Next.Color != renju.NoColor {
		w.Key("next").Open()
		w.chances(&r.Next)
		w.Close()
	}
	if from := r.WinningFrom; from.Color != renju.NoColor {
		w.Key("winning_from").Open()
		w.Key("color").Color(from.Color)
		w.Key("ply").Number(from.Ply)
		w.Key("exact").Flag(from.Exact)
		w.Close()
	}
	w.reliesOnBans(r.ReliesOnBans)
	w.Key("nodes").Number(r.Nodes)
	w.Close()
}

// chances writes whose turn it is, and whether that side has a win.
func (w *Writer) chances(ply *solve.Ply) {
	w.Key("color").Color(ply.Color)
	w.Key("result").Word(ply.Result.String())
	if ply.Result == solve.Win {
		w.Key("line").Points(ply.Line)
	}
}

func (w *Writer) reviewedPly(number int, ply *solve.Ply) {
	w.Key("ply").Number(number)
	w.Key("move").Point(ply.Move)
	w.chances(ply)
	w.Key("mistakes").Objects(len(ply.Mistakes), func(i int) {
		w.Key("kind").Word(ply.Mistakes[i].Kind.String())
		w.Key("defence").Points(ply.Mistakes[i].Defence)
	})
	w.Key("undecided").raw("[")
	for _, kind := range ply.Undecided {
		w.next().Word(kind.String())
	}
	w.raw("]")
}
