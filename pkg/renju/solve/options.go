package solve

import (
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// A Mode is the kind of forced win to look for. The zero Mode is [VCF].
type Mode uint8

const (
	// VCF is victory by continuous fours: every move makes a four.
	VCF Mode = iota
	// VCT is victory by continuous threats: every move makes a four, or would leave
	// a VCF within the remaining moves if the defender passed.
	VCT
)

var modeNames = []string{"vcf", "vct"}

// String returns "vcf" or "vct".
func (m Mode) String() string { return words.Name(m, modeNames) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name, in any letter case.
func (m *Mode) UnmarshalText(text []byte) error {
	return words.Set(m, text, modeNames, VCF, "a mode")
}

// A Result says what a search has proved. The zero Result is [Unknown].
type Result uint8

const (
	// Unknown means that the search was stopped before it had proved anything.
	Unknown Result = iota
	// Win means that the attacker wins against every defence.
	Win
	// None means that there is no win of the kind and length asked for.
	None
)

var resultNames = []string{"unknown", "win", "none"}

// String returns "unknown", "win" or "none".
func (r Result) String() string { return words.Name(r, resultNames) }

// DefaultMaxNodes is the budget when [Options] gives none. It lasts about a second.
const DefaultMaxNodes = 2_000_000

// MaxMemory returns the most bytes that one call holds, on a budget of so many nodes.
// It is never more than 48 MiB. Zero or less means [DefaultMaxNodes].
func MaxMemory(maxNodes int) int64 {
	const start, perNode, most = 256 << 10, 256, 48 << 20
	return min(start+perNode*min(int64(Options{MaxNodes: maxNodes}.withDefaults().MaxNodes), most), most)
}

// Options say what to look for and how hard. The zero Options asks for the shortest
// [VCF] of any length, within [DefaultMaxNodes].
type Options struct {
	Mode Mode
	// MaxMoves is the most stones that the attacker may play, the winning one
	// included. Zero or less sets no limit.
	MaxMoves int
	// MaxNodes is the most work to do. A node is about what it takes to look at one
	// position, and the same on any board. Zero or less means [DefaultMaxNodes].
	MaxNodes int
	// AnyLine stops the search at the first win, in place of going on to the shortest.
	AnyLine bool
	// OnForbidden is the policy that the game has been played under. It only tells
	// whether a black overline on the board has ended the game: the search itself never
	// lets Black play a forbidden point.
	OnForbidden renju.Policy
}

// A Solution is the outcome of a search.
type Solution struct {
	Result Result
	// Line has, for a [Win], both sides' moves up to the one that ends the game. The
	// attacker's come first, and the defender's are the most stubborn found. If Black
	// can only block a four on a forbidden point, the line ends with that move.
	Line []renju.Point
	// End is how Line ends: [renju.EndFive], [renju.EndOverline], or
	// [renju.EndForbiddenMove], which is no win under [renju.Ignore].
	End renju.End
	// Shortest reports whether it is proved that no win of this kind takes the
	// attacker fewer moves than Line does. [Move] counts only the wins that start with its move.
	Shortest bool
	// Nodes is how much of the budget was spent.
	Nodes int

	// Reply is, for a [Win] from [Move], the most stubborn defence found, and the second
	// move of Line. It is [renju.NoPoint] otherwise, and if the move ends the game or no block is legal.
	Reply renju.Point
	// Why is the reason for a [None] from [Move].
	Why Why
	// Refutation is, for [Defended], a legal reply after which no such win is left. Otherwise it is [renju.NoPoint].
	Refutation renju.Point
}

// withDefaults returns the options with a real number for each limit.
func (o Options) withDefaults() Options {
	if o.MaxMoves <= 0 || o.MaxMoves > mostMoves {
		o.MaxMoves = mostMoves
	}
	if o.MaxNodes <= 0 {
		o.MaxNodes = DefaultMaxNodes
	}
	return o
}
