// Package solve finds forced wins: by fours alone ([VCF]), or by fours and threats
// ([VCT]), for either colour and under any [renju.Rules].
//
// [Solve] looks for a win, [Move] asks whether one move wins, and [Find] lists all the
// winning moves, threats or defences. [Review] finds where a game was won, and its mistakes.
//
// It never guesses. [Win] holds against every legal defence, [None] is a proof that
// there is no such win, and a search that is stopped before either is [Unknown].
//
// Calls share no state, so any number may run at once. Each works on the caller's
// goroutine and holds at most [MaxMemory].
//
// # How it works
//
// A search by fours is depth-first, with a table of failed positions. A search by threats
// is depth-first proof-number search, which leaves out only the moves that cannot matter:
//
//   - The defender tries the points of the threatened win by fours, those that make a four at
//     any stage of it, and those that change a ban that it relies on. After any other move,
//     the same line still wins.
//   - The attacker tries the points that, at any stage of any failed line of fours, prepare a
//     four, block a four in return, or change a ban. Any other move leaves all those lines failing.
//     While the defender has a win by fours, it too tries only the moves that may stop that.
//
// The rest of the speed comes from the order of the work, which changes no answer. The scores
// for that are in weights.go. BenchmarkWeights shows the effect of a change, and
// "go run ./scripts/tune" fits the scores to it.
//
// The tests compare every question, in both modes, with a search that tries every point for
// both sides, and play every legal defence against the wins found. With -scale 25 they do so
// on 25 times as many positions.
package solve
