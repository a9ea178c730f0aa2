// Package record reads and writes game files. [Format] lists their kinds.
//
// A [Reader] tells the format from the content and returns one game at a time, in
// memory that does not grow with the number of games. A game that cannot be read
// gives an [*Error] that says where and why, and the games after it are still read.
// One that was read with a guess has a [Warning]. A [Writer] writes those that [Targets] lists, and says what each drops.
//
// Games are read, not judged: a move on an occupied point, or one after the end,
// is returned like any other. Play them on a [renju.Game] for the verdicts.
//
// # Text
//
// A file may be UTF-8, or UTF-16 with or without a byte-order mark, and may end its
// lines in LF, CRLF or CR. Names may also be in the usual legacy encodings of China,
// Japan, Korea and Europe, whatever the file declares. Which of those they are is a guess
// that can be wrong for a short name, unless [Reader.Encoding] says.
//
// # Limits
//
// A game has at most 1,000 moves and 1,000 points set up, and SGF and XML nest at most
// 1,000 deep. A line of a line-based format, an XML tag, and any SGF value or XML text
// that is needed are at most 64 KiB; comments may be of any length. Reading stops at a
// game that runs on for 100,000 lines, at a typed file's lines that give no move once they
// pass 10,000 and 30 a game, and at XML tables of rules, players and tournaments over 32 MiB.
package record
