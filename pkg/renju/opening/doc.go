// Package opening referees the procedures that begin a tournament game of Renju,
// and names the 26 openings.
//
// Black wins free Renju by force, so a [Procedure] evens the game with swaps of
// colour and offered fifth moves. A [State] follows one from the empty board:
// [State.Turn] says who acts next and all that they may do, and [State.Apply]
// takes their [Action] or gives a [Refusal]. Once it is [State.Done], hand
// [State.Moves] to [renju.Replay] and play on.
//
// The players are [First], who opens and holds Black at the start, and [Second].
// Stones always alternate black and white, whoever places them. A swap changes who
// holds which colour and moves no stone. Nobody passes during an opening.
//
// [Identify] names an opening by its first three moves, under any procedure or none.
package opening
