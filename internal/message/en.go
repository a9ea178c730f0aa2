package message

var english = movePhrases{
	black: "Black", white: "White", space: " ",

	alreadyWon:   "The game is over: {winner} has won.",
	alreadyDrawn: "The game is over: it is a draw.",
	outOfTurn:    "{player} may not move: it is {opponent}'s turn.",
	offBoard:     "{player} may not play there: the point is off the board.",
	occupied:     "{player} may not play {point}: the point is taken.",
	forbidden:    "{player} may not play {point}: it makes {shapes}.",
	passes:       "{player} passes.",
	wins:         "{player} plays {point} and wins with {shapes}.",
	plays:        "{player} plays {point}.",
	makes:        "{player} plays {point}, making {shapes}.",

	idleOverline: "An overline does not win under these rules.",
	falseThree:   "The line {row} is no three: {causes}.",
	wouldFoul:    "{point} would make {ban}",
	wouldWin:     "{point} would make a winning row instead",

	drawnByPasses:    "The game is drawn: both players have passed.",
	drawnByFullBoard: "The game is drawn: the board is full.",
	drawnByLimit:     "The game is drawn: the move limit is reached.",

	overlineBan: "an overline", doubleFour: "a double four", doubleThree: "a double three",

	fives:     counts{"a five", "two fives", "three fives", "four fives"},
	overlines: counts{"an overline", "two overlines", "three overlines", "four overlines"},
	fours:     counts{"a four", "two fours", "three fours", "four fours", "{n} fours"},
	openFour:  counts{"an open four"},
	threes:    counts{"a three", "two threes", "three threes", "four threes", "{n} threes"},
	shapes:    "{count} ({rows})",
	rows:      joiner{", ", " and "},
	kinds:     joiner{", ", " and "},
	causes:    joiner{", and ", ", and "},
}
