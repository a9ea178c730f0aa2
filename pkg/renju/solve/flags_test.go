package solve

import "flag"

// Flags for longer runs, such as: go test ./pkg/renju/solve -scale 25
var (
	Scale = flag.Int("scale", 1, "multiplies the number of seeded positions")
	Games = flag.Int("games", 20, "how many real games BenchmarkGameEnds takes")
	Seed  = flag.Int("seed", 1, "chooses the positions of BenchmarkWeights, and the first game of BenchmarkReview")
	Nodes = flag.Int("nodes", 100_000, "the budget for each position of BenchmarkGameEnds")
)
