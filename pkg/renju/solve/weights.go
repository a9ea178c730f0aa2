package solve

// These scores only order a search by threats, so any values give true answers. They
// were fitted to real puzzles and games for the least work; BenchmarkThreats shows the
// effect of a change. A score of 32 is a factor of two.

// What makes an attack promising.
const (
	perWindowOfTwo   = 7  // each window that it brings to two stones
	perOpenTwo       = 8  // each line where two such windows overlap
	perWindowOfThree = 15 // each window that it brings to three stones
	perLineOfThree   = 15 // each line that has one
	perPartner       = 6  // each strong partner in a window that it brings to two stones
	makesThree       = 90
	makesFork        = 89 // two threes, or a four and a three
	perThreePartner  = 44 // each strong partner of its three, up to two
	preparesFork     = 34 // it makes no three, but a four that would land on a strong partner
	threeAfterFours  = 90 // it would be part of a three after some fours
	stopsCounter     = 69 // it takes the completion of a four that a block would make
	takesFourPoint   = 51 // each line on which the defender could make a four there

	makesFour      = 135
	idleFour       = -85 // the four adds a stone to no other window
	perBlockWindow = 8   // each window of the defender's that its block adds to
	blockMakesFour = -84

	inLineWithLast  = 32 // it is near the last attack, on one of its lines
	buildsOnLast    = 12 // the two are in a window of three
	wonOnSamePath   = 167
	wonAfterSame    = 55 // it won after the same attacks, against other defences
	perDoubledWins  = 13
	perDoubledTries = -9
)

// What makes all the attacks in a position more difficult.
const (
	baseDifficulty = 570
	perDepth       = 27
	perCounter     = 14  // each four that the defender can make
	perReplyThree  = 36  // each line on which the last defence has made a four possible
	foundLate      = -90 // the attack was found only by looking harder
	richness       = 6   // in sixteenths, how much the promise of all attacks together eases each

	harderDifficulty = 388 // of looking harder for attacks
	doubtDifficulty  = 404 // of a move that a hasty search finds to be no threat
	perEffort        = 64
	tollDiscount     = 68

	attackDisproof      = 248
	attackDisproofSlope = 6 // in sixteenths of the difficulty
)

// What makes a defence strong.
const (
	perAttackerWindow = 3 // each window of the attacker's that it spoils
	perAttackerTwo    = 13
	perAttackerThree  = 19
	makesOwnThree     = 36
	heldBefore        = 46
	blocksWithFour    = 58   // it is on the line of the threat, and makes a four
	onlyFour          = -108 // it is off the line, and makes a four
	offTheLine        = -77

	defenceProof         = -110
	defenceProofSlope    = 13 // in sixteenths of the attack's difficulty
	defenceDisproof      = 272
	defenceDisproofSlope = 12 // in sixteenths of its strength
)

const (
	// patience is how far, in sixteenths, the best move's number may pass the second best's.
	patience = 7
	// hastyNodes is the allowance of a hasty search by fours.
	hastyNodes = 56
)
