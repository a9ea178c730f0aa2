package opening

import (
	"slices"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Procedure is a set of rules for the first stones. The zero Procedure is [RIF].
//
// Below, "three stones" means that the first player places stone 1 on h8, stone 2 in
// the central 3×3 and stone 3 in the central 5×5. When Black offers fifth moves, no two
// may be symmetric, and White chooses one.
type Procedure uint8

const (
	// RIF is three stones; White may swap; White plays stone 4; Black offers two.
	RIF Procedure = iota
	// Yamaguchi is three stones and a number from 1 to 60; White may swap; White
	// plays stone 4; Black offers that number.
	Yamaguchi
	// Soosyrv8 is three stones; White may swap; White plays stone 4 and declares a
	// number from 1 to 8; Black may swap; Black offers that number.
	Soosyrv8
	// Tarannikov is five stones in central squares that grow from 1×1 to 9×9. Each is
	// placed by the holder of its colour, and then the other player may swap.
	Tarannikov
	// Taraguchi10 is Tarannikov, except that a Black who declines the swap after
	// stone 4 may offer ten instead of playing stone 5. No swap follows the offer.
	Taraguchi10
	// Swap2 is three stones anywhere. White then swaps, stays White, or adds stones
	// 4 and 5 and leaves Black to say whether to swap.
	Swap2
	// Center is stone 1 on h8, and nothing more.
	Center
	// Pro is stone 1 on h8, the second player's stone 2 anywhere, and stone 3 outside the central 5×5.
	Pro
	// SwapOnce is three stones anywhere, after which White may swap. Its name is "swap".
	SwapOnce
)

// These are [Soosyrv8] and [Taraguchi10] with other numbers of fifth moves.
const (
	Soosyrv4 Procedure = iota + SwapOnce + 1
	Soosyrv5
	Soosyrv7
	Soosyrv10
	Taraguchi5
	Taraguchi7
)

const (
	// LongPro is [Pro] with stone 3 outside the central 7×7.
	LongPro Procedure = iota + Taraguchi7 + 1
	// SwapFirst is stone 1 anywhere, after which White may swap.
	SwapFirst
)

// No procedure goes past these, so a [State] needs nothing on the heap.
const (
	maxStones = 5
	// Yamaguchi's rule sets no cap. This many different offers always exist.
	maxOffers = 60
)

var (
	threeStones = []step{black(move(0)), black(move(1)), black(move(2))}

	threeStonesAnywhere = []step{black(move(Anywhere)), black(move(Anywhere)), black(move(Anywhere))}

	fourStonesWithSwaps = []step{
		black(move(0)), white(swap()),
		white(move(1)), black(swap()),
		black(move(2)), white(swap()),
		white(move(3)), black(swap()),
	}
)

var procedures = []struct {
	name  string
	steps []step
}{
	RIF: {"rif", then(threeStones,
		white(swap()), white(move(Anywhere)),
		black(offer(2)), white(choose()))},
	Yamaguchi: {"yamaguchi", then(threeStones,
		black(declare(maxOffers)),
		white(swap()), white(move(Anywhere)),
		black(offer(asDeclared)), white(choose()))},
	Soosyrv4:    {"soosyrv-4", soosyrv(4)},
	Soosyrv5:    {"soosyrv-5", soosyrv(5)},
	Soosyrv7:    {"soosyrv-7", soosyrv(7)},
	Soosyrv8:    {"soosyrv-8", soosyrv(8)},
	Soosyrv10:   {"soosyrv-10", soosyrv(10)},
	Tarannikov:  {"tarannikov", then(fourStonesWithSwaps, black(move(4)), white(swap()))},
	Taraguchi5:  {"taraguchi-5", taraguchi(5)},
	Taraguchi7:  {"taraguchi-7", taraguchi(7)},
	Taraguchi10: {"taraguchi-10", taraguchi(10)},
	Center:      {"center", []step{black(move(0))}},
	Pro:         {"pro", []step{black(move(0)), white(move(Anywhere)), black(moveBeyond(2))}},
	LongPro:     {"long-pro", []step{black(move(0)), white(move(Anywhere)), black(moveBeyond(3))}},
	SwapFirst:   {"swap-first", []step{black(move(Anywhere)), white(swap())}},
	SwapOnce:    {"swap", then(threeStonesAnywhere, white(swap()))},
	Swap2:       {"swap2", then(threeStonesAnywhere, white(swap(), add(2)), black(swap().after(Add)))},
}

func then(start []step, rest ...step) []step { return slices.Concat(start, rest) }

func soosyrv(most int) []step {
	return then(threeStones,
		white(swap()), white(move(Anywhere)), white(declare(most)),
		black(swap()), black(offer(asDeclared)), white(choose()))
}

func taraguchi(offers int) []step {
	return then(fourStonesWithSwaps,
		black(move(4), offer(offers).afterDeclinedSwap()),
		white(swap().after(Move), choose().after(Offer)))
}

var procedureNames = func() (names []string) {
	for _, p := range procedures {
		names = append(names, p.name)
	}
	return names
}()

// String returns a name such as "rif", "soosyrv-8" or "swap2".
func (p Procedure) String() string { return words.Name(p, procedureNames) }

// MarshalText returns the procedure's name.
func (p Procedure) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a procedure's name, in any letter case.
func (p *Procedure) UnmarshalText(text []byte) error {
	return words.Set(p, text, procedureNames, RIF, "an opening procedure")
}
