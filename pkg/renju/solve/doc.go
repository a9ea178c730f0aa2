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
package solve
