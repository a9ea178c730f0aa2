package mistake

// A flaw is a set of switches in the model. The catalogue says what each means.
type flaw uint64

func (f flaw) has(oneOf flaw) bool { return f&oneOf != 0 }

const (
	// In seeing the board.
	skipsLines flaw = 1 << iota
	swapsColours
	whiteIsEmpty
	whiteIsBlack
	edgeIsEmpty
	wrapsRows
	wrapsAround
	wrapsNegative
	seesThree
	seesFour
	seesFourThenEdge
	judgesStones

	// In reading a line.
	readsTwin // the other diagonal, or the column for the row and the row for the column
	missesOverlines
	overlineWins
	exactlySix
	oneFourALine
	openFourTwice
	noOpenFours
	onlyOpenFours
	noSplitFours
	deadFourCounts
	fourToOverline
	openToOverline
	closedIsOpen
	noSplitThrees
	needsRoomBothSides
	threePerExtension
	needsBothExtensions
	oneExtension
	oneSide
	fromFarEnd
	threeBesideFour
	edgeOpensFour
	edgeOpensThree

	// In counting shapes.
	overlineBeatsFive
	foursBeatFive
	threesBeatFive
	noOverline
	noDoubleFour
	noDoubleThree
	exactlyTwoFours
	exactlyTwoThrees
	exactlyTwoCandidates
	fourExcuses
	fourIsThree

	// In the recursion.
	winExtends
	cleanWinExtends
	winBlocks
	overlineExtends
	doubleFourExtends
	noFirstTrialStone
	noTrialStones
	thenAllows
	thenAllowsAllButWins
	anyLineExtends
	cachesByPoint

	ofSight      = edgeIsEmpty | wrapsRows | wrapsAround | wrapsNegative | seesThree | seesFour | seesFourThenEdge
	anyBeatsFive = overlineBeatsFive | foursBeatFive | threesBeatFive
)
