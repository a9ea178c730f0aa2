package message

var japanese = movePhrases{
	black: "黒", white: "白", space: "",

	alreadyWon:   "対局は{winner}の勝ちで終了しています。",
	alreadyDrawn: "対局は引き分けで終了しています。",
	outOfTurn:    "{opponent}の手番なので、{player}は打てません。",
	offBoard:     "盤の外なので、{player}はそこには打てません。",
	occupied:     "{point}にはすでに石があるので、{player}は打てません。",
	forbidden:    "{player}の{point}は{ban}の禁手です（{rows}）。",
	passes:       "{player}はパスしました。",
	wins:         "{player}が{point}に打ち、{shapes}で勝ちました。",
	plays:        "{player}が{point}に打ちました。",
	makes:        "{player}が{point}に打ち、{shapes}ができました。",

	idleOverline: "このルールでは長連は勝ちになりません。",
	falseThree:   "{row}は三になりません（{causes}）。",
	wouldFoul:    "{point}は{ban}の禁点",
	wouldWin:     "{point}は別の筋で勝ちになる点",

	drawnByPasses:    "双方が続けてパスしたため、引き分けです。",
	drawnByFullBoard: "盤がすべて埋まったため、満局（引き分け）です。",
	drawnByLimit:     "規定の手数に達したため、引き分けです。",

	overlineBan: "長連", doubleFour: "四々", doubleThree: "三々",

	fives:     counts{"五連", "{n}つの五連"},
	overlines: counts{"長連", "{n}つの長連"},
	fours:     counts{"四", "{n}つの四"},
	openFour:  counts{"達四"},
	threes:    counts{"三", "{n}つの三"},
	shapes:    "{count}（{rows}）",
	rows:      joiner{"、", "、"},
	kinds:     joiner{"と", "と"},
	causes:    joiner{"、", "、"},
}

var japaneseOpening = openingPhrases{
	first: "仮先", second: "仮後",

	over:          "開局の手順は終わりました。ここからは通常の着手です。",
	outOfTurn:     "今は{player}が{duty}番です。",
	notNow:        "今その操作はできません。{player}が{duty}番です。",
	noPass:        "開局の途中でパスはできません。",
	offBoard:      "盤の外には打てません。",
	occupied:      "すでに石がある点には打てません。",
	onCentre:      "{stone}手目は天元に打ってください。",
	inSquare:      "{stone}手目は中央の{side}×{side}の範囲内に打ってください。",
	outsideSquare: "{stone}手目は中央の{side}×{side}の外に打ってください。",
	wrongNumber:   "題数は{min}から{max}までです。{given}題は指定できません。",
	wrongOffers:   "5手目の候補は{given}か所ではなく、{count}か所示してください。",
	wrongStones:   "追加する石は{given}個ではなく、{count}個です。",
	notOffered:    "白は、黒が示した5手目の候補から選んでください。",
	symmetric:     "5手目の候補に、同じ点や同形になる点を含めることはできません。",

	place:     "{stone}手目を打つ",
	offer:     "5手目の候補を{count}か所示す",
	addStones: "石を{count}個追加する",
	swap:      "黒白を交替するかどうか決める",
	declare:   "題数を指定する",
	choose:    "5手目を候補から選ぶ",
	or:        joiner{"か、", "か、"},
}
