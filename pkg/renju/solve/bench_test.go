package solve_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
	"github.com/renjud/renjud/tests/sample"
)

// timeAll solves all the puzzles in each operation, and reports on each one's best time.
func timeAll(b *testing.B, puzzles []puzzle, options solve.Options) []solve.Solution {
	b.Helper()
	times := slices.Repeat([]time.Duration{time.Hour}, len(puzzles))
	solutions := make([]solve.Solution, len(puzzles))
	for b.Loop() {
		for i, p := range puzzles {
			start := time.Now()
			solutions[i] = solve.Solve(b.Context(), p.board, p.attacker, options)
			times[i] = min(times[i], time.Since(start))
		}
	}

	var total time.Duration
	counts, nodes := map[solve.Result]int{}, 0
	for i, solution := range solutions {
		counts[solution.Result]++
		total, nodes = total+times[i], nodes+solution.Nodes
	}
	for result, n := range counts {
		b.ReportMetric(float64(n), result.String())
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1e6, "median-µs")
	b.ReportMetric(times[len(times)-1].Seconds()*1e3, "worst-ms")
	b.ReportMetric(total.Seconds()*1e3, "total-ms")
	b.ReportMetric(float64(nodes), "nodes")
	return solutions
}

// BenchmarkPuzzles times the real puzzles, to the first win and to the shortest.
func BenchmarkPuzzles(b *testing.B) {
	puzzles := realPuzzles(b)
	b.Run("first", func(b *testing.B) { timeAll(b, puzzles, solve.Options{AnyLine: true}) })
	b.Run("shortest", func(b *testing.B) { timeAll(b, puzzles, solve.Options{}) })
}

// BenchmarkThreats times the real wins by threats, to the first proof, on the default budget.
func BenchmarkThreats(b *testing.B) {
	for _, set := range []string{"vct", "three-move"} {
		puzzles := realThreats(b, set)
		b.Run(set, func(b *testing.B) { timeAll(b, puzzles, solve.Options{Mode: solve.VCT, AnyLine: true}) })
	}
}

// BenchmarkNode shows that a node takes about the same time on very different boards.
func BenchmarkNode(b *testing.B) {
	game := stones(b, renju.Black, "h8 h7 f8 g9 g11 i10 i8 e10 l9 j10 l6 k6 i7 m9", "i9 j8 h9 h10 f10 g10 j9 k9 g8 k7 k8 l10 j6 i5")
	// A lattice of many double threes.
	var threes renju.Board
	for p := range threes.Stones(renju.NoColor).All() {
		if x, y := p.XY(); (x+3*y)%6 == 1 {
			threes = threes.With(renju.Black, p)
		}
	}
	for _, p := range []puzzle{{"game", game.board, renju.Black}, maze, lattice, {"threes", threes, renju.Black}} {
		for _, mode := range modes {
			b.Run(p.name+"/"+mode.String(), func(b *testing.B) {
				options, nodes := solve.Options{Mode: mode, MaxNodes: 200_000}, 0
				for b.Loop() {
					nodes += p.find(b, solve.Threats, options).Nodes + p.solve(b, options).Nodes
				}
				b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
			})
		}
	}
}

// BenchmarkGameEnds looks for a win by threats before each of the last ten moves of a
// seeded sample of real games.
func BenchmarkGameEnds(b *testing.B) {
	games := sample.Gomocup(b)
	var puzzles []puzzle
	for _, i := range sample.Seeded(1).Perm(len(games))[:min(*solve.Games, len(games))] {
		moves := games[i].Moves
		for plies := max(len(moves)-10, 0); plies < len(moves); plies++ {
			game, err := renju.Replay(renju.Options{}, moves[:plies])
			require.NoError(b, err)
			puzzles = append(puzzles, puzzle{games[i].File, game.Board(), game.ToMove()})
		}
	}
	for i, solution := range timeAll(b, puzzles, solve.Options{Mode: solve.VCT, MaxNodes: *solve.Nodes, AnyLine: true}) {
		if solution.Result == solve.Win {
			requireWins(b, puzzles[i], solve.VCT, solution.Line)
		}
	}
}

// BenchmarkWeights gives the figure that scripts/tune lowers: the mean logarithm of the nodes that a search by
// threats takes. It draws on half of the real puzzles, and on the games that BenchmarkReview does not use.
func BenchmarkWeights(b *testing.B) {
	const budget, leastThatMatters, unknownCosts = 40_000, 500, 4
	r, games := sample.Seeded(uint64(*solve.Seed)), sample.Gomocup(b)
	var puzzles []puzzle
	for i, p := range realThreats(b, "vct") {
		if i%2 == 0 && r.IntN(2) == 0 {
			puzzles = append(puzzles, p)
		}
	}
	for len(puzzles) < 400 {
		i := r.IntN(len(games))
		game, err := renju.Replay(renju.Options{}, games[i].Moves[:r.IntN(len(games[i].Moves))])
		require.NoError(b, err)
		board, c := game.Board(), game.ToMove()
		// With fewer attacks than this any order is quick, and with more none is.
		if attacks := board.ThreePoints(c).Union(board.FourPoints(c)).Len(); i%reviewEvery != 0 && attacks >= 6 && attacks <= 16 &&
			board.WinningPoints(c.Opponent()).Len() == 0 {
			puzzles = append(puzzles, puzzle{games[i].File, board, c})
		}
	}
	var sum float64
	for _, solution := range timeAll(b, puzzles, solve.Options{Mode: solve.VCT, MaxNodes: budget, AnyLine: true}) {
		if solution.Result == solve.Unknown {
			solution.Nodes *= unknownCosts
		}
		sum += math.Log2(float64(solution.Nodes + leastThatMatters))
	}
	b.ReportMetric(1000*sum/float64(len(puzzles)), "cost")
}

const reviewEvery = 20

// BenchmarkReview reviews every 20th real game on the default budget, and reports what is settled, in percent.
// A new win is one that is proved where the same side's last turn had no proved win.
func BenchmarkReview(b *testing.B) {
	games := sample.Gomocup(b)
	var settled, exact, decided share
	nodes := 0
	for b.Loop() {
		for i := *solve.Seed - 1; i < len(games); i += reviewEvery {
			report, err := solve.Review(b.Context(), renju.Game{}, games[i].Moves, 0)
			require.NoError(b, err)
			nodes += report.Nodes
			won := func(n int) bool { return n >= 0 && n < len(report.Plies) && report.Plies[n].Result == solve.Win }
			for n, ply := range report.Plies {
				if settled.add(ply.Result != solve.Unknown); won(n+1) && !won(n-1) {
					decided.add(!slices.Contains(ply.Undecided, solve.AllowedWin))
				}
			}
			if winner := games[i].Winner; winner == "black" || winner == "white" {
				exact.add(report.WinningFrom.Exact)
			}
		}
	}
	b.ReportMetric(settled.percent(), "plies-settled")
	b.ReportMetric(exact.percent(), "wins-exact")
	b.ReportMetric(decided.percent(), "new-wins-decided")
	b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
}

type share struct{ part, whole float64 }

func (s *share) add(counts bool) {
	if s.whole++; counts {
		s.part++
	}
}

func (s share) percent() float64 { return 100 * s.part / s.whole }
