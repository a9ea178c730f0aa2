package solve

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

func testVCF(t *testing.T, board renju.Board, attacker renju.Color) *vcf {
	t.Helper()
	return newVCF(newSides(board.Rules(), attacker), newBudget(t.Context(), math.MaxInt), smallTable)
}

// missedByZone puts one more stone on every point outside the zone of a position with
// no fours, and returns those where that changes whether fours win within limit moves.
func missedByZone(t *testing.T, board renju.Board, attacker renju.Color, limit int) (missed []renju.Point) {
	t.Helper()
	s, pos := testVCF(t, board, attacker), newPosition(board)
	mover, zone := attacker, area{}
	line := s.shortest(&pos, limit+1)
	if line == nil {
		zone = s.attacks(&pos, limit)
	} else {
		mover, zone, limit = s.defender, s.defences(board, line), movesIn(line)
	}
	for p := range board.Stones(renju.NoColor).All() {
		if zone.has(p) || board.Foul(mover, p) != renju.NoFoul {
			continue
		}
		solution := Solve(t.Context(), board.With(mover, p), attacker, Options{MaxMoves: limit, AnyLine: true})
		if (solution.Result == Win) != (line != nil) {
			missed = append(missed, p)
		}
	}
	return missed
}

func isOngoing(board renju.Board) bool {
	game, err := renju.Resume(renju.Options{Rules: board.Rules()}, board, renju.Black)
	return err == nil && game.Status() == renju.Ongoing
}

func isQuiet(board renju.Board) bool {
	return isOngoing(board) && board.WinningPoints(renju.Black).Len()+board.WinningPoints(renju.White).Len() == 0
}

func TestZonesMissNothing(t *testing.T) {
	r := sample.Seeded(4)
	for i := 0; i < 800**Scale; {
		board := renju.Board{}.WithRules(renju.AllRules()[i/2%4])
		for range 20 + r.IntN(30) {
			board = board.With(renju.Black+renju.Color(r.IntN(2)), renju.PointXY(r.IntN(9), r.IntN(9)))
		}
		if board = sample.TurnBoard(board, r.IntN(8)); isQuiet(board) {
			attacker, limit := renju.Black+renju.Color(i%2), 2+r.IntN(8)
			require.Empty(t, missedByZone(t, board, attacker, limit), "%v in %d under %v on %v", attacker, limit, board.Rules(), board)
			i++
		}
	}
}

// Random positions hardly ever have these.
func TestZonesFollowDistantEffects(t *testing.T) {
	for name, c := range map[string]struct {
		attacker     renju.Color
		black, white string
	}{
		"a white stone forbids Black's four":     {renju.Black, "l4m4i5j5k6l6h7i7k7m7", ""},
		"a black stone allows Black's four":      {renju.Black, "h11i11j12k12i13h14k14", ""},
		"a white stone forbids Black's block":    {renju.White, "l6k7j8h9g12h12e14", "j13k14l15"},
		"a white stone spoils an open four back": {renju.White, "a8f5f6f7", "b8c8d8g10h11"},
	} {
		var board renju.Board
		for color, text := range map[renju.Color]string{renju.Black: c.black, renju.White: c.white} {
			points, err := renju.ParseMoves(text)
			require.NoError(t, err)
			for _, p := range points {
				board = board.With(color, p)
			}
		}
		for limit := 2; limit < 6; limit++ {
			assert.Empty(t, missedByZone(t, board, c.attacker, limit), "%s, in %d", name, limit)
		}
	}
}

// In the deep vectors, a ban turns on stones far from the point.
func TestZonesHoldEveryStoneThatChangesABan(t *testing.T) {
	far := map[renju.Color]int{}
	check := func(board renju.Board, p renju.Point) {
		s := testVCF(t, board, renju.Black)
		stone, zone, banned := renju.White, area{}, board.Foul(renju.Black, p).IsBan()
		if banned {
			stone = renju.Black
			s.addUnfouling(&zone, &board, p)
		} else {
			s.addFouling(&zone, &board, p)
		}
		for q := range board.Stones(renju.NoColor).All() {
			if q == p || board.With(stone, q).Foul(renju.Black, p).IsBan() == banned {
				continue
			}
			require.True(t, zone.has(q), "%v on %v changes %v on %v", stone, q, p, board)
			if !places[p].star.has(q) {
				far[stone]++
			}
		}
	}
	for _, v := range sample.Vectors(t, "deep") {
		board, _, move := v.Position(t)
		check(board, move)
		for p := range board.Forbidden() {
			check(board, p)
		}
	}
	assert.Greater(t, far[renju.Black], 100)
	assert.Greater(t, far[renju.White], 100)
}

func TestFiltersMissNothing(t *testing.T) {
	r := sample.Seeded(5)
	for i := range 4000 {
		c := renju.Black + renju.Color(i%2)
		board := sample.Dense(r, c).WithRules(renju.AllRules()[i/2%4])
		pos := newPosition(board)
		for p := range board.FourPoints(c).All() {
			require.True(t, pos.lines.mayMakeFour(c, p), "%v at %v on %v", c, p, board)
		}
		if !isOngoing(board) {
			continue
		}
		for p := range board.Forbidden() {
			require.True(t, pos.lines.mayBeBanned(p), "%v on %v", p, board)
		}
	}
}

func TestInheritedFoursAreThoseOfTheBoard(t *testing.T) {
	r, steps := sample.Seeded(6), 0
	for i := range 4000 {
		attacker := renju.Black + renju.Color(i%2)
		board := sample.Dense(r, attacker).WithRules(renju.AllRules()[i/2%4])
		if !isQuiet(board) {
			continue
		}
		for s, at := testVCF(t, board, attacker), (step{position: newPosition(board)}); ; steps++ {
			s.fours = nil
			s.pushFours(&step{position: at.position})
			want := s.fours
			s.fours = nil
			s.pushFours(&at)
			require.ElementsMatch(t, want, s.fours, "%v after %v under %v on %v", attacker, at.last, at.Rules(), at.Board)

			want = slices.DeleteFunc(want, func(f four) bool {
				return f.block == renju.NoPoint || !at.allows(f) || s.forbidden(&at.position, f.point)
			})
			if len(want) == 0 || !s.exchange(&at, want[r.IntN(len(want))], s.fours) {
				break
			}
		}
	}
	assert.Greater(t, steps, 3000)
}
