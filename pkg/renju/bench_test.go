package renju_test

import (
	"slices"
	"testing"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/sample"
)

var sink int

func BenchmarkReadAndListForbidden(b *testing.B) {
	boards := sample.BenchmarkBoards(b)
	sample.BestPass(b, len(boards), "ns/board", func() {
		for _, text := range boards {
			board, err := renju.ParseBoard(text)
			if err != nil {
				b.Fatal(err)
			}
			for range board.Forbidden() {
				sink++
			}
		}
	})
}

// BenchmarkLiteral does the same work as the one above, as a yardstick that any machine has.
func BenchmarkLiteral(b *testing.B) {
	boards := sample.BenchmarkBoards(b)[:500]
	sample.BestPass(b, len(boards), "ns/board", func() {
		for _, text := range boards {
			board := literal.Parse(text, "renju")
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
	sample.BestPass(b, len(slices.Concat(games...)), "ns/move", func() {
		for _, moves := range games {
			var game renju.Game
			for _, p := range moves {
				game.Play(p)
			}
			sink += game.Plies()
		}
	})
}

// BenchmarkPlayWithShapes also lists what each move makes, as a verdict of the service does.
func BenchmarkPlayWithShapes(b *testing.B) {
	games := sample.BenchmarkGames(b)
	sample.BestPass(b, len(slices.Concat(games...)), "ns/move", func() {
		for _, moves := range games {
			var game renju.Game
			for _, p := range moves {
				sink += len(game.Board().Explain(game.ToMove(), p).Threes)
				game.Play(p)
			}
		}
	})
}

func BenchmarkPrimitives(b *testing.B) {
	var games []renju.Game
	for _, text := range sample.BenchmarkBoards(b) {
		game, _ := renju.Resume(renju.Options{}, renju.MustParseBoard(text), renju.Black)
		games = append(games, game)
	}
	for _, primitive := range []struct {
		name string
		call func(*renju.Game) int
	}{
		{"LegalMoves", func(g *renju.Game) int { return g.LegalMoves().Len() }},
		{"FourPoints", func(g *renju.Game) int { return g.Board().FourPoints(renju.Black).Len() }},
		{"ThreePoints", func(g *renju.Game) int { return g.Board().ThreePoints(renju.Black).Len() }},
		{"Canonical", func(g *renju.Game) int { _, o := g.Board().Canonical(); return int(o) }},
		{"Hash", func(g *renju.Game) int { return int(g.Board().Hash() & 1) }},
	} {
		b.Run(primitive.name, func(b *testing.B) {
			sample.BestPass(b, len(games), "ns/board", func() {
				for i := range games {
					sink += primitive.call(&games[i])
				}
			})
		})
	}
}

// The costliest board found by TestSearchForTheCostliestBoard, with -costliest 40000.
var (
	costliestBoard = renju.MustParseBoard("xx.xo.ox....x....xo.oxx...o..ooo....xx..o..xx.o....xx...ox..xoo...xx...o.x." +
		".xo...xx.....oxxx....xx.....o.xx....xx.....x.xxo...xx.....x..xo...xx....x.x" +
		".x....xx.....x.oxo...xx..ox....o....xx...xxxoxox...xx...x.xx..x......oxxx..")
	costliestPoint = renju.MustParsePoint("f10")
)

func BenchmarkCostliest(b *testing.B) {
	b.Run("judge", func(b *testing.B) {
		for b.Loop() {
			costliestBoard.Foul(renju.Black, costliestPoint)
		}
	})
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			for range costliestBoard.Forbidden() {
				sink++
			}
		}
	})
	b.Run("prove", func(b *testing.B) {
		for b.Loop() {
			costliestBoard.Prove(renju.Black, costliestPoint)
		}
	})
}
