package server_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/sample"
)

// lists are the shapes of a move, real or imagined.
type lists struct {
	Fives, Overlines, Fours []struct{ Stones []string }
	Threes                  []three
	FalseThrees             []three `json:"false_threes"`
}

type three struct {
	Extensions       []string
	Blocked, Allowed []extension
}

type extension struct {
	Point, Reason string
	Proof         *lists
}

// A reader settles Black's moves from their lists alone. It believes no reason, and no
// claim that a three is real or false.
type reader struct {
	t          *testing.T
	winExtends bool
	entries    int
}

// settle returns "five", a ban, or "" for any other legal move.
func (r *reader) settle(l *lists) string {
	require.NotNil(r.t, l, "an entry has no proof")
	realThrees := 0
	for _, th := range slices.Concat(l.Threes, l.FalseThrees) {
		if r.isReal(th) {
			realThrees++
		}
	}
	require.Len(r.t, l.Threes, realThrees)
	switch {
	case len(l.Fives) > 0:
		return "five"
	case len(l.Overlines) > 0:
		return "overline"
	case len(l.Fours) > 1:
		return "double_four"
	case realThrees > 1:
		return "double_three"
	}
	return ""
}

func (r *reader) isReal(th three) bool {
	r.entries += len(th.Blocked) + len(th.Allowed)
	for _, blocked := range th.Blocked {
		require.Equal(r.t, blocked.Reason, r.settle(blocked.Proof))
	}
	for _, allowed := range th.Allowed {
		require.Contains(r.t, th.Extensions, allowed.Point)
		outcome := r.settle(allowed.Proof)
		require.True(r.t, outcome == "" || outcome == "five" && r.winExtends, "%s is allowed, and makes a %s", allowed.Point, outcome)
	}
	require.Equal(r.t, len(th.Extensions) > 0, len(th.Allowed) > 0)
	return len(th.Allowed) > 0
}

func withProof(t *testing.T, v sample.Vector) (request map[string]any) {
	t.Helper()
	require.NoError(t, json.Unmarshal(v.Request, &request))
	request["include"] = []string{"proof"}
	return request
}

func TestTheListsOfAProofSettleEveryVerdict(t *testing.T) {
	t.Parallel()
	c, mostEntries, mostBytes, forbidden := newClient(t), 0, 0, 0
	for _, v := range slices.Concat(sample.Vectors(t, "deep"), sample.Vectors(t, "examples"), sample.Vectors(t, "moves")[:400]) {
		a := c.post("/v1/move", withProof(t, v))
		board, mover, _ := v.Position(t)
		if mover != renju.Black || !board.Rules().HasBans() {
			require.NotContains(t, string(a.Body), `"allowed"`, v.Name)
			continue
		}
		var root lists
		require.NoError(t, json.Unmarshal(a.Body, &root))
		r := reader{t: t, winExtends: board.Rules() == renju.RenjuPlain}
		want, _ := v.Expect["reason"].(string)
		if got := r.settle(&root); got == "five" || want == "occupied" || want == "game_over" {
			require.Equal(t, got == "five", v.Expect["legal"], v.Name)
		} else {
			require.Equal(t, want, got, v.Name)
		}
		if want == "double_three" {
			forbidden++
		}
		mostEntries, mostBytes = max(mostEntries, r.entries), max(mostBytes, len(a.Body))
	}
	assert.Greater(t, forbidden, 140)
	t.Logf("the largest proofs have %d entries, and %d bytes", mostEntries, mostBytes)
}

func TestAProofShowsWhyAMoveLost(t *testing.T) {
	t.Parallel()
	const request = `{"position":{"moves":"e8a1f8c1i9e1j10g1g10k1g11m1h7o1i6a15d6c15e7e15"},"move":"h8"`
	c := newClient(t)
	assert.NotContains(t, string(c.post("/v1/move", request+`}`).Body), `"allowed"`)

	var h8 lists
	require.NoError(t, json.Unmarshal(c.post("/v1/move", request+`,"include":["proof"]}`).Body, &h8))
	g8 := h8.Threes[0].Allowed[0]
	assert.Equal(t, "g8", g8.Point)
	g9 := g8.Proof.FalseThrees[0].Blocked[0]
	assert.Equal(t, "g9 double_four", g9.Point+" "+g9.Reason)
	assert.Len(t, g9.Proof.Fours, 2)
}
