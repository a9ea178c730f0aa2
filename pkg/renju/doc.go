// Package renju referees Renju: five in a row on a 15×15 board, where Black may
// not make an overline, a double four or a double three.
//
// A three counts only if a move that is itself allowed can extend it to an open
// four. That rule is recursive, and this package follows it to any depth. It also
// knows the two common rule sets without bans; see [Rules].
//
// # Games and boards
//
// A [Game] knows whose turn it is and how play ends. [Replay] builds one from moves
// and [Resume] from a board; [Game.Judge] and [Game.Play] give a [Verdict].
//
// A [Board] is stones and a rule set, with any counts and no turn. It lists Black's
// [Board.Forbidden] points, and gives the evidence for a verdict with
// [Board.Explain] and [Board.Prove].
//
// An illegal move is a verdict with a [Foul], not an error. An error means that
// there was nothing to judge.
//
// # Values
//
// Points, sets, boards and games are small, comparable values: copy one to try a
// move. Their zero values are ready to use. Judging and listing points allocate
// nothing; only [Shapes] and parsed lists live on the heap. The package does no
// I/O and has no mutable state of its own.
//
// Points, sets and boards can be stored as text or as JSON. To store a game, store its
// [Options] and its moves.
//
// In comments, x is Black, o is White, . is empty, and a capital is the stone
// just played.
package renju
