package renju_test

import (
	"testing"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/sample"
)

var sink int

func BenchmarkReadAndListForbidden(b *testing.B) {
	boards := sample.BenchmarkBoards(b)
	b.Run("renju", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i = (i + 1) % len(boards) {
			for range renju.MustParseBoard(boards[i]).Forbidden() {
				sink++
			}
		}
	})
	b.Run("reading alone", func(b *testing.B) {
		for i := 0; b.Loop(); i = (i + 1) % len(boards) {
			renju.MustParseBoard(boards[i])
		}
	})
	b.Run("literal", func(b *testing.B) {
		for i := 0; b.Loop(); i = (i + 1) % len(boards) {
			board := literal.Parse(boards[i], "renju")
			for _, c := range literal.Cells() {
				if board.At(c) == literal.Empty {
					sink += len(board.Foul(literal.Black, c))
				}
			}
		}
	})
}

func BenchmarkPlay(b *testing.B) {
	games := sample.BenchmarkGames(b)
	b.ReportAllocs()
	plies := 0
	for b.Loop() {
		for _, moves := range games {
			var game renju.Game
			for _, p := range moves {
				game.Play(p)
			}
			plies += game.Plies()
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(plies), "ns/move")
}

// The dearest board found by TestSearchForTheDearestBoard, with -dearest 40000.
var (
	dearestBoard = renju.MustParseBoard("xx.xo.ox....x....xo.oxx...o..ooo....xx..o..xx.o....xx...ox..xoo...xx...o.x." +
		".xo...xx.....oxxx....xx.....o.xx....xx.....x.xxo...xx.....x..xo...xx....x.x" +
		".x....xx.....x.oxo...xx..ox....o....xx...xxxoxox...xx...x.xx..x......oxxx..")
	dearestPoint = renju.MustParsePoint("f10")
)

func BenchmarkDearest(b *testing.B) {
	b.Run("judge", func(b *testing.B) {
		for b.Loop() {
			dearestBoard.Foul(renju.Black, dearestPoint)
		}
	})
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			for range dearestBoard.Forbidden() {
				sink++
			}
		}
	})
	b.Run("prove", func(b *testing.B) {
		for b.Loop() {
			dearestBoard.Prove(renju.Black, dearestPoint)
		}
	})
}
