package message

// Shapes follow a colon and stay in the nominative, so one form of each serves every sentence.
var russian = movePhrases{
	black: "Чёрные", white: "Белые", space: " ",

	alreadyWon:   "Партия окончена. {winner} победили.",
	alreadyDrawn: "Партия уже закончилась вничью.",
	outOfTurn:    "{player} не могут ходить: сейчас очередь соперника.",
	offBoard:     "{player} не могут туда пойти: этот пункт за пределами доски.",
	occupied:     "{player} не могут пойти на {point}: пункт занят.",
	forbidden:    "{point} — запрещённый ход для чёрных: {ban} ({rows}).",
	passes:       "{player} пасуют.",
	wins:         "{player} ходят на {point} и побеждают: {shapes}.",
	plays:        "{player} ходят на {point}.",
	makes:        "{player} ходят на {point}: {shapes}.",

	idleOverline: "По этим правилам длинный ряд не приносит победы.",
	falseThree:   "{row} — ложная тройка: {causes}.",
	wouldFoul:    "на {point} получится {ban}",
	wouldWin:     "ход на {point} сразу выигрывает по другой линии",

	drawnByPasses:    "Ничья: оба игрока спасовали.",
	drawnByFullBoard: "Ничья: на доске не осталось свободных пунктов.",
	drawnByLimit:     "Ничья: исчерпан лимит ходов.",

	overlineBan: "длинный ряд", doubleFour: "вилка 4×4", doubleThree: "вилка 3×3",

	fives:     counts{"пятёрка", "две пятёрки", "три пятёрки", "четыре пятёрки"},
	overlines: counts{"длинный ряд", "два длинных ряда", "три длинных ряда", "четыре длинных ряда"},
	fours:     counts{"четвёрка", "две четвёрки", "три четвёрки", "четыре четвёрки", "{n} четвёрок"},
	openFour:  counts{"открытая четвёрка"},
	threes:    counts{"тройка", "две тройки", "три тройки", "четыре тройки", "{n} троек"},
	shapes:    "{count} ({rows})",
	rows:      joiner{", ", " и "},
	kinds:     joiner{", ", " и "},
	causes:    joiner{", а ", ", а "},
}

var russianOpening = openingPhrases{
	first: "первый игрок", second: "второй игрок",

	over:          "Дебют разыгран, дальше партия идёт обычными ходами.",
	outOfTurn:     "Сейчас не ваша очередь: {player} должен {duty}.",
	notNow:        "Сейчас так нельзя: {player} должен {duty}.",
	noPass:        "В дебюте пасовать нельзя.",
	offBoard:      "Нельзя поставить камень за пределами доски.",
	occupied:      "Этот пункт уже занят.",
	onCentre:      "{stone}-й ход делается в центр доски.",
	inSquare:      "{stone}-й ход делается в центральном квадрате {side}×{side}.",
	outsideSquare: "{stone}-й ход делается за пределами центрального квадрата {side}×{side}.",
	wrongNumber:   "Число пятых ходов должно быть от {min} до {max}, а не {given}.",
	wrongOffers:   "Пятых ходов нужно предложить ровно {count}, а не {given}.",
	wrongStones:   "Камней нужно добавить ровно {count}, а не {given}.",
	notOffered:    "Белые должны выбрать один из пятых ходов, предложенных чёрными.",
	symmetric:     "Пятые ходы должны быть разными, а среди этих есть одинаковые или симметричные.",

	place:     "сделать {stone}-й ход",
	offer:     "предложить пятые ходы (всего {count})",
	addStones: "добавить камни (всего {count})",
	swap:      "решить, менять ли цвет",
	declare:   "назвать число пятых ходов",
	choose:    "выбрать один из пятых ходов",
	or:        joiner{", ", " или "},
}
