package mistake

import (
	"math/rand/v2"

	"github.com/renjud/renjud/internal/conform/place"
	"github.com/renjud/renjud/pkg/renju"
)

// Evidence is a board and a program's answer to it, right or wrong, as 225 marks.
// A point that the program was not asked about has [Unasked].
type Evidence struct {
	Board  renju.Board
	Answer string
}

// Unasked stands in an answer for a mark that is not known.
const Unasked = '?'

// A fact is whether the program forbids one point of one board.
type fact struct {
	grid      *grid
	place     uint8
	forbidden bool
	kind      kind
}

func (f fact) isFailure() bool { return f.forbidden != renju.Foul(f.kind).IsBan() }

func (f fact) agrees(m *model) bool {
	if f.forbidden {
		return m.forbids(f.grid, int(f.place))
	}
	return m.allows(f.grid, int(f.place))
}

// A kind is what a point really is: its [renju.Foul], or a win.
type kind uint8

const (
	winning = kind(renju.DoubleThree) + 1
	kinds   = winning + 1
)

// factsIn returns what the program got right and what it got wrong, each shuffled, so
// that the first few are a fair sample. A right answer says little, and is left out,
// where Black has too few stones for a four or for two threes.
func factsIn(evidence []Evidence) (sound, wrong []fact) {
	for _, e := range evidence {
		g := gridOf(e.Board)
		near := crowding(e.Board)
		for i, k := range kindsOn(e.Board, g) {
			if e.Answer[i] == Unasked {
				continue
			}
			if f := (fact{g, uint8(i), e.Answer[i] != legal, k}); f.isFailure() {
				wrong = append(wrong, f)
			} else if g[i] == empty && near[i] >= 2 {
				sound = append(sound, f)
			}
		}
	}
	r := rand.New(rand.NewPCG(1, 1))
	for _, facts := range [][]fact{sound, wrong} {
		r.Shuffle(len(facts), func(i, j int) { facts[i], facts[j] = facts[j], facts[i] })
	}
	// A program that is wrong nearly everywhere shows as much in a part of its answers.
	const maxWrong = 15_000
	share := len(wrong)/maxWrong + 1
	return sound[:len(sound)/share], wrong[:len(wrong)/share]
}

func kindsOn(b renju.Board, g *grid) (kindAt [points]kind) {
	for i := range kindAt {
		if g[i] != empty {
			kindAt[i] = kind(renju.Occupied)
		}
	}
	for p, ban := range b.Forbidden() {
		kindAt[place.Index(p)] = kind(ban)
	}
	for p := range b.WinningPoints(renju.Black).All() {
		kindAt[place.Index(p)] = winning
	}
	return kindAt
}

// crowding counts the black stones on each point's lines, but for the first of each line. The lines may wrap round.
func crowding(b renju.Board) (most [points]uint8) {
	for _, m := range wrapping() {
		var sum [points]uint8
		for d := range directions {
			var seen [len(grid{})]bool
			for p := range b.Stones(renju.Black).All() {
				for _, i := range &m.lines[d].places[place.Index(p)] {
					if seen[i] && i < points {
						sum[i]++
						most[i] = max(most[i], sum[i])
					}
					seen[i] = true
				}
			}
		}
	}
	return most
}
