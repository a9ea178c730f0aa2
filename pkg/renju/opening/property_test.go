package opening_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/tests/sample"
)

// A client knows no procedure: it sees only the turn and the stones.
type client struct {
	*rand.Rand
	symmetry opening.Symmetry
	turn     opening.Turn
	moves    []renju.Point
}

func TestRandomOpenings(t *testing.T) {
	r := sample.Seeded(2)
	seen := map[opening.Reason]bool{}
	for game := range 300 {
		procedure, symmetry := procedures[game%len(procedures)], symmetries[game/len(procedures)%2]
		state := opening.New(procedure, symmetry)
		for actions := 0; ; actions++ {
			require.LessOrEqual(t, actions, 10, "%v does not end", procedure)
			c := client{r, symmetry, state.Turn(), state.Moves()}
			for range 12 {
				seen[c.probe(t, state)] = true
			}
			require.Equal(t, len(c.turn.Choices) == 0, state.Done())
			if state.Done() {
				break
			}
			a := c.allowed()
			require.Nil(t, state.Apply(a), "%v %v: %+v", procedure, c.moves, a)
		}
		requireGameGoesOn(t, state)
	}
	for reason := opening.OutOfTurn; reason <= opening.SymmetricOffers; reason++ {
		assert.True(t, seen[reason], "%v was never given", reason)
	}
}

func requireGameGoesOn(t *testing.T, state opening.State) {
	t.Helper()
	game, err := renju.Replay(renju.Options{}, state.Moves())
	require.NoError(t, err)
	require.Contains(t, []int{1, 3, 5}, game.Plies())
	require.Equal(t, renju.White, game.ToMove())
	require.Equal(t, renju.White, state.Turn().Color)
	require.NotEqual(t, state.BlackPlayer(), state.Turn().Player)
	require.True(t, game.Play(emptyPoints(state.Moves())[0]).Legal())
}

// probe tries an arbitrary action on a copy of the state, and returns why it was refused, if it was.
func (c client) probe(t *testing.T, state opening.State) opening.Reason {
	t.Helper()
	a, before := c.arbitrary(), state
	want := c.expect(a)
	refusal := state.Apply(a)
	if want == 0 {
		require.Nil(t, refusal, "%v %v: %+v", c.moves, c.turn, a)
		return 0
	}
	require.NotNil(t, refusal, "%v %v: %+v", c.moves, c.turn, a)
	require.Equal(t, want, refusal.Reason, "%v %v: %+v", c.moves, c.turn, a)
	require.Equal(t, before, state)
	return want
}

// allowed makes up an action that the turn allows.
func (c client) allowed() opening.Action {
	choice := c.turn.Choices[c.IntN(len(c.turn.Choices))]
	a := opening.Action{Type: choice.Type}
	if c.IntN(2) == 0 {
		a.Player = c.turn.Player
	}
	empty := emptyPoints(c.moves)
	c.Shuffle(len(empty), func(i, j int) { empty[i], empty[j] = empty[j], empty[i] })
	switch choice.Type {
	case opening.Move:
		a.Point = empty[slices.IndexFunc(empty, func(p renju.Point) bool { return inZone(p, choice) })]
	case opening.Swap:
		a.Swap = c.IntN(2) == 0
	case opening.Declare:
		a.Count = choice.Min + c.IntN(choice.Max-choice.Min+1)
	case opening.Choose:
		a.Point = choice.Points[c.IntN(len(choice.Points))]
	case opening.Add:
		a.Points = empty[:choice.Count]
	case opening.Offer:
		for _, p := range empty {
			if len(a.Points) < choice.Count && !c.repeats(a.Points, p) {
				a.Points = append(a.Points, p)
			}
		}
	}
	return a
}

// arbitrary makes up an action, most often by spoiling one or two fields of an allowed one.
func (c client) arbitrary() (a opening.Action) {
	if len(c.turn.Choices) > 0 {
		a = c.allowed()
	}
	for range 1 + c.IntN(2) {
		switch c.IntN(7) {
		case 0:
			a.Type = opening.ActionType(c.IntN(7))
		case 1:
			a.Player = opening.Player(c.IntN(4))
		case 2:
			a.Point = c.anyPoint()
		case 3:
			a.Count = []int{-1, 0, 1, 8, 9, 60, 61}[c.IntN(7)]
		case 4:
			a.Points = append(a.Points, c.anyPoint())
		case 5:
			a.Points = a.Points[:c.IntN(len(a.Points)+1)]
		case 6:
			if n := len(a.Points); n > 0 {
				a.Points[c.IntN(n)] = sample.Turn(a.Points[c.IntN(n)], c.IntN(8))
			}
		}
	}
	return a
}

func (c client) anyPoint() renju.Point {
	if c.IntN(4) == 0 {
		bad := append([]renju.Point{renju.NoPoint, renju.Pass}, c.moves...)
		return bad[c.IntN(len(bad))]
	}
	return renju.PointXY(c.IntN(renju.Size), c.IntN(renju.Size))
}

// expect finds every rule that the action breaks and returns the first, or else zero.
func (c client) expect(a opening.Action) opening.Reason {
	i := slices.IndexFunc(c.turn.Choices, func(choice opening.Choice) bool { return choice.Type == a.Type })
	switch {
	case len(c.turn.Choices) > 0 && a.Player != opening.NoPlayer && a.Player != c.turn.Player:
		return opening.OutOfTurn
	case i < 0:
		return opening.NotAllowedNow
	}
	choice, broken := c.turn.Choices[i], map[opening.Reason]bool{}
	note := func(reason opening.Reason, applies bool) { broken[reason] = broken[reason] || applies }
	var named []renju.Point
	switch a.Type {
	case opening.Move:
		named = []renju.Point{a.Point}
		note(opening.OutsideZone, !inZone(a.Point, choice))
	case opening.Choose:
		named = []renju.Point{a.Point}
		note(opening.NotOffered, !slices.Contains(choice.Points, a.Point))
	case opening.Declare:
		note(opening.WrongCount, a.Count < choice.Min || a.Count > choice.Max)
	case opening.Offer, opening.Add:
		named = a.Points
		note(opening.WrongCount, len(named) != choice.Count)
	}
	for i, p := range named {
		note(opening.NotAllowedNow, p == renju.Pass)
		note(opening.OffBoard, !p.OnBoard())
		note(opening.Occupied, slices.Contains(c.moves, p))
		note(opening.Occupied, a.Type == opening.Add && slices.Contains(named[:i], p))
		note(opening.SymmetricOffers, a.Type == opening.Offer && c.repeats(named[:i], p))
	}
	for reason := opening.OutOfTurn; reason <= opening.SymmetricOffers; reason++ {
		if broken[reason] {
			return reason
		}
	}
	return 0
}

func (c client) repeats(offers []renju.Point, p renju.Point) bool {
	return slices.ContainsFunc(offers, func(q renju.Point) bool { return same(c.symmetry, c.moves, p, q) })
}

func inZone(p renju.Point, choice opening.Choice) bool {
	return within(p, choice.Within) && (choice.Beyond == 0 || !within(p, choice.Beyond))
}

func within(p renju.Point, n int) bool {
	x, y := p.XY()
	return 7-n <= x && x <= 7+n && 7-n <= y && y <= 7+n
}
