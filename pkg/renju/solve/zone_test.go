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
	s := newSolver(newBudget(t.Context(), math.MaxInt), board.Rules(), attacker, VCT)
	s.load(board)
	return s.vct.attackerVCF
}

// missedByZone puts one more stone on every point that is no lead or spoiler of a position
// with no fours, and returns those where that changes whether fours win within limit moves.
// With an effort of zero, it misses nothing unless the search claims to be complete.
func missedByZone(t *testing.T, board renju.Board, attacker renju.Color, limit int, effort uint8) (missed []renju.Point) {
	t.Helper()
	s, found := testVCF(t, board, attacker), new(leads)
	line, none := s.attemptWithLeads(limit+1, effort, found)
	s.addThrees(found)
	mover, zone := attacker, renju.SetOf(found.points...)
	if line != nil {
		mover, limit = attacker.Opponent(), movesIn(line)
		zone = s.spoilers(line).Union(board.FourPoints(mover))
	} else if !none {
		require.Zero(t, effort, "the search was not complete")
		return nil
	}
	for p := range board.Stones(renju.NoColor).Minus(zone).All() {
		if board.Foul(mover, p) != renju.NoFoul {
			continue
		}
		solution := Solve(t.Context(), board.With(mover, p), attacker, Options{MaxMoves: limit, AnyLine: true})
		if (solution.Result == Win) != (line != nil) {
			missed = append(missed, p)
		}
	}
	return missed
}

const fullEffort = 20

func isQuiet(board renju.Board) bool {
	_, ongoing := resume(board, renju.Black, Options{})
	return ongoing && board.WinningPoints(renju.Black).Len()+board.WinningPoints(renju.White).Len() == 0
}

func TestZonesMissNothing(t *testing.T) {
	r := sample.Seeded(4)
	for i := 0; i < 800**Scale; {
		board := renju.Board{}.WithRules(renju.AllRules()[i/2%4])
		for range 20 + r.IntN(30) {
			board = board.With(renju.Black+renju.Color(r.IntN(2)), renju.PointXY(r.IntN(9), r.IntN(9)))
		}
		if board = sample.TurnBoard(board, r.IntN(8)); isQuiet(board) {
			attacker, limit, effort := renju.Black+renju.Color(i%2), 2+r.IntN(8), uint8(min(i%3, 1)*fullEffort)
			require.Empty(t, missedByZone(t, board, attacker, limit, effort), "%v in %d under %v on %v", attacker, limit, board.Rules(), board)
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
			assert.Empty(t, missedByZone(t, board, c.attacker, limit, 0), "%s, in %d", name, limit)
			assert.Empty(t, missedByZone(t, board, c.attacker, limit, fullEffort), "%s, in %d", name, limit)
		}
	}
}

// In the deep vectors, a ban turns on stones far from the point.
func TestZonesHoldEveryStoneThatChangesABan(t *testing.T) {
	far := map[renju.Color]int{}
	check := func(board renju.Board, p renju.Point) {
		stone, banned := renju.White, board.Foul(renju.Black, p).IsBan()
		if banned {
			stone = renju.Black
		}
		var want renju.PointSet
		for q := range board.Stones(renju.NoColor).Without(p).All() {
			if board.With(stone, q).Foul(renju.Black, p).IsBan() != banned {
				want = want.With(q)
			}
		}
		require.Equal(t, want, testVCF(t, board, renju.Black).swaying(p), "%v on %v", p, board)
		far[stone] += want.Minus(stars[p]).Len()
	}
	for _, v := range sample.Vectors(t, "deep") {
		board, _, move := v.Position(t)
		check(board, move)
		for p := range board.Forbidden() {
			check(board, p)
		}
	}
	r := sample.Seeded(9)
	for range 100 * *Scale {
		if board := sample.Dense(r, renju.Black); isQuiet(board) {
			for p := range board.FourPoints(renju.Black).Union(board.ThreePoints(renju.Black)).All() {
				check(board, p)
			}
		}
	}
	assert.Greater(t, far[renju.Black], 100)
	assert.Greater(t, far[renju.White], 100)
}

func TestSightsAgreeWithTheReferee(t *testing.T) {
	r, fours, bans := sample.Seeded(5), 0, 0
	for i := range 3000 {
		c := renju.Black + renju.Color(i%2)
		board := sample.Dense(r, c).WithRules(renju.AllRules()[i/2%4])
		if _, ongoing := resume(board, c, Options{OnForbidden: renju.Ignore}); !ongoing {
			continue
		}
		s := testVCF(t, board, c)
		for p := range board.Forbidden() {
			require.True(t, s.view(p).mayBeBanned(), "%v on %v", p, board)
			bans++
		}
		if board.WinningPoints(c).Len() > 0 {
			continue
		}
		for p := range board.Stones(renju.NoColor).All() {
			want := board.Completions(c, p)
			if got := s.attacker.sees(s.view(p)).completions().set(p); got != want {
				require.Equal(t, want, got, "%v at %v under %v on %v", c, p, board.Rules(), board)
			}
			fours += want.Len()
		}
	}
	assert.Greater(t, min(fours, bans), 1000)
}

func TestInheritedFoursAreThoseOfTheBoard(t *testing.T) {
	r, steps := sample.Seeded(6), 0
	for i := range 4000 {
		attacker := renju.Black + renju.Color(i%2)
		board := sample.Dense(r, attacker).WithRules(renju.AllRules()[i/2%4])
		s := testVCF(t, board, attacker)
		for s.pushAll(); isQuiet(*s.board()); steps++ {
			before := s.fours
			playable := slices.DeleteFunc(slices.Clone(before), func(f four) bool {
				return f.block == renju.NoPoint || s.forbidden(&s.attacker, f.point)
			})
			if len(playable) == 0 {
				break
			}
			f := playable[r.IntN(len(playable))]
			s.play(attacker, f.point)
			s.play(attacker.Opponent(), f.block)

			s.fours = nil
			s.pushAfter(f, before, s.attacker.sees(s.view(f.point)))
			got := s.fours
			for i := range got {
				got[i].linked = false
			}
			s.fours = nil
			s.pushAll()
			require.ElementsMatch(t, s.fours, got, "%v after %v under %v on %v", attacker, f, board.Rules(), s.board())
		}
	}
	assert.Greater(t, steps, 3000)
}
