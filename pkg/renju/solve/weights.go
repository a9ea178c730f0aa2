package solve

// These scores only order a search by threats, so any values give true answers. They
// were fitted to real puzzles and games for the least work; BenchmarkThreats shows the
// effect of a change. A score of 32 is a factor of two.

// What makes an attack promising.
const (
	perWindowOfTwo   = 5  // each window that it brings to two stones
	perOpenTwo       = 15 // each line where two such windows overlap
	perWindowOfThree = 16 // each window that it brings to three stones
	perLineOfThree   = 25 // each line that has one
	perPartner       = 13 // each strong partner in a window that it brings to two stones
	makesThree       = 98
	makesFork        = 83 // two threes, or a four and a three
	perThreePartner  = 46 // each strong partner of its three, up to two
	preparesFork     = 53 // it makes no three, but a four that would land on a strong partner
	threeAfterFours  = 65 // it would be part of a three after some fours
	stopsCounter     = 73 // it takes the completion of a four that a block would make
	takesFourPoint   = 30 // each line on which the defender could make a four there

	makesFour      = 165
	idleFour       = -99 // the four adds a stone to no other window
	perBlockWindow = 3   // each window of the defender's that its block adds to
	blockMakesFour = -90

	inLineWithLast  = 39 // it is near the last attack, on one of its lines
	buildsOnLast    = 16 // the two are in a window of three
	wonOnSamePath   = 190
	wonAfterSame    = 54 // it won after the same attacks, against other defences
	perDoubledWins  = 8
	perDoubledTries = -9
)

// What makes all the attacks in a position more difficult.
const (
	baseDifficulty = 605
	perDepth       = 24
	perCounter     = 17  // each four that the defender can make
	perReplyThree  = 26  // each line on which the last defence has made a four possible
	foundLate      = -91 // the attack was found only by looking harder
	richness       = 7   // in sixteenths, how much the promise of all attacks together eases each

	harderDifficulty = 424 // of looking harder for attacks
	doubtDifficulty  = 418 // of a move that a hasty search finds to be no threat
	perEffort        = 66
	tollDiscount     = 54

	attackDisproof      = 202
	perWaiting          = 8
	attackDisproofSlope = 6 // in sixteenths of the difficulty
)

// What makes a defence strong.
const (
	perAttackerWindow = 4 // each window of the attacker's that it spoils
	perAttackerTwo    = 13
	perAttackerThree  = 21
	makesOwnThree     = 36
	heldBefore        = 15
	blocksWithFour    = 83   // it is on the line of the threat, and makes a four
	onlyFour          = -109 // it is off the line, and makes a four
	wastesMove        = 480
	perWaster         = 20
	perSpareMove      = 80
	offTheLine        = -78

	defenceProof         = -135
	defenceProofSlope    = 13 // in sixteenths of the attack's difficulty
	defenceDisproof      = 271
	defenceDisproofSlope = 9 // in sixteenths of its strength
)

const (
	// patience is how far, in sixteenths, the best move's number may pass the second best's.
	patience = 5
	// hastyNodes is the allowance of a hasty search by fours.
	hastyNodes = 54
)
