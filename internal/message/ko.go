package message

// A particle depends on the sound before it, so none that varies follows a point, a number or a shape.
var korean = movePhrases{
	black: "흑", white: "백", space: " ",

	alreadyWon:   "이미 {winner}의 승리로 끝난 대국입니다.",
	alreadyDrawn: "이미 무승부로 끝난 대국입니다.",
	outOfTurn:    "{opponent}의 차례이므로 {player}은 둘 수 없습니다.",
	offBoard:     "판 밖이므로 {player}은 그곳에 둘 수 없습니다.",
	occupied:     "{point}에는 이미 돌이 있어 {player}이 둘 수 없습니다.",
	forbidden:    "{point} 자리는 {player}의 {ban} 금수입니다({rows}).",
	passes:       "{player}이 한 수 쉽니다.",
	wins:         "{player}이 {point}에 두어 이겼습니다. {shapes}입니다.",
	plays:        "{player}이 {point}에 두었습니다.",
	makes:        "{player}이 {point}에 두었습니다. {shapes}입니다.",

	idleOverline: "이 규칙에서는 장목으로 이길 수 없습니다.",
	falseThree:   "{row} 줄은 거짓 3입니다. {causes}이기 때문입니다.",
	wouldFoul:    "{point} 자리가 {ban} 금수",
	wouldWin:     "{point} 자리가 다른 줄에서 바로 이기는 수",

	drawnByPasses:    "양쪽이 연달아 쉬었으므로 무승부입니다.",
	drawnByFullBoard: "판이 가득 차서 무승부입니다.",
	drawnByLimit:     "정해진 수에 도달하여 무승부입니다.",

	overlineBan: "장목", doubleFour: "4-4", doubleThree: "3-3",

	fives:     counts{"오목", "오목 {n}개"},
	overlines: counts{"장목", "장목 {n}개"},
	fours:     counts{"닫힌 4", "4가 {n}개"},
	openFour:  counts{"열린 4"},
	threes:    counts{"열린 3", "열린 3이 {n}개"},
	shapes:    "{count}({rows})",
	rows:      joiner{", ", ", "},
	kinds:     joiner{", ", ", "},
	causes:    joiner{"이고 ", "이고 "},
}

var koreanOpening = openingPhrases{
	first: "첫 번째 대국자", second: "두 번째 대국자",

	over:          "오프닝이 끝났습니다. 이제부터는 평소처럼 두면 됩니다.",
	outOfTurn:     "지금은 {player}의 차례입니다: {duty}.",
	notNow:        "지금은 그렇게 할 수 없습니다. {player}가 할 일: {duty}.",
	noPass:        "오프닝 중에는 한 수 쉴 수 없습니다.",
	offBoard:      "판 밖에는 둘 수 없습니다.",
	occupied:      "이미 돌이 있는 자리에는 둘 수 없습니다.",
	onCentre:      "{stone}수는 천원에 두어야 합니다.",
	inSquare:      "{stone}수는 중앙 {side}×{side} 안에 두어야 합니다.",
	outsideSquare: "{stone}수는 중앙 {side}×{side} 밖에 두어야 합니다.",
	wrongNumber:   "5수 후보는 {min}개부터 {max}개까지 선언할 수 있습니다. {given}개는 안 됩니다.",
	wrongOffers:   "5수 후보는 {given}개가 아니라 {count}개를 제시해야 합니다.",
	wrongStones:   "돌은 {given}개가 아니라 {count}개를 더 놓아야 합니다.",
	notOffered:    "백은 흑이 제시한 5수 후보 중에서 골라야 합니다.",
	symmetric:     "5수 후보는 서로 달라야 합니다. 겹치거나 대칭인 자리가 있습니다.",

	place:     "{stone}수 두기",
	offer:     "5수 후보 {count}개 제시",
	addStones: "돌 {count}개 더 놓기",
	swap:      "스왑 여부 결정",
	declare:   "5수 후보의 개수 선언",
	choose:    "5수 후보 중 하나 선택",
	or:        joiner{", ", " 또는 "},
}
