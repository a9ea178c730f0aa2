package message

// chinese is in simplified characters.
var chinese = movePhrases{
	black: "黑方", white: "白方", space: "",

	alreadyWon:   "对局已结束，{winner}获胜。",
	alreadyDrawn: "对局已结束，双方和棋。",
	outOfTurn:    "现在轮到{opponent}，{player}不能落子。",
	offBoard:     "该点在棋盘之外，{player}不能落子。",
	occupied:     "{point}已有棋子，{player}不能在此落子。",
	forbidden:    "{player}下在{point}是{ban}禁手（{rows}）。",
	passes:       "{player}停一手。",
	wins:         "{player}下在{point}，形成{shapes}，获胜。",
	plays:        "{player}下在{point}。",
	makes:        "{player}下在{point}，形成{shapes}。",

	idleOverline: "按本规则，长连不算获胜。",
	falseThree:   "{row}是假活三：{causes}。",
	wouldFoul:    "{point}是{ban}禁手点",
	wouldWin:     "下在{point}会在另一条线上直接获胜",

	drawnByPasses:    "双方连续停着，判和。",
	drawnByFullBoard: "棋盘已下满，判和。",
	drawnByLimit:     "已达到手数上限，判和。",

	overlineBan: "长连", doubleFour: "四四", doubleThree: "三三",

	fives:     counts{"五连", "两个五连", "{n}个五连"},
	overlines: counts{"长连", "两个长连", "{n}个长连"},
	fours:     counts{"冲四", "两个四", "{n}个四"},
	openFour:  counts{"活四"},
	threes:    counts{"活三", "两个活三", "{n}个活三"},
	shapes:    "{count}（{rows}）",
	rows:      joiner{"、", "、"},
	kinds:     joiner{"和", "和"},
	causes:    joiner{"，", "，"},
}

var chineseOpening = openingPhrases{
	first: "假先方", second: "假后方",

	over:          "开局阶段已结束，请正常行棋。",
	outOfTurn:     "现在轮到{player}{duty}。",
	notNow:        "现在不能这样操作，应由{player}{duty}。",
	noPass:        "开局阶段不能停着。",
	offBoard:      "不能在棋盘之外落子。",
	occupied:      "该点已有棋子，不能落子。",
	onCentre:      "第{stone}手必须下在天元。",
	inSquare:      "第{stone}手必须下在中央{side}×{side}的范围内。",
	outsideSquare: "第{stone}手必须下在中央{side}×{side}的范围之外。",
	wrongNumber:   "五手打点数应在{min}到{max}之间，不能是{given}。",
	wrongOffers:   "应给出{count}个五手打点，而不是{given}个。",
	wrongStones:   "应加下{count}子，而不是{given}子。",
	notOffered:    "白方必须从黑方给出的打点中选择一个。",
	symmetric:     "五手打点不能重复，也不能互相对称。",

	place:     "下第{stone}手",
	offer:     "给出{count}个五手打点",
	addStones: "加下{count}子",
	swap:      "决定是否交换",
	declare:   "声明五手打点数",
	choose:    "选择一个打点",
	or:        joiner{"，或", "，或"},
}
