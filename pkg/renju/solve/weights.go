package solve

// These scores only order a search by threats, so any values give true answers. A score
// of 32 is a factor of two. BenchmarkWeights shows the effect of a change, and
// scripts/tune fits them to it.

// What makes an attack promising.
const (
	perWindowOfTwo   = 6  // each window that it brings to two stones
	perOpenTwo       = 20 // each line where two such windows overlap
	perWindowOfThree = 17 // each window that it brings to three stones
	perLineOfThree   = 25 // each line that has one
	perPartner       = 16 // each strong partner in a window that it brings to two stones
	makesThree       = 105
	makesFork        = 102 // two threes, or a four and a three
	perThreePartner  = 50  // each strong partner of its three, up to two
	preparesFork     = 63  // it makes no three, but a four that would land on a strong partner
	threeAfterFours  = 71  // it would be part of a three after some fours
	stopsCounter     = 81  // it takes the completion of a four that a block would make
	takesFourPoint   = 38  // each line on which the defender could make a four there

	makesFour      = 178
	idleFour       = -101 // the four adds a stone to no other window
	perBlockWindow = 4    // each window of the defender's that its block adds to
	blockMakesFour = -109

	inLineWithLast  = 39  // it is near the last attack, on one of its lines
	wonOnSamePath   = 240 // it won on the same path, but for fours of the defender
	perDoubledWins  = 7   // each doubling of the times that it has won anywhere
	perDoubledTries = -10 // and of the times that it has been tried
)

// What makes all the attacks in a position more difficult.
const (
	baseDifficulty  = 609
	perDepth        = 23
	perDefenderFour = 16  // each four that the defender can make
	perReplyThree   = 25  // each line on which the last defence has made a four possible
	foundLate       = -68 // the attack was found only by looking harder
	richness        = 5   // in sixteenths, how much the promise of all attacks together eases each

	harderDifficulty = 440 // of looking harder for attacks
	doubtDifficulty  = 417 // of a move that a hasty search finds to be no threat
	perEffort        = 75  // added to those two each time that more effort has not been enough
	tollDiscount     = 56  // see tollOf

	attackDisproof      = 206 // the score of an untried attack's disproof number, at no difficulty
	attackDisproofSlope = 6   // in sixteenths of the difficulty
)

// What makes a position broad: the work of a disproof grows as a power of the number of attacks.
const (
	baseBreadth            = 70
	breadthPerThree        = 26
	breadthPerFour         = 19
	breadthPerOther        = 5 // each attack that makes neither
	breadthPerDefenderFour = 2
)

// What makes a defence strong.
const (
	perAttackerWindow   = 2  // each window of the attacker's that it spoils
	perAttackerTwo      = 11 // more, if that has two stones
	perAttackerThree    = 24 // more again, if it has three
	perOpenAttackerOne  = 8  // each line where it spoils two overlapping windows of the attacker's
	perOpenAttackerTwo  = 12 // more, if those have two stones
	perOwnTwo           = 12 // each window of its own that it brings to three stones
	makesOwnThree       = 34
	blocksWithFour      = 65  // it is on the line of the threat, and makes a four
	onlyFour            = -50 // it is off the line, and makes a four
	wastesMove          = 433 // it makes a four, and the threat has no move to spare
	perWaster           = 26  // each four that the defender can make then
	perSpareMove        = 82  // taken off those two for each move to spare
	offTheLine          = -50 // it is off the line, and makes no four
	perDoubledWinsThere = 12  // where no threat narrows the choice: each doubling of the attacker's wins on its point

	defenceProof         = -130 // the scores of an untried defence's numbers, at no strength
	defenceProofSlope    = 12   // in sixteenths of the attack's difficulty
	defenceDisproof      = 220
	defenceDisproofSlope = 11 // in sixteenths of its strength
	defenceBreadthSlope  = 8  // in sixteenths of the breadth before the attack
)

const (
	// overshoot is how far, in sixteenths, the best move's number may pass the second best's.
	overshoot = 7
	// hastyNodes is the allowance of a hasty search by fours.
	hastyNodes = 44
	// partsOfShare is how many parts a review cuts its share into, to give one to the next defence.
	partsOfShare = 6
)
