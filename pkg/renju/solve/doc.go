// Package solve finds forced wins: by fours alone ([VCF]), or by fours and threats
// ([VCT]), for either colour and under any [renju.Rules].
//
// It never guesses. [Win] holds against every legal defence, [None] is a proof that
// there is no such win, and a search that is stopped before either is [Unknown].
//
// [Solve] shares no state between calls, so any number may run at once. Each works
// on the caller's goroutine and holds at most about 48 MiB.
package solve
