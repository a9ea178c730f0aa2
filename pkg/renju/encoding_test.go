package renju_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record"
	"github.com/renjud/renjud/tests/sample"
)

// survives checks that a value comes back from JSON unchanged, and returns the JSON.
func survives[T any](t *testing.T, want T) string {
	t.Helper()
	text, err := json.Marshal(want)
	require.NoError(t, err)
	assert.Equal(t, want, fromJSON[T](t, string(text)), "%s", text)
	return string(text)
}

func fromJSON[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func TestBoardsAndSetsSurviveJSON(t *testing.T) {
	r := sample.Seeded(1)
	for _, rules := range renju.AllRules() {
		survives(t, renju.Board{}.WithRules(rules))
		for range 20 {
			board := sample.Dense(r, renju.Black).WithRules(rules)
			assert.Equal(t, `"`+board.String()+" "+rules.String()+`"`, survives(t, board))
			survives(t, board.Stones(renju.NoColor))
		}
	}
	survives(t, renju.PointSet{})
	assert.Equal(t, `"a1 h8"`, survives(t, fromJSON[renju.PointSet](t, `"H8, a1"`)))
}

func TestGamesAndActionsSurviveJSON(t *testing.T) {
	for _, file := range []string{"h8 i9 pass j10", "(;RU[1]PB[東光]RE[B+R]AB[aa][bb]AW[cc];W[hh];B[])", "(;AB[aa][bb])"} {
		game, err := record.NewReader(strings.NewReader(file), record.Auto).Next()
		require.NoError(t, err)
		survives(t, game)
	}
	h8 := renju.MustParsePoint("h8")
	survives(t, []opening.Action{
		{Type: opening.Swap, Swap: true}, {Type: opening.Move, Point: h8}, {Type: opening.Declare, Player: opening.Second, Count: 3},
		{Type: opening.Offer, Points: []renju.Point{h8, renju.NoPoint}},
	})
}

func TestStoredJSONKeepsItsMeaning(t *testing.T) {
	assert.JSONEq(t, `{"Foul":7,"Applied":true,"Status":2,"End":3}`,
		survives(t, renju.Verdict{Foul: renju.DoubleThree, Applied: true, Status: renju.WhiteWins, End: renju.EndForbiddenMove}))
	h8 := renju.MustParsePoint("h8")
	assert.JSONEq(t, `{"Type":"move","Player":"first","Point":"h8","Points":null,"Swap":false,"Count":0}`,
		survives(t, opening.Action{Player: opening.First, Point: h8}))
	assert.Equal(t, record.Game{Line: 1, ToMove: renju.Black, Moves: []record.Move{{Point: h8}}}, fromJSON[record.Game](t,
		`{"Line":1,"ID":"","Black":"","White":"","Rules":"renju","Result":0,"Setup":{},"ToMove":"black","Moves":[{"Color":"none","Point":"h8"}]}`))
	assert.Zero(t, fromJSON[renju.PointSet](t, "{ }"))
}

func TestBadJSONIsRefused(t *testing.T) {
	empty := renju.Board{}.String()
	for text, into := range map[string]any{
		`"` + empty + ` go"`: new(renju.Board), `"` + empty[1:] + `"`: new(renju.Board), `{"a":1}`: new(renju.Board),
		`"h8 pass"`: new(renju.PointSet), `"p1"`: new(renju.PointSet), `"red"`: new(renju.Color), `1`: new(opening.Player),
	} {
		assert.Error(t, json.Unmarshal([]byte(text), into), text)
	}
}
