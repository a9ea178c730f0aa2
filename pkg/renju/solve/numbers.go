package solve

import "math/bits"

// A number estimates the work that is left to prove something.
type number int64

const infinite number = 1 << 60

// numbers are the work left to prove that the attacker wins, and to disprove it.
type numbers struct{ proof, disproof number }

var (
	won       = numbers{0, infinite}
	lost      = numbers{infinite, 0}
	unlimited = numbers{infinite, infinite}
)

// seenBy returns the number that the side to move wants at zero, and then the other.
// Used on that pair, it gives the proof and disproof numbers back.
func (n numbers) seenBy(attacker bool) (own, other number) {
	if attacker {
		return n.proof, n.disproof
	}
	return n.disproof, n.proof
}

// meet reports whether either number has come to its limit.
func (n numbers) meet(limits numbers) bool {
	return n.proof >= limits.proof || n.disproof >= limits.disproof
}

// A score is the logarithm of a number, so that estimates can be made by adding.
type score int

// doubling is the score that makes a number twice as large.
const doubling = 32

// mostNumber keeps every sum of estimates well below infinite.
const mostNumber number = 1 << 50

// number returns about two to the power of s/doubling, and at least one.
func (s score) number() number {
	s = min(max(s, 0), 48*doubling)
	return number(doubling+s%doubling) << (s / doubling) / doubling
}

// score is the inverse of [score.number].
func (n number) score() score {
	n = max(n, 1)
	whole := bits.Len64(uint64(n)) - 1
	return score(whole*doubling) + score(n*doubling>>whole) - doubling
}
